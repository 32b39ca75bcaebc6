package dev.weft.internal.value;

import static dev.weft.internal.value.Copy.same;

import dev.weft.internal.spi.Unmodifiable;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A class outside the platform that is a flat hash table, as libGDX's {@code ObjectMap} is. Where a
 * key lies depends on its hash code, which may be another in a copy or in another process. So a
 * copy files its keys again, and a hash leaves out where they lie.
 *
 * <p>No library is known by name. A class is recognised by what new instances do with a key.
 *
 * @param values the array beside the keys, unless the table is a set
 * @param byIdentity whether it ignores its keys' own hash codes
 */
record LibraryTable(
    Shape shape,
    Shape.Member keys,
    Shape.@Nullable Member values,
    Method contains,
    Method add,
    Method clear,
    boolean byIdentity) {
  /** Each trial puts one key in a new table, since more might not fit. */
  private static final int TRIALS = 24;

  /** Ends the search for what a hash code depends on, in a key that refers to itself. */
  private static final int DEEPEST_KEY = 16;

  /** Returns null if the class is no such table. */
  static @Nullable LibraryTable of(Shape shape) {
    List<Shape.Member> arrays =
        shape.members().stream()
            .filter(member -> member.field().type().isArray())
            .collect(Unmodifiable.list());
    if (shape.blank == null || arrays.isEmpty() || arrays.size() > 2) {
      return null;
    }
    boolean isMap = arrays.size() == 2;
    Method contains = takingAnyKey(shape, isMap ? "containsKey" : "contains", 1);
    Method add = takingAnyKey(shape, isMap ? "put" : "add", arrays.size());
    Method clear = takingAnyKey(shape, "clear", 0);
    for (int i = 0; contains != null && add != null && clear != null && i < arrays.size(); i++) {
      Shape.Member values = isMap ? arrays.get(1 - i) : null;
      LibraryTable table =
          new LibraryTable(shape, arrays.get(i), values, contains, add, clear, false);
      try {
        if (table.scattersKeys()) {
          return new LibraryTable(
              shape, table.keys, values, contains, add, clear, !table.findsEqualKeys());
        }
      } catch (Exception | AssertionError particular) {
        // The class refused a made-up key, so it is treated as an ordinary object.
      }
    }
    return null;
  }

  private static @Nullable Method takingAnyKey(Shape shape, String name, int parameters) {
    return MembershipChecks.methods(shape.type(), List.of(name), parameters).stream()
        .filter(method -> parameters == 0 || method.getParameterTypes()[0] == Object.class)
        .findFirst()
        .orElse(null);
  }

  // A list or a queue would put any first key in the same place.
  private boolean scattersKeys() {
    int first = placeOfNewKey();
    return first >= 0 && IntStream.range(0, TRIALS).anyMatch(trial -> placeOfNewKey() != first);
  }

  /** Returns -1 if the key is not in the array of keys, or that of values does not match it. */
  private int placeOfNewKey() {
    Object table = blank();
    Object key = new Object();
    put(table, key, trialValue());
    List<@Nullable Object> slots = Arrays.asList(slots(table));
    boolean matches = values == null || Array.getLength(values.get(table)) == slots.size();
    return matches ? slots.indexOf(key) : -1;
  }

  private boolean findsEqualKeys() {
    Object table = blank();
    put(table, new BitSet(), trialValue());
    return has(table, new BitSet());
  }

  private @Nullable Object trialValue() {
    return values == null ? null : BlankObjects.placeholder(add.getParameterTypes()[1]);
  }

  private Object blank() {
    return Reflect.create(Objects.requireNonNull(shape.blank));
  }

  private @Nullable Object[] slots(Object table) {
    return keys.get(table) instanceof Object[] slots ? slots : new Object[0];
  }

  private @Nullable Object valueAt(Object table, int slot) {
    return values == null ? null : Array.get(values.get(table), slot);
  }

  private boolean has(Object table, Object key) {
    return MembershipChecks.finds(contains, table, key);
  }

  private void put(Object table, Object key, @Nullable Object value) {
    if (values == null) {
      MembershipChecks.call(add, table, key);
    } else {
      MembershipChecks.call(add, table, key, value);
    }
  }

  /** Some tables mark a slot that was emptied with a bare object. */
  private boolean isKey(Object table, Object slot) {
    return slot.getClass() != Object.class || has(table, slot);
  }

  /** Whether a copy finds as many of its keys as the original does. */
  boolean findsItsKeys(Copy copy) {
    return Copy.allSame(slots(copy.original), slots(copy.made()))
        || countFound(copy.made()) >= countFound(copy.original);
  }

  private long countFound(Object table) {
    return Arrays.stream(slots(table)).filter(key -> key != null && has(table, key)).count();
  }

  /**
   * Moves a copy's entries to where they now belong. A spare table of the same capacity does the
   * filing, so that all else in the copy stays as it is, such as a list of the keys in order.
   */
  void refile(Copy copy) {
    Object made = copy.made();
    @Nullable Object[] slots = slots(made);
    List<Shape.Member> arrays = values == null ? List.of(keys) : List.of(keys, values);
    Object spare = blank();
    for (Shape.Member member : shape.members()) {
      Class<?> type = member.field().type();
      if (type.isPrimitive()) {
        member.set(spare, member.get(made));
      } else if (type.isArray()) {
        member.set(spare, Array.newInstance(type.getComponentType(), slots.length));
      }
    }
    try {
      MembershipChecks.call(clear, spare);
      for (int slot = 0; slot < slots.length; slot++) {
        Object key = slots[slot];
        if (key != null && isKey(copy.original, key)) {
          put(spare, key, valueAt(made, slot));
        }
      }
    } catch (RuntimeException keyNotWhole) {
      return;
    }
    for (int i = 0; i < arrays.size() && slots(spare).length == slots.length; i++) {
      System.arraycopy(arrays.get(i).get(spare), 0, arrays.get(i).get(made), 0, slots.length);
    }
  }

  /**
   * The table's fields as a hash sees them. If where a key lies may differ between processes, a map
   * of the entries stands for both arrays.
   */
  @Nullable Object[] hashedParts(Object table, Values known) {
    List<Shape.Member> members = shape.members();
    @Nullable Object[] parts = members.stream().map(member -> member.get(table)).toArray();
    @Nullable Object[] slots = slots(table);
    IdentityHashMap<Object, @Nullable Object> entries = new IdentityHashMap<>();
    boolean varies = false;
    for (int slot = 0; slot < slots.length; slot++) {
      Object key = slots[slot];
      if (key != null && isKey(table, key)) {
        entries.put(key, valueAt(table, slot));
        varies = varies || byIdentity || hashCodeVaries(key, known.shapes, 0);
      }
    }
    for (int i = 0; varies && i < parts.length; i++) {
      if (members.get(i).field().type().isArray()) {
        parts[i] = same(members.get(i), keys) ? entries : null;
      }
    }
    return parts;
  }

  /**
   * Whether a key's {@code hashCode} rests on identity, and so differs between processes. One that
   * was written by hand is trusted, unless it is the usual sum over fields of which one varies.
   */
  private static boolean hashCodeVaries(@Nullable Object value, Shapes shapes, int depth) {
    if (value == null || value instanceof String || depth > DEEPEST_KEY) {
      return false;
    }
    Shape own = shapes.of(value.getClass());
    Method method = hashCodeOf(value);
    if (method.getDeclaringClass() == Object.class || value instanceof Enum) {
      return true;
    }
    @Nullable Object[] parts =
        switch (own.kind()) {
          case COLLECTION, MAP -> Containers.parts(value);
          case OPTIONAL -> ((Optional<?>) value).stream().toArray();
          default -> usedFields(value, own, method);
        };
    return Arrays.stream(parts).anyMatch(part -> hashCodeVaries(part, shapes, depth + 1));
  }

  private static Method hashCodeOf(Object value) {
    try {
      return value.getClass().getMethod("hashCode");
    } catch (NoSuchMethodException impossible) {
      throw new AssertionError(impossible);
    }
  }

  private static @Nullable Object[] usedFields(Object value, Shape shape, Method method) {
    @Nullable Object[] fields =
        shape.members().stream().map(member -> member.held(value)).toArray();
    // The compiler makes a record's hashCode final. People rarely do so when they write one.
    if (shape.kind() == Shape.Kind.RECORD && Modifier.isFinal(method.getModifiers())) {
      return fields;
    }
    int sum = 0;
    for (Object field : fields) {
      sum = 31 * sum + Objects.hashCode(field);
    }
    int own = value.hashCode();
    return own == sum || own == Arrays.hashCode(fields) ? fields : new Object[0];
  }
}
