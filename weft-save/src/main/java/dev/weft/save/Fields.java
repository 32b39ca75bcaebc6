package dev.weft.save;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.save.internal.json.JsonWriter;
import dev.weft.save.internal.mapping.Encoder;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A saved record, or an entity's components, as a {@link Migration} sees it: values by name, with
 * no class. A name that is not there, or a value of another kind, fails the load.
 *
 * <p>It is valid only in the call that it was given to, on that thread.
 */
public final class Fields {
  private final Struct struct;
  private final Encoder encoder;

  Fields(Struct struct, Encoder encoder) {
    this.struct = struct;
    this.encoder = encoder;
  }

  /** Returns the record's type as files name it, or "" for an entity or the resources. */
  public String type() {
    return Objects.requireNonNullElse(struct.type, "");
  }

  /** Returns a copy of the names, in order. */
  public List<String> names() {
    return List.copyOf(struct.names());
  }

  /** Returns whether a name is there, even with a null value. */
  public boolean has(String name) {
    return struct.has(given(name, "name"));
  }

  /** Returns a boolean. */
  public boolean getBoolean(String name) {
    return read(name, Scalars::asBoolean);
  }

  /** Returns a number that an int holds exactly. */
  public int getInt(String name) {
    return read(name, Scalars::asInt);
  }

  /** Returns a number that a long holds exactly. */
  public long getLong(String name) {
    return read(name, Scalars::asLong);
  }

  /** Returns a number that a float holds exactly. */
  public float getFloat(String name) {
    return read(name, Scalars::asFloat);
  }

  /** Returns a number that a double holds exactly. */
  public double getDouble(String name) {
    return read(name, Scalars::asDouble);
  }

  /** Returns a string, a character, or the name of an enum constant. */
  public String getString(String name) {
    return read(name, Scalars::asString);
  }

  /** Returns a nested record, or one of an entity's components. Changes to it count. */
  public Fields getFields(String name) {
    return read(
        name,
        node ->
            new Fields(
                Struct.of(node instanceof Tree.Tagged tagged ? tagged.value() : node), encoder));
  }

  /**
   * Returns any value: null, a {@code Boolean}, {@code Long}, {@code Float}, {@code Double}, {@code
   * String} (also for a constant or a character), {@code Entity} or {@code Fields}, or a new {@code
   * List} or {@code Map} of those. To keep a value as it is, use {@link #move}.
   */
  public @Nullable Object get(String name) {
    return read(name, node -> Optional.ofNullable(outward(node))).orElse(null);
  }

  /**
   * Adds or replaces a value: anything that {@link #get} gives, any number, a constant, or a value
   * of a saved type. Once that type changes again, build the value with {@link #add} instead.
   */
  public Fields set(String name, @Nullable Object value) {
    given(name, "name");
    Object node = inward(value);
    if (node instanceof String text && struct.get(name) instanceof Tree.Constant old) {
      node = new Tree.Constant(old.type(), text);
    }
    struct.put(name, node);
    return this;
  }

  /** Adds or replaces a component or a resource with a record that has no fields yet. */
  public Fields add(String type) {
    return add(given(type, "type"), type);
  }

  /** Adds or replaces a nested record of a type, which has no fields yet, and returns it. */
  public Fields add(String name, String type) {
    given(name, "name");
    given(type, "type");
    Struct added = new Struct(type, new String[0], new Object[0]);
    struct.put(name, added);
    return new Fields(added, encoder);
  }

  /** Moves a value, exactly as it is, to a name here or in another record. */
  public Fields move(String name, Fields target, String newName) {
    given(target, "target");
    given(newName, "newName");
    Object node = read(name, Optional::ofNullable).orElse(null);
    struct.remove(name);
    target.struct.put(newName, node);
    return this;
  }

  /** Removes a value, if it is there. */
  public Fields remove(String name) {
    given(name, "name");
    struct.remove(name);
    return this;
  }

  private <T> T read(String name, Function<@Nullable Object, T> reader) {
    if (!has(name)) {
      throw TreeError.unknown(
          "migration-failed",
          "field or component",
          name,
          struct.names(),
          "A migration asked for it; test with has if it may be absent.");
    }
    return struct.read(name, reader);
  }

  private @Nullable Object outward(@Nullable Object node) {
    if (node instanceof Struct nested) {
      return new Fields(nested, encoder);
    } else if (node instanceof Tree.Tagged tagged) {
      return outward(tagged.value());
    } else if (node instanceof Tree.Constant || node instanceof Character) {
      return Scalars.asString(node);
    } else if (node instanceof Integer || node instanceof Short || node instanceof Byte) {
      return Scalars.asLong(node);
    } else if (node instanceof Tree.Decimal decimal) {
      if (decimal.text().matches("-?[0-9]{1,18}")) {
        return Scalars.asLong(node);
      }
      return Scalars.asDouble(node);
    } else if (node instanceof Tree.Pairs pairs) {
      Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
      for (int i = 0; i < pairs.keys().size(); i++) {
        map.put(outward(pairs.keys().get(i)), outward(pairs.values().get(i)));
      }
      return map;
    }
    List<@Nullable Object> items = Tree.items(node);
    return items == null ? node : mapAll(items, this::outward);
  }

  private @Nullable Object inward(@Nullable Object value) {
    if (value instanceof Fields fields) {
      return fields.struct.copy();
    } else if (value instanceof Collection<?> items) {
      return mapAll(items, this::inward);
    } else if (value instanceof Map<?, ?> map) {
      return new Tree.Pairs(mapAll(map.keySet(), this::inward), mapAll(map.values(), this::inward));
    }
    return encoder.untyped(value);
  }

  private static List<@Nullable Object> mapAll(
      Collection<?> items, Function<@Nullable Object, @Nullable Object> change) {
    List<@Nullable Object> changed = new ArrayList<>(items.size());
    items.forEach(item -> changed.add(change.apply(item)));
    return changed;
  }

  @Override
  public String toString() {
    return type() + JsonWriter.toText(struct);
  }
}
