package dev.weft.internal.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pairs of arrays, source and target, sorted by element type, so that a row is moved with no
 * virtual call. The common types are linked lists, as the JIT's set-up for a loop over an array
 * costs more than moving a few values.
 */
final class LaneGroup {
  @SuppressWarnings("ArrayRecordComponent")
  private record Floats(float[] source, float[] target, @Nullable Floats next) {}

  @SuppressWarnings("ArrayRecordComponent")
  private record Ints(int[] source, int[] target, @Nullable Ints next) {}

  private @Nullable Floats floats;
  private @Nullable Ints ints;
  private final Object[] others;
  private final boolean anyOthers;

  /** The columns line up. To move rows within one set of columns, give it twice. */
  LaneGroup(Cells<?>[] sources, Cells<?>[] targets) {
    List<Object> pairs = new ArrayList<>();
    for (int column = 0; column < sources.length; column++) {
      for (int lane = 0; lane < sources[column].arrays.length; lane++) {
        Object source = sources[column].arrays[lane];
        Object target = targets[column].arrays[lane];
        if (source instanceof float[] values) {
          floats = new Floats(values, (float[]) target, floats);
        } else if (source instanceof int[] values) {
          ints = new Ints(values, (int[]) target, ints);
        } else {
          Collections.addAll(pairs, source, target);
        }
      }
    }
    others = pairs.toArray();
    anyOthers = others.length > 0;
  }

  /** Copies a row to the target, and then the source's last row into its place. */
  void move(int row, int last, int targetRow) {
    for (Floats lane = floats; lane != null; lane = lane.next) {
      lane.target[targetRow] = lane.source[row];
      lane.source[row] = lane.source[last];
    }
    for (Ints lane = ints; lane != null; lane = lane.next) {
      lane.target[targetRow] = lane.source[row];
      lane.source[row] = lane.source[last];
    }
    if (anyOthers) {
      copyOthers(row, 1, targetRow);
      copyOthers(last, 0, row);
      release(last, last + 1);
    }
  }

  /** Copies the source's last row into another row's place. */
  void close(int row, int last) {
    for (Floats lane = floats; lane != null; lane = lane.next) {
      lane.source[row] = lane.source[last];
    }
    for (Ints lane = ints; lane != null; lane = lane.next) {
      lane.source[row] = lane.source[last];
    }
    if (anyOthers) {
      copyOthers(last, 0, row);
      release(last, last + 1);
    }
  }

  private void copyOthers(int from, int side, int to) {
    for (int i = 0; i < others.length; i += 2) {
      Object source = others[i];
      Object target = others[i + side];
      if (source instanceof long[] values) {
        ((long[]) target)[to] = values[from];
      } else if (source instanceof double[] values) {
        ((double[]) target)[to] = values[from];
      } else if (source instanceof Object[] values) {
        ((Object[]) target)[to] = values[from];
      } else if (source instanceof boolean[] values) {
        ((boolean[]) target)[to] = values[from];
      } else if (source instanceof byte[] values) {
        ((byte[]) target)[to] = values[from];
      } else if (source instanceof short[] values) {
        ((short[]) target)[to] = values[from];
      } else {
        ((char[]) target)[to] = ((char[]) source)[from];
      }
    }
  }

  /** Lets go of the objects in source rows that are no longer used. */
  void release(int from, int to) {
    for (int i = 0; i < others.length; i += 2) {
      if (others[i] instanceof Object[] references) {
        Arrays.fill(references, from, to, null);
      }
    }
  }
}
