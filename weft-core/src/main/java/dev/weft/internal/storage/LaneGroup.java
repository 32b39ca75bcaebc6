package dev.weft.internal.storage;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The arrays of several cells, sorted by element type, so that a row is copied by a few tight loops
 * with no virtual call. Two groups made from the same types line up.
 */
final class LaneGroup {
  private final float[][] floats;
  private final int[][] ints;
  private final long[][] longs;
  private final Object[][] references;
  private final Object[] others;

  LaneGroup(Cells<?>[] columns) {
    int[] count = new int[5];
    for (Cells<?> column : columns) {
      for (Object array : column.arrays) {
        count[kind(array)]++;
      }
    }
    floats = new float[count[0]][];
    ints = new int[count[1]][];
    longs = new long[count[2]][];
    references = new Object[count[3]][];
    others = new Object[count[4]];
    Object[][] byKind = {floats, ints, longs, references, others};
    for (Cells<?> column : columns) {
      for (Object array : column.arrays) {
        int kind = kind(array);
        byKind[kind][--count[kind]] = array;
      }
    }
  }

  private static int kind(Object array) {
    if (array instanceof float[]) {
      return 0;
    }
    if (array instanceof int[]) {
      return 1;
    }
    if (array instanceof long[]) {
      return 2;
    }
    return array instanceof Object[] ? 3 : 4;
  }

  void copy(int row, LaneGroup target, int targetRow) {
    for (int i = 0; i < floats.length; i++) {
      target.floats[i][targetRow] = floats[i][row];
    }
    for (int i = 0; i < ints.length; i++) {
      target.ints[i][targetRow] = ints[i][row];
    }
    for (int i = 0; i < longs.length; i++) {
      target.longs[i][targetRow] = longs[i][row];
    }
    for (int i = 0; i < references.length; i++) {
      target.references[i][targetRow] = references[i][row];
    }
    for (int i = 0; i < others.length; i++) {
      copyOther(others[i], row, target.others[i], targetRow);
    }
  }

  private static void copyOther(Object from, int row, Object to, int targetRow) {
    if (from instanceof double[] values) {
      ((double[]) to)[targetRow] = values[row];
    } else if (from instanceof boolean[] values) {
      ((boolean[]) to)[targetRow] = values[row];
    } else if (from instanceof byte[] values) {
      ((byte[]) to)[targetRow] = values[row];
    } else if (from instanceof short[] values) {
      ((short[]) to)[targetRow] = values[row];
    } else {
      ((char[]) to)[targetRow] = ((char[]) from)[row];
    }
  }

  /** Lets go of the objects in a row that is no longer used. */
  void release(int row) {
    for (@Nullable Object[] lane : references) {
      lane[row] = null;
    }
  }

  void release(int from, int to) {
    for (Object[] lane : references) {
      Arrays.fill(lane, from, to, null);
    }
  }
}
