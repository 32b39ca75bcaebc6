package dev.weft.internal.space;

import dev.weft.WeftException;
import dev.weft.internal.spi.Lane;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.value.FieldAccess;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reads the two or three coordinates of a component type, from a value or from its arrays. */
final class Coordinates<T> {
  private static final Set<Class<?>> WHOLE = Set.of(byte.class, short.class, int.class, long.class);
  private static final List<String> USUAL = List.of("x", "y", "z");

  private final ComponentType<T> type;
  private final FieldAccess[] fields;

  /** By axis, or -1 if the type is held as an object. */
  private final int[] lanes;

  Coordinates(ComponentType<T> type) {
    this.type = type;
    List<FieldAccess> numeric =
        type.descriptor.fields().stream()
            .filter(
                field ->
                    WHOLE.contains(field.type())
                        || field.type() == float.class
                        || field.type() == double.class)
            .collect(Unmodifiable.list());
    List<FieldAccess> named =
        USUAL.stream()
            .flatMap(name -> numeric.stream().filter(field -> field.name().equals(name)).limit(1))
            .collect(Unmodifiable.list());
    fields = (named.size() >= 2 ? named : numeric).toArray(new FieldAccess[0]);
    if (fields.length < 2 || fields.length > 3) {
      throw refusal(
          "does not have two or three coordinates",
          "Give it numeric fields named x, y and perhaps z.");
    }
    lanes = Arrays.stream(fields).mapToInt(field -> type.lane(field.name())).toArray();
  }

  WeftException refusal(String problem, String remedy) {
    return new WeftException("bad-space", "The space of " + type + " " + problem + ".", remedy);
  }

  int dimensions() {
    return fields.length;
  }

  boolean areWhole() {
    return Arrays.stream(fields).allMatch(field -> WHOLE.contains(field.type()));
  }

  double of(Cells<T> column, int row, int axis) {
    if (lanes[axis] < 0) {
      return ((Number) Objects.requireNonNull(fields[axis].get(column.get(row)))).doubleValue();
    }
    Object array = column.arrays[lanes[axis]];
    if (array instanceof float[] values) {
      return values[row];
    }
    return array instanceof double[] values ? values[row] : (double) Lane.bits(array, row);
  }

  /** Reads one coordinate of so many of a column's rows, from one on. */
  void read(Cells<T> column, int first, int count, int axis, double[] into) {
    Object array = lanes[axis] < 0 ? null : column.arrays[lanes[axis]];
    if (array instanceof double[] values) {
      System.arraycopy(values, first, into, 0, count);
    } else if (array instanceof float[] values) {
      for (int i = 0; i < count; i++) {
        into[i] = values[first + i];
      }
    } else if (array instanceof int[] values) {
      for (int i = 0; i < count; i++) {
        into[i] = values[first + i];
      }
    } else {
      for (int i = 0; i < count; i++) {
        into[i] = of(column, first + i, axis);
      }
    }
  }
}
