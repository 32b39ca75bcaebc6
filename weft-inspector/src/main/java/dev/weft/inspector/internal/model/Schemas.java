package dev.weft.inspector.internal.model;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.internal.value.Shape;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes the JSON of a type, as JSON Schema. */
public final class Schemas {
  /** Types that refer to each other could otherwise unfold into a huge tree. */
  private static final int MAX_NODES = 1_000;

  private final Registry registry;
  private final Set<Shape> enclosing = new HashSet<>();
  private int nodes;

  private Schemas(Registry registry) {
    this.registry = registry;
  }

  /** The schema of a component, resource or event, which is never null. */
  public static ObjectNode of(Registry registry, Class<?> type) {
    return new Schemas(registry).describe(registry.shape(type), false);
  }

  private ObjectNode describe(Shape shape, boolean nullable) {
    ObjectNode schema = Json.object().put("javaType", shape.toString());
    if (nodes++ > MAX_NODES || registry.isOpaque(shape) || !enclosing.add(shape)) {
      return schema;
    }
    String type = fill(schema, shape, nullable);
    enclosing.remove(shape);
    if (type != null) {
      ArrayNode types = Json.array().add(type);
      if (type.equals("number")) {
        types.add("string");
        schema.put("pattern", "^(NaN|-?Infinity)$");
      }
      if (nullable) {
        types.add("null");
      }
      schema.set("type", types.size() == 1 ? types.get(0) : types);
    }
    return schema;
  }

  private ObjectNode part(Shape shape) {
    return describe(shape, shape.nullable());
  }

  /** Adds what is particular to a kind, and returns its usual JSON type, if it has one. */
  private @Nullable String fill(ObjectNode schema, Shape shape, boolean nullable) {
    return switch (shape.kind()) {
      case BOOLEAN -> "boolean";
      case BYTE, SHORT, INT, LONG -> "integer";
      case FLOAT, DOUBLE -> "number";
      case CHAR, STRING -> "string";
      case ENTITY -> {
        schema.put("format", "entity");
        yield "string";
      }
      case ENUM -> {
        ArrayNode constants = schema.putArray("enum");
        shape.constants().forEach(constant -> constants.add(constant.name()));
        if (nullable) {
          constants.addNull();
        }
        yield "string";
      }
      case RECORD, OBJECT -> {
        ObjectNode properties = schema.putObject("properties");
        shape.members().forEach(member -> properties.set(member.name(), part(member.shape())));
        yield "object";
      }
      case ARRAY, COLLECTION, OPTIONAL -> {
        schema.set("items", part(shape.element()));
        yield "array";
      }
      case SEALED -> {
        ArrayNode variants = schema.putArray("anyOf");
        for (Shape variant : shape.variants()) {
          String tag = variant.toString();
          ObjectNode tagged = variants.addObject();
          tagged.putObject("properties").set(tag, describe(variant, false));
          tagged.putArray("required").add(tag);
        }
        yield "object";
      }
      case STAND_IN -> {
        schema.setAll(describe(shape.element(), nullable).<ObjectNode>without("javaType"));
        yield null;
      }
      case MAP, OPEN, OPAQUE -> null;
    };
  }
}
