package dev.weft.save.internal.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Named values in order: a record, an entity's components, or a part of a file. */
public final class Struct {
  /** The record's name, if this is known to be one. */
  public @Nullable String type;

  // The names and places may be shared with other structs, so they are replaced, never changed.
  private String[] names;
  private @Nullable Object[] values;
  private long @Nullable [] places;

  public Struct() {
    this(null, new String[0], new Object[0]);
  }

  public Struct(@Nullable String type, String[] names, @Nullable Object[] values) {
    this.type = type;
    this.names = names;
    this.values = values;
  }

  /** A struct from text, with the place of each key as {@link TreeError#place} packs it. */
  public Struct(String[] names, @Nullable Object[] values, long[] places) {
    this(null, names, values);
    this.places = places;
  }

  /** The node as a struct, or a fault. */
  public static Struct of(@Nullable Object node) {
    if (node instanceof Struct struct) {
      return struct;
    }
    throw TreeError.expected("an object", node);
  }

  public int size() {
    return names.length;
  }

  public List<String> names() {
    return Collections.unmodifiableList(Arrays.asList(names));
  }

  public String name(int at) {
    return names[at];
  }

  public @Nullable Object value(int at) {
    return values[at];
  }

  public void setValue(int at, @Nullable Object value) {
    values[at] = value;
  }

  /** Where a key stands in its text, or 0. */
  public long place(int at) {
    return places == null || at >= places.length ? 0 : places[at];
  }

  public int indexOf(String name) {
    for (int i = 0; i < names.length; i++) {
      if (names[i].equals(name)) {
        return i;
      }
    }
    return -1;
  }

  public boolean has(String name) {
    return indexOf(name) >= 0;
  }

  /** The value of a name, or null if there is none. */
  public @Nullable Object get(String name) {
    int at = indexOf(name);
    return at < 0 ? null : values[at];
  }

  public Struct put(String name, @Nullable Object value) {
    int at = indexOf(name);
    if (at < 0) {
      at = names.length;
      names = Arrays.copyOf(names, at + 1);
      values = Arrays.copyOf(values, at + 1);
      names[at] = name;
    }
    values[at] = value;
    return this;
  }

  public void remove(String name) {
    int at = indexOf(name);
    if (at >= 0) {
      int[] kept = IntStream.range(0, names.length).filter(i -> i != at).toArray();
      places = places == null ? null : Arrays.stream(kept).mapToLong(this::place).toArray();
      values = Arrays.stream(kept).mapToObj(this::value).toArray();
      names = Arrays.stream(kept).mapToObj(this::name).toArray(String[]::new);
    }
  }

  /** Changes every name by a function, and refuses to let two become one. */
  public void rename(UnaryOperator<String> renaming) {
    String[] renamed = names;
    for (int i = 0; i < names.length; i++) {
      String name = renaming.apply(names[i]);
      if (!name.equals(names[i])) {
        if (has(name)) {
          throw new TreeError(
                  "migration-failed",
                  "It cannot be renamed to " + name + ", which is there already.",
                  "Drop or rename the other first.")
              .in(this, i);
        }
        renamed = renamed == names ? names.clone() : renamed;
        renamed[i] = name;
      }
    }
    names = renamed;
  }

  /** A copy that shares the values. */
  public Struct copy() {
    Struct copy = new Struct(type, names, values.clone());
    copy.places = places;
    return copy;
  }

  /** Refuses any key but these. */
  public Struct only(String... allowed) {
    List<String> known = Arrays.asList(allowed);
    for (int i = 0; i < names.length; i++) {
      if (!known.contains(names[i])) {
        throw TreeError.unknown(
                "unknown-field", "key", names[i], known, "The keys are " + known + ".")
            .at(place(i));
      }
    }
    return this;
  }

  /** Reads a value that must be there, so that a fault says where it was. */
  public <T> T read(String name, Function<@Nullable Object, T> reader) {
    int at = indexOf(name);
    if (at < 0) {
      throw new TreeError("missing-field", "The key \"" + name + "\" is missing.", "Add it.")
          .at(place(0));
    }
    return read(at, reader);
  }

  /** Reads a value that may be absent or null. */
  public <T> T read(String name, Function<@Nullable Object, T> reader, T otherwise) {
    return get(name) == null ? otherwise : read(name, reader);
  }

  public <T> T read(int at, Function<@Nullable Object, T> reader) {
    try {
      return reader.apply(values[at]);
    } catch (TreeError error) {
      throw error.in(this, at);
    }
  }

  /** Reads each element of a list that may be absent. */
  public <T> List<T> readEach(String name, Function<@Nullable Object, T> reader) {
    return read(
        name,
        node -> {
          List<T> results = new ArrayList<>();
          for (Object item : Tree.list(node)) {
            try {
              results.add(reader.apply(item));
            } catch (TreeError error) {
              throw error.in("[" + results.size() + "]");
            }
          }
          return results;
        },
        List.of());
  }

  /** Visits each name and value, so that a fault says where it was. */
  public void forEach(BiConsumer<String, @Nullable Object> visitor) {
    for (int i = 0; i < names.length; i++) {
      try {
        visitor.accept(names[i], values[i]);
      } catch (TreeError error) {
        throw error.in(this, i);
      }
    }
  }

  /** Visits each name and value of an object that may be absent. */
  public void forEachIn(String name, BiConsumer<String, @Nullable Object> visitor) {
    int at = indexOf(name);
    try {
      if (at >= 0 && values[at] != null) {
        of(values[at]).forEach(visitor);
      }
    } catch (TreeError error) {
      throw error.in(this, at);
    }
  }
}
