package dev.weft.inspector.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.internal.value.Shape;
import dev.weft.internal.value.TreeWriter;
import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies a value to JSON. Unlike a save it takes any object, and stops at a fixed size: what is cut
 * or cannot be read is marked with {@code $more} or {@code $opaque}.
 */
public final class ValueToJson extends TreeWriter<JsonNode> {
  static final int MAX_DEPTH = 12;
  static final int MAX_ITEMS = 256;
  static final int MAX_NODES = 2_048;
  static final int MAX_CHARACTERS = 4_096;

  /** How many elements of an array of primitives count as one value in the whole JSON. */
  private static final int PRIMITIVES_PER_NODE = 8;

  private static final int MAX_WHOLE_DEPTH = 100;
  private static final String CYCLE = "a cycle";
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private final Registry registry;
  private final List<Object> enclosing = new ArrayList<>();
  private final boolean whole;
  private final int maxNodes;
  private int nodes;
  private boolean cut;

  private ValueToJson(Registry registry, boolean whole, int maxNodes) {
    this.registry = registry;
    this.whole = whole;
    this.maxNodes = maxNodes;
  }

  /**
   * A value as it was at one time.
   *
   * @param shown its JSON, cut to the ordinary size
   * @param whole JSON to compare, which may be far too large to send
   * @param extraNodes how much of the budget the second took
   */
  public record Pair(JsonNode shown, JsonNode whole, int extraNodes) {}

  /** The JSON of a component, a resource or an event of a type. */
  public static JsonNode of(Registry registry, Class<?> type, Object value) {
    return new ValueToJson(registry, false, MAX_NODES).write(registry.shape(type), value, 0);
  }

  /** As {@link #of}, and if that is cut short, a second one of up to {@code budget} values. */
  public static Pair pair(Registry registry, Class<?> type, Object value, int budget) {
    ValueToJson ordinary = new ValueToJson(registry, false, MAX_NODES);
    JsonNode shown = ordinary.write(registry.shape(type), value, 0);
    if (!ordinary.cut || budget <= MAX_NODES) {
      return new Pair(shown, shown, 0);
    }
    ValueToJson whole = new ValueToJson(registry, true, budget);
    JsonNode asJson = whole.write(registry.shape(type), value, 0);
    return new Pair(shown, asJson, whole.nodes);
  }

  /** Stands for a value that was not kept. */
  public static Pair notKept(Class<?> type) {
    return new Pair(opaque(type), more(Registry.simpleName(type)), 0);
  }

  /** Whether a node stands for, or is a map that lacks, something that there was no room for. */
  static boolean isCut(JsonNode node) {
    return node.has("$more") && !node.path("$more").asText().equals(CYCLE);
  }

  @Override
  protected JsonNode write(Shape declared, @Nullable Object value, int depth) {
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
      default -> registry.isOpaque(shape) ? opaque(value.getClass()) : nested(shape, value);
    };
  }

  @SuppressWarnings("ReferenceEquality")
  private JsonNode nested(Shape shape, Object value) {
    if (shape.kind() == Shape.Kind.SEALED) {
      return parts(shape, value, 0);
    }
    for (Object outer : enclosing) {
      if (outer == value) {
        return more(CYCLE);
      }
    }
    if (enclosing.size() == (whole ? MAX_WHOLE_DEPTH : MAX_DEPTH) || nodes > maxNodes) {
      return cut(shape.toString());
    }
    enclosing.add(value);
    try {
      boolean packed = whole && shape.kind() == Shape.Kind.ARRAY && !shape.element().nullable();
      return packed ? primitives(shape.element(), value) : parts(shape, value, 0);
    } catch (RuntimeException e) {
      // An accessor threw, or another thread changed a collection.
      return Json.object().put("$opaque", shape + " threw " + e.getClass().getSimpleName());
    } finally {
      enclosing.remove(enclosing.size() - 1);
    }
  }

  @Override
  protected JsonNode fields(Shape shape, List<JsonNode> values) {
    ObjectNode fields = Json.object();
    for (int i = 0; i < values.size(); i++) {
      fields.set(shape.members().get(i).name(), values.get(i));
    }
    return fields;
  }

  @Override
  protected JsonNode wrapped(Shape outer, Shape inner, JsonNode node) {
    return outer.kind() == Shape.Kind.SEALED ? Json.object().set(inner.toString(), node) : node;
  }

  @Override
  protected boolean hasRoom(int items) {
    return (whole || items < MAX_ITEMS) && nodes <= maxNodes;
  }

  @Override
  protected JsonNode items(Shape shape, Object value, List<JsonNode> parts, int leftOut) {
    boolean isMap = shape.kind() == Shape.Kind.MAP;
    ArrayNode items = Json.array();
    for (int at = 0; at < parts.size(); at += isMap ? 2 : 1) {
      items.add(isMap ? Json.array().add(parts.get(at)).add(parts.get(at + 1)) : parts.get(at));
    }
    if (leftOut > 0) {
      items.add(cut(leftOut + " items"));
    }
    return isMap ? byName(shape, items) : items;
  }

  /** Copies the array and converts an element only when it is read, since there may be millions. */
  private JsonNode primitives(Shape element, Object array) {
    int length = Array.getLength(array);
    int kept = (int) Math.min(length, (long) Math.max(0, maxNodes - nodes) * PRIMITIVES_PER_NODE);
    nodes += kept / PRIMITIVES_PER_NODE;
    Object copy = Array.newInstance(element.type(), kept);
    System.arraycopy(array, 0, copy, 0, kept);
    List<JsonNode> items =
        new AbstractList<>() {
          @Override
          public JsonNode get(int at) {
            return at < kept
                ? write(element, Array.get(copy, at), 0)
                : cut((length - kept) + " items");
          }

          @Override
          public int size() {
            return kept < length ? kept + 1 : kept;
          }
        };
    return new ArrayNode(NODES, items);
  }

  /** A map as an object, where its keys allow that. */
  private static JsonNode byName(Shape shape, ArrayNode pairs) {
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
    if (whole || text.length() <= MAX_CHARACTERS) {
      return NODES.textNode(text);
    }
    cut = true;
    return startOf(text);
  }

  /** What stands for a text that is too long to send. */
  static JsonNode startOf(String text) {
    return more(text.length() + " characters").put("start", text.substring(0, MAX_CHARACTERS));
  }

  private ObjectNode cut(String what) {
    cut = true;
    return more(what);
  }

  static ObjectNode more(String what) {
    return Json.object().put("$more", what);
  }

  private static JsonNode opaque(Class<?> type) {
    return Json.object().put("$opaque", Registry.simpleName(type));
  }
}
