package dev.weft.inspector.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.WeftException;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.RpcError;
import dev.weft.internal.spi.Nearest;
import dev.weft.internal.value.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes values from a client's JSON, and sets fields within them. */
public final class Edits {
  private final Registry registry;

  public Edits(Registry registry) {
    this.registry = registry;
  }

  /** A new component, resource or event. */
  public <T> T make(Class<T> type, JsonNode json) {
    return type.cast(
        present(type, JsonToValue.of(registry, registry.shape(type), json, registry.name(type))));
  }

  /**
   * Sets what a path such as {@code items[2].count} leads to. Records and collections on the way
   * are rebuilt, up to the nearest plain object or array, which is changed in place as the very
   * last step; the value given is then the one returned.
   */
  public <T> T set(Class<T> type, T value, String path, JsonNode json) {
    List<String> steps =
        Pattern.compile("[.\\[\\]]").splitAsStream(path).filter(step -> !step.isEmpty()).toList();
    if (steps.size() > Json.MAX_DEPTH) {
      throw Args.bad("A path has at most " + Json.MAX_DEPTH + " steps.", "Shorten it.");
    }
    Walk walk = new Walk(steps, json, registry.name(type) + (steps.isEmpty() ? "" : ".") + path);
    try {
      return type.cast(present(type, walk.into(registry.shape(type), value, 0)));
    } catch (RpcError | WeftException e) {
      throw e;
    } catch (RuntimeException | AssertionError e) {
      throw JsonToValue.badValue("Cannot set " + walk.target + ": " + e + ".", "");
    }
  }

  private Object present(Class<?> type, @Nullable Object value) {
    if (value == null) {
      throw JsonToValue.badValue(registry.name(type) + " cannot be null.", "");
    }
    return value;
  }

  private final class Walk {
    final List<String> steps;
    final JsonNode json;
    final String target;

    /** Set once the change has been made in place, so that nothing above is rebuilt. */
    boolean done;

    Walk(List<String> steps, JsonNode json, String target) {
      this.steps = steps;
      this.json = json;
      this.target = target;
    }

    @Nullable Object into(Shape declared, @Nullable Object value, int at) {
      Shape shape = value == null ? declared : registry.shapeOf(declared, value);
      if (registry.isOpaque(shape)) {
        throw JsonToValue.badValue("A " + shape + " cannot be edited.", "");
      }
      if (at == steps.size()) {
        return JsonToValue.of(registry, shape, json, target);
      }
      if (value == null) {
        throw JsonToValue.badValue(
            "Cannot set " + target + ", because a value on the way is null.", "");
      }
      return switch (shape.kind()) {
        case RECORD, OBJECT -> member(shape, value, at);
        case ARRAY, COLLECTION, OPTIONAL -> element(shape, value, at);
        case MAP -> entry(shape, (Map<?, ?>) value, at);
        case SEALED -> {
          Shape variant = shape.variantOf(value);
          position(shape, List.of(variant.toString()), at);
          yield into(variant, value, at + 1);
        }
        case STAND_IN -> {
          Object standIn = into(shape.element(), shape.toStandIn(value), at);
          // What was changed in place may be an array that only the stand-in holds.
          done = false;
          yield shape.fromStandIn(Objects.requireNonNull(standIn));
        }
        default -> throw unknown(shape, List.of(), at);
      };
    }

    private Object member(Shape shape, Object owner, int at) {
      List<Shape.Member> members = shape.members();
      int index = position(shape, members.stream().map(Shape.Member::name).toList(), at);
      Shape.Member member = members.get(index);
      Object changed = into(member.shape(), member.get(owner), at + 1);
      if (!done && shape.kind() == Shape.Kind.OBJECT) {
        member.set(owner, changed);
        done = true;
      }
      if (done) {
        return owner;
      }
      @Nullable Object[] fields = members.stream().map(each -> each.get(owner)).toArray();
      fields[index] = changed;
      return shape.construct(fields);
    }

    private Object element(Shape shape, Object owner, int at) {
      int size = shape.elements(owner).size();
      int index = steps.get(at).matches("\\d{1,9}") ? Integer.parseInt(steps.get(at)) : size;
      if (index >= size) {
        throw JsonToValue.badValue(
            "Cannot set " + target + ": there are " + size + " elements.", "");
      }
      if (shape.kind() == Shape.Kind.ARRAY) {
        Object changed = into(shape.element(), java.lang.reflect.Array.get(owner, index), at + 1);
        java.lang.reflect.Array.set(owner, index, changed);
        done = true;
        return owner;
      }
      List<@Nullable Object> items = new ArrayList<>(shape.elements(owner));
      items.set(index, into(shape.element(), items.get(index), at + 1));
      if (done) {
        return owner;
      }
      Object made = shape.collect(items);
      if (shape.elements(made).size() != size) {
        throw JsonToValue.badValue(
            "Cannot set " + target + ": the set has that element already.", "");
      }
      return made;
    }

    private Object entry(Shape shape, Map<?, ?> map, int at) {
      List<@Nullable Object> keys = new ArrayList<>(map.keySet());
      List<@Nullable Object> values = new ArrayList<>(map.values());
      List<String> names =
          keys.stream().map(k -> k instanceof Enum<?> e ? e.name() : String.valueOf(k)).toList();
      int index = position(shape, names, at);
      values.set(index, into(shape.element(), values.get(index), at + 1));
      return done ? map : shape.collect(keys, values);
    }

    private int position(Shape shape, List<String> names, int at) {
      int index = names.indexOf(steps.get(at));
      if (index < 0) {
        throw unknown(shape, names, at);
      }
      return index;
    }

    private RpcError unknown(Shape shape, List<String> names, int at) {
      return RpcError.invalidParams(
          new WeftException(
              "unknown-field",
              shape + " has no \"" + steps.get(at) + "\".",
              Nearest.hint(steps.get(at), names) + "registry.schema lists the fields."));
    }
  }
}
