package dev.weft.internal.state;

import dev.weft.internal.spi.Lane;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.value.Hasher;
import dev.weft.internal.value.Values;
import java.util.Arrays;
import java.util.Map;

/**
 * Hashes an image as a sum of one term for each field of each entity, and one for each other input.
 * A sum cannot depend on the order in which a world met its types or made its tables.
 */
final class StateHash {
  private StateHash() {}

  static long of(Values values, Image image, Map<HashInputs.Topic, Object> inputs) {
    Hasher hasher = new Hasher(values);
    long sum = 0;
    for (ImageTable table : image.tables()) {
      long[] keys = new long[table.size()];
      Arrays.setAll(keys, row -> Hasher.fold(0, table.entities()[row]));
      for (Cells<?> column : table.columns()) {
        sum += column(column, keys, hasher);
      }
    }
    for (Map.Entry<HashInputs.Topic, Object> input : inputs.entrySet()) {
      String label = input.getKey().label();
      sum += Hasher.fold(Hasher.text(label), hasher.hash(input.getValue(), label.strip()));
    }
    return Hasher.fold(0, sum);
  }

  private static long column(Cells<?> column, long[] keys, Hasher hasher) {
    long typeSalt = Hasher.text(column.type.descriptor.name());
    String holder = "The component " + column.type;
    long sum = 0;
    for (int row = 0; column.arrays.length == 0 && row < keys.length; row++) {
      sum += Hasher.fold(keys[row], typeSalt);
    }
    for (int i = 0; i < column.arrays.length; i++) {
      long salt = Hasher.fold(typeSalt, Hasher.text(column.lanes.get(i).path()));
      Object array = column.arrays[i];
      if (array instanceof Object[] objects) {
        for (int row = 0; row < keys.length; row++) {
          sum += Hasher.fold(keys[row] ^ salt, hasher.hash(objects[row], holder));
        }
      } else if (column.lanes.get(i).kind() == Lane.Kind.ENUM) {
        sum += constants(column.lanes.get(i).type(), (int[]) array, keys, salt);
      } else {
        sum += primitives(array, keys, salt);
      }
    }
    return sum;
  }

  private static long primitives(Object array, long[] keys, long salt) {
    long sum = 0;
    for (int row = 0; row < keys.length; row++) {
      sum += Hasher.fold(keys[row] ^ salt, Lane.bits(array, row));
    }
    return sum;
  }

  // By name, as saves store them.
  private static long constants(Class<?> type, int[] ordinals, long[] keys, long salt) {
    Object[] constants = type.getEnumConstants();
    long[] names = new long[constants.length + 1];
    Arrays.setAll(names, at -> at == 0 ? 0 : Hasher.text(((Enum<?>) constants[at - 1]).name()));
    long sum = 0;
    for (int row = 0; row < keys.length; row++) {
      sum += Hasher.fold(keys[row] ^ salt, names[ordinals[row]]);
    }
    return sum;
  }
}
