package dev.weft.internal.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pairs of arrays, source and target, sorted by element type, so that a row is moved with no
 * virtual call. Floats, by far the commonest, go four to a step: the JIT's set-up for a loop costs
 * more than moving a few values.
 */
final class LaneGroup {
  /** Four float lanes. A group of fewer repeats its first, which does no harm. */
  private static final class Floats {
    final float[] a;
    final float[] b;
    final float[] c;
    final float[] d;
    final @Nullable Floats next;

    Floats(List<float[]> lanes, int from, @Nullable Floats next) {
      a = lanes.get(from);
      b = lanes.get(from + 1 < lanes.size() ? from + 1 : from);
      c = lanes.get(from + 2 < lanes.size() ? from + 2 : from);
      d = lanes.get(from + 3 < lanes.size() ? from + 3 : from);
      this.next = next;
    }

    static @Nullable Floats chain(List<float[]> lanes) {
      Floats first = null;
      for (int from = 0; from < lanes.size(); from += 4) {
        first = new Floats(lanes, from, first);
      }
      return first;
    }

    void copy(int row, Floats target, int targetRow) {
      target.a[targetRow] = a[row];
      target.b[targetRow] = b[row];
      target.c[targetRow] = c[row];
      target.d[targetRow] = d[row];
    }
  }

  /** A float lane that is left over. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Lone(float[] source, float[] target) {}

  @SuppressWarnings("ArrayRecordComponent")
  private record Ints(int[] source, int[] target, @Nullable Ints next) {}

  private final @Nullable Floats floatSources;
  private final @Nullable Floats floatTargets;
  private @Nullable Lone lone;
  private @Nullable Ints ints;
  private final Object[] others;
  private final boolean anyOthers;

  /** The columns line up. To move rows within one set of columns, give it twice. */
  LaneGroup(Cells<?>[] sources, Cells<?>[] targets) {
    List<float[]> from = new ArrayList<>();
    List<float[]> to = new ArrayList<>();
    List<Object> pairs = new ArrayList<>();
    for (int column = 0; column < sources.length; column++) {
      for (int lane = 0; lane < sources[column].arrays.length; lane++) {
        Object source = sources[column].arrays[lane];
        Object target = targets[column].arrays[lane];
        if (source instanceof float[] values) {
          from.add(values);
          to.add((float[]) target);
        } else if (source instanceof int[] values) {
          ints = new Ints(values, (int[]) target, ints);
        } else {
          Collections.addAll(pairs, source, target);
        }
      }
    }
    if (from.size() % 4 == 1) {
      lone = new Lone(from.remove(0), to.remove(0));
    }
    floatSources = Floats.chain(from);
    floatTargets = Floats.chain(to);
    others = pairs.toArray();
    anyOthers = others.length > 0;
  }

  /** Copies a row to the target, and then the source's last row into its place. */
  void move(int row, int last, int targetRow) {
    Floats target = floatTargets;
    for (Floats source = floatSources; source != null && target != null; source = source.next) {
      source.copy(row, target, targetRow);
      if (row != last) {
        source.copy(last, source, row);
      }
      target = target.next;
    }
    if (lone != null) {
      lone.target[targetRow] = lone.source[row];
      lone.source[row] = lone.source[last];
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
    if (row != last) {
      for (Floats source = floatSources; source != null; source = source.next) {
        source.copy(last, source, row);
      }
      if (lone != null) {
        lone.source[row] = lone.source[last];
      }
      for (Ints lane = ints; lane != null; lane = lane.next) {
        lane.source[row] = lane.source[last];
      }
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
