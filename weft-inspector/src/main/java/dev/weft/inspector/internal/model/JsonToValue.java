package dev.weft.inspector.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.weft.WeftException;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.RpcError;
import dev.weft.internal.spi.HandleText;
import dev.weft.internal.spi.Nearest;
import dev.weft.internal.value.Shape;
import dev.weft.internal.value.TreeReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a value of a known shape from a client's JSON, and refuses whatever would lose data. */
final class JsonToValue extends TreeReader<JsonToValue.Node> {
  /** Some JSON, and the name of its place in messages. */
  record Node(JsonNode json, String at) {}

  private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");
  private static final int MAX_QUOTED = 60;

  private final Registry registry;

  private JsonToValue(Registry registry) {
    this.registry = registry;
  }

  /** The value; {@code at} names its place in messages. */
  static @Nullable Object of(Registry registry, Shape shape, JsonNode json, String at) {
    return new JsonToValue(registry).read(shape, new Node(json, at));
  }

  @Override
  protected @Nullable Object read(Shape shape, Node node) {
    if (node.json().isNull() && shape.nullable()) {
      return null;
    }
    try {
      return make(shape, node.json(), node.at());
    } catch (RpcError | WeftException e) {
      throw e;
    } catch (RuntimeException | AssertionError e) {
      throw badValue("Cannot set " + node.at() + ": " + e + ".", "");
    }
  }

  private Object make(Shape shape, JsonNode json, String at) {
    Object value =
        switch (shape.kind()) {
          case BOOLEAN -> json.isBoolean() ? json.asBoolean() : null;
          case BYTE, SHORT, INT, LONG -> json.isNumber() ? whole(shape, json.decimalValue()) : null;
          case FLOAT, DOUBLE -> fraction(shape, json);
          case CHAR ->
              json.isTextual() && json.asText().length() == 1 ? json.asText().charAt(0) : null;
          case STRING -> json.textValue();
          case ENTITY -> HandleText.parse(json.textValue());
          case ENUM -> choose(shape.constants(), Enum::name, json.asText(), at);
          case RECORD, OBJECT -> json.isObject() ? parts(shape, new Node(json, at)) : null;
          case ARRAY, COLLECTION, OPTIONAL ->
              json.isArray() ? parts(shape, new Node(json, at)) : null;
          case MAP -> json.isContainerNode() ? parts(shape, new Node(json, at)) : null;
          case SEALED -> json.isObject() && json.size() == 1 ? variant(shape, json, at) : null;
          case STAND_IN -> shape.fromStandIn(make(shape.element(), json, at));
          case OPEN, OPAQUE -> throw notMadeFromData(shape, at);
        };
    if (value == null) {
      throw mismatch(shape, new Node(json, at));
    }
    return value;
  }

  private static RpcError mismatch(Shape shape, Node node) {
    String found = node.json().toString();
    found = found.length() <= MAX_QUOTED ? found : found.substring(0, MAX_QUOTED) + "...";
    return badValue("Cannot set " + node.at() + ": " + found + " is no " + shape + ".", "");
  }

  private static @Nullable Object whole(Shape shape, BigDecimal number) {
    try {
      return switch (shape.kind()) {
        case BYTE -> number.byteValueExact();
        case SHORT -> number.shortValueExact();
        case INT -> number.intValueExact();
        default -> number.longValueExact();
      };
    } catch (ArithmeticException doesNotFit) {
      return null;
    }
  }

  private static @Nullable Object fraction(Shape shape, JsonNode json) {
    String text = json.asText();
    if (!json.isNumber() && !NOT_FINITE.contains(text)) {
      return null;
    }
    Number value = Double.parseDouble(text);
    if (shape.kind() == Shape.Kind.FLOAT) {
      value = Float.parseFloat(text);
    }
    return json.isNumber() && Double.isInfinite(value.doubleValue()) ? null : value;
  }

  @Override
  protected Map<String, Node> fields(Shape shape, Node node) {
    if (!shape.constructible() || registry.isOpaque(shape)) {
      throw notMadeFromData(shape, node.at());
    }
    Map<String, Node> fields = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> field : node.json().properties()) {
      fields.put(field.getKey(), new Node(field.getValue(), node.at() + "." + field.getKey()));
    }
    return fields;
  }

  @Override
  protected RuntimeException unknownField(Shape shape, Node node, String name) {
    return noneOf(shape.members().stream().map(Shape.Member::name).toList(), name, node.at());
  }

  @Override
  protected Object missingField(Shape shape, Node node, Shape.Member member) {
    throw badValue("Cannot set " + node.at() + ": " + member.name() + " has no value.", "");
  }

  @Override
  protected List<Node> items(Shape shape, Node node) {
    List<Node> items = new ArrayList<>();
    if (shape.kind() != Shape.Kind.MAP) {
      node.json().forEach(item -> items.add(new Node(item, node.at() + "[" + items.size() + "]")));
      return items;
    }
    ArrayNode pairs = node.json() instanceof ArrayNode given ? given : Json.array();
    node.json().properties().forEach(one -> pairs.addArray().add(one.getKey()).add(one.getValue()));
    for (JsonNode pair : pairs) {
      if (!pair.isArray() || pair.size() != 2) {
        throw mismatch(shape, node);
      }
      items.add(new Node(pair.path(0), "a key of " + node.at()));
      items.add(new Node(pair.path(1), "a value of " + node.at()));
    }
    return items;
  }

  @Override
  protected RuntimeException droppedItems(Shape shape, Node node) {
    return mismatch(shape, node);
  }

  private Object variant(Shape shape, JsonNode json, String at) {
    String name = json.fieldNames().next();
    return make(
        choose(shape.variants(), Shape::toString, name, at), json.path(name), at + "." + name);
  }

  private static <T> T choose(List<T> options, Function<T, String> nameOf, String name, String at) {
    List<String> names = options.stream().map(nameOf).toList();
    if (!names.contains(name)) {
      throw noneOf(names, name, at);
    }
    return options.get(names.indexOf(name));
  }

  private static RpcError noneOf(List<String> names, String name, String at) {
    return badValue(
        "Cannot set " + at + ": \"" + name + "\" is none of " + names + ".",
        Nearest.hint(name, names));
  }

  private static RpcError notMadeFromData(Shape shape, String at) {
    return badValue(
        "Cannot set " + at + ": a " + shape + " cannot be made from data.",
        "Set the other fields one at a time, with a path. ");
  }

  static RpcError badValue(String problem, String hint) {
    return RpcError.invalidParams(
        new WeftException("bad-value", problem, hint + "Nothing was changed."));
  }
}
