package dev.weft.inspector.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.value.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Copies a value to JSON. Unlike a save it takes any object, and stops at a fixed size: what is cut
 * or cannot be read is marked with {@code $more} or {@code $opaque}.
 */
public final class Picture {
  static final int MAX_DEPTH = 12;
  static final int MAX_ITEMS = 256;
  static final int MAX_NODES = 2_048;
  static final int MAX_CHARACTERS = 4_096;

  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private final Registry registry;
  private final List<Object> enclosing = new ArrayList<>();
  private int nodes;

  private Picture(Registry registry) {
    this.registry = registry;
  }

  /** The picture of a component, a resource or an event of a type. */
  public static JsonNode of(Registry registry, Class<?> type, Object value) {
    return new Picture(registry).draw(registry.shape(type), value);
  }

  /** Whether a class is machinery, such as the world itself, and not to be looked into. */
  static boolean isMachinery(Shape shape) {
    String home = shape.type().getPackageName();
    return shape.kind() == Shape.Kind.OBJECT
        && (home.equals("dev.weft")
            || home.equals("dev.weft.runtime")
            || home.startsWith("dev.weft.internal")
            || shape.type().getName().equals("dev.weft.inspector.Inspector"));
  }

  private JsonNode draw(Shape declared, @Nullable Object value) {
    nodes++;
    if (value == null) {
      return NODES.nullNode();
    }
    Shape shape = registry.shapeOf(declared, value);
    return switch (shape.kind()) {
      case BOOLEAN -> NODES.booleanNode((Boolean) value);
      case BYTE, SHORT, INT, LONG -> NODES.numberNode(((Number) value).longValue());
      case FLOAT -> NODES.numberNode((float) value);
      case DOUBLE -> NODES.numberNode((double) value);
      case CHAR, STRING, ENTITY -> text(value.toString());
      case ENUM -> NODES.textNode(((Enum<?>) value).name());
      case OPEN, OPAQUE -> opaque(value.getClass());
      default -> isMachinery(shape) ? opaque(value.getClass()) : nested(shape, value);
    };
  }

  @SuppressWarnings("ReferenceEquality")
  private JsonNode nested(Shape shape, Object value) {
    if (shape.kind() == Shape.Kind.SEALED) {
      Shape variant = shape.variantOf(value);
      return Json.object().set(variant.toString(), draw(variant, value));
    }
    for (Object outer : enclosing) {
      if (outer == value) {
        return more("a cycle");
      }
    }
    if (enclosing.size() == MAX_DEPTH || nodes > MAX_NODES) {
      return more(shape.toString());
    }
    enclosing.add(value);
    try {
      return inside(shape, value);
    } catch (RuntimeException e) {
      // An accessor threw, or another thread changed a collection.
      return Json.object().put("$opaque", shape + " threw " + e.getClass().getSimpleName());
    } finally {
      enclosing.remove(enclosing.size() - 1);
    }
  }

  private JsonNode inside(Shape shape, Object value) {
    return switch (shape.kind()) {
      case STAND_IN -> draw(shape.element(), shape.toStandIn(value));
      case ARRAY, COLLECTION, OPTIONAL ->
          list(shape.elements(value), item -> draw(shape.element(), item));
      case MAP -> map(shape, (Map<?, ?>) value);
      default -> {
        ObjectNode fields = Json.object();
        for (Shape.Member member : shape.members()) {
          fields.set(member.name(), draw(member.shape(), member.get(value)));
        }
        yield fields;
      }
    };
  }

  private <T> JsonNode list(Collection<T> items, Function<T, JsonNode> draw) {
    ArrayNode drawn = Json.array();
    for (T item : items) {
      if (drawn.size() == MAX_ITEMS || nodes > MAX_NODES) {
        return drawn.add(more((items.size() - drawn.size()) + " items"));
      }
      drawn.add(draw.apply(item));
    }
    return drawn;
  }

  private JsonNode map(Shape shape, Map<?, ?> map) {
    JsonNode pairs =
        list(
            map.entrySet(),
            entry ->
                Json.array()
                    .add(draw(shape.key(), entry.getKey()))
                    .add(draw(shape.element(), entry.getValue())));
    if (shape.key().kind() != Shape.Kind.STRING && shape.key().kind() != Shape.Kind.ENUM) {
      return pairs;
    }
    ObjectNode named = Json.object();
    for (JsonNode pair : pairs) {
      if (pair.isObject()) {
        named.setAll((ObjectNode) pair);
      } else if (pair.get(0).isTextual()) {
        named.set(pair.get(0).asText(), pair.get(1));
      } else {
        return pairs;
      }
    }
    return named;
  }

  private JsonNode text(String text) {
    nodes += Math.min(text.length(), MAX_CHARACTERS) / 32;
    return text.length() <= MAX_CHARACTERS
        ? NODES.textNode(text)
        : more(text.length() + " characters").put("start", text.substring(0, MAX_CHARACTERS));
  }

  private static ObjectNode more(String what) {
    return Json.object().put("$more", what);
  }

  public static JsonNode opaque(Class<?> type) {
    return Json.object().put("$opaque", ComponentType.name(type));
  }
}
