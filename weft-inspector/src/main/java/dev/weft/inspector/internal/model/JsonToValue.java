package dev.weft.inspector.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.weft.WeftException;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.RpcError;
import dev.weft.internal.base.HandleText;
import dev.weft.internal.base.Nearest;
import dev.weft.internal.value.Shape;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a value of a known shape from a client's JSON, and refuses whatever would lose data. */
final class JsonToValue {
  private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");
  private static final int MAX_QUOTED = 60;

  private JsonToValue() {}

  /** The value; {@code at} names its place in messages. */
  static @Nullable Object read(Shape shape, JsonNode json, String at) {
    if (json.isNull() && shape.nullable()) {
      return null;
    }
    try {
      return make(shape, json, at);
    } catch (RpcError | WeftException e) {
      throw e;
    } catch (RuntimeException | AssertionError e) {
      throw badValue("Cannot set " + at + ": " + e + ".", "");
    }
  }

  private static Object make(Shape shape, JsonNode json, String at) {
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
          case RECORD, OBJECT -> json.isObject() ? fields(shape, json, at) : null;
          case ARRAY, COLLECTION, OPTIONAL -> json.isArray() ? elements(shape, json, at) : null;
          case MAP -> map(shape, json, at);
          case SEALED -> json.isObject() && json.size() == 1 ? variant(shape, json, at) : null;
          case STAND_IN -> shape.fromStandIn(make(shape.element(), json, at));
          case OPEN, OPAQUE -> throw notMadeFromData(shape, at);
        };
    if (value == null) {
      String found = json.toString();
      found = found.length() <= MAX_QUOTED ? found : found.substring(0, MAX_QUOTED) + "...";
      throw badValue("Cannot set " + at + ": " + found + " is no " + shape + ".", "");
    }
    return value;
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

  private static Object fields(Shape shape, JsonNode json, String at) {
    if (!shape.constructible() || ValueToJson.isMachinery(shape)) {
      throw notMadeFromData(shape, at);
    }
    List<Shape.Member> members = shape.members();
    json.fieldNames().forEachRemaining(name -> choose(members, Shape.Member::name, name, at));
    @Nullable Object[] values = new Object[members.size()];
    for (int i = 0; i < values.length; i++) {
      String name = members.get(i).name();
      if (!json.has(name)) {
        throw badValue("Cannot set " + at + ": " + name + " has no value.", "");
      }
      values[i] = read(members.get(i).shape(), json.path(name), at + "." + name);
    }
    return shape.construct(values);
  }

  /** Null if a set or an optional would drop some. */
  private static @Nullable Object elements(Shape shape, JsonNode json, String at) {
    List<@Nullable Object> items = new ArrayList<>();
    json.forEach(item -> items.add(read(shape.element(), item, at + "[" + items.size() + "]")));
    Object made = shape.collect(items);
    return shape.elements(made).size() == items.size() ? made : null;
  }

  private static @Nullable Object map(Shape shape, JsonNode json, String at) {
    ArrayNode pairs = json instanceof ArrayNode given ? given : Json.array();
    json.properties().forEach(entry -> pairs.addArray().add(entry.getKey()).add(entry.getValue()));
    List<@Nullable Object> keys = new ArrayList<>();
    List<@Nullable Object> values = new ArrayList<>();
    for (JsonNode pair : pairs) {
      if (!pair.isArray() || pair.size() != 2) {
        return null;
      }
      keys.add(read(shape.key(), pair.path(0), "a key of " + at));
      values.add(read(shape.element(), pair.path(1), "a value of " + at));
    }
    Map<?, ?> made = (Map<?, ?>) shape.collect(keys, values);
    return json.isContainerNode() && made.size() == keys.size() ? made : null;
  }

  private static Object variant(Shape shape, JsonNode json, String at) {
    String name = json.fieldNames().next();
    return make(
        choose(shape.variants(), Shape::toString, name, at), json.path(name), at + "." + name);
  }

  private static <T> T choose(List<T> options, Function<T, String> nameOf, String name, String at) {
    List<String> names = options.stream().map(nameOf).toList();
    if (!names.contains(name)) {
      throw badValue(
          "Cannot set " + at + ": \"" + name + "\" is none of " + names + ".",
          Nearest.hint(name, names));
    }
    return options.get(names.indexOf(name));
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
