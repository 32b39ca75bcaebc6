package dev.weft.internal.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pairs of arrays, source and target, sorted by element type, so that a row is moved with no
 * virtual call. The pairs are in linked lists, since the JIT's set-up for a loop over an array costs
 * more than moving a few values.
 */
@SuppressWarnings("ArrayRecordComponent") // The records are never compared.
final class LaneGroup {
  private record Floats(float[] source, float[] target, @Nullable Floats next) {}

  private record Ints(int[] source, int[] target, @Nullable Ints next) {}

  private record Longs(long[] source, long[] target, @Nullable Longs next) {}

  private record Doubles(double[] source, double[] target, @Nullable Doubles next) {}

  private record References(Object[] source, Object[] target, @Nullable References next) {}

  private @Nullable Floats floats;
  private @Nullable Ints ints;
  private @Nullable Longs longs;
  private @Nullable Doubles doubles;
  private @Nullable References references;

  /** The pairs whose elements are smaller than an int. */
  private final Object[] narrow;

  private final Object[] all;

  /** The columns line up. To move rows within one set of columns, give it twice. */
  LaneGroup(Cells<?>[] sources, Cells<?>[] targets) {
    List<Object> pairs = new ArrayList<>();
    List<Object> rest = new ArrayList<>();
    for (int column = 0; column < sources.length; column++) {
      for (int lane = 0; lane < sources[column].arrays.length; lane++) {
        Object source = sources[column].arrays[lane];
        Object target = targets[column].arrays[lane];
        Collections.addAll(pairs, source, target);
if (source instanceof float[] values) {
 floats = new Floats(values, (float[]) target, floats);
} else
if (source instanceof int[] values) {
 ints = new Ints(values, (int[]) target, ints);
} else
if (source instanceof long[] values) {
 longs = new Longs(values, (long[]) target, longs);
} else
if (source instanceof double[] values) {
 doubles = new Doubles(values, (double[]) target, doubles);
} else
if (source instanceof Object[] values) {
 references = new References(values, (Object[]) target, references);
} else {
          Collections.addAll(rest, source, target);
        }
      }
    }
    all = pairs.toArray();
    narrow = rest.toArray();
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
for (Longs lane = longs; lane != null; lane = lane.next) {
 lane.target[targetRow] = lane.source[row];
 lane.source[row] = lane.source[last];
}
for (Doubles lane = doubles; lane != null; lane = lane.next) {
 lane.target[targetRow] = lane.source[row];
 lane.source[row] = lane.source[last];
}
for (References lane = references; lane != null; lane = lane.next) {
 lane.target[targetRow] = lane.source[row];
 lane.source[row] = lane.source[last];
 lane.source[last] = null;
}
    for (int i = 0; i < narrow.length; i += 2) {
      copyNarrow(narrow[i], row, narrow[i + 1], targetRow);
      copyNarrow(narrow[i], last, narrow[i], row);
    }
  }

  /** Copies the source's last row into another row's place. */
  void close(int row, int last) {
    if (row != last) {
      fill(row, last);
    }
    for (References lane = references; lane != null; lane = lane.next) {
      lane.source[last] = null;
    }
  }

  private void fill(int row, int last) {
for (Floats lane = floats; lane != null; lane = lane.next) {
 lane.source[row] = lane.source[last];
}
for (Ints lane = ints; lane != null; lane = lane.next) {
 lane.source[row] = lane.source[last];
}
for (Longs lane = longs; lane != null; lane = lane.next) {
 lane.source[row] = lane.source[last];
}
for (Doubles lane = doubles; lane != null; lane = lane.next) {
 lane.source[row] = lane.source[last];
}
for (References lane = references; lane != null; lane = lane.next) {
 lane.source[row] = lane.source[last];
}
    for (int i = 0; i < narrow.length; i += 2) {
      copyNarrow(narrow[i], last, narrow[i], row);
    }
  }

  private static void copyNarrow(Object source, int from, Object target, int to) {
if (source instanceof boolean[] values) {
 ((boolean[]) target)[to] = values[from];
} else
if (source instanceof byte[] values) {
 ((byte[]) target)[to] = values[from];
} else
if (source instanceof short[] values) {
 ((short[]) target)[to] = values[from];
} else {
      ((char[]) target)[to] = ((char[]) source)[from];
    }
  }

  /** As {@link #move} for so many rows in turn, to the target's rows from {@code first} on. */
  void moveAll(int[] rows, int count, int last, int first) {
    for (int lane = 0; lane < all.length; lane += 2) {
      moveLane(all[lane], all[lane + 1], rows, count, last, first);
    }
    release(last - count + 1, last + 1);
  }

  /** As {@link #close} for so many rows in turn. */
  void closeAll(int[] rows, int count, int last) {
    for (int lane = 0; lane < all.length; lane += 2) {
      moveLane(all[lane], null, rows, count, last, 0);
    }
    release(last - count + 1, last + 1);
  }

  // Java has no loop over arrays of any primitive type, so it is written out for each.
  private static void moveLane(
      Object source, @Nullable Object target, int[] rows, int count, int last, int first) {
if (source instanceof float[] from) {
 float[] to = (float[]) target;
 for (int i = 0; i < count; i++) {
  int row = rows[i];
  if (to != null) {
   to[first + i] = from[row];
  }
  from[row] = from[last - i];
 }
} else
if (source instanceof int[] from) {
 int[] to = (int[]) target;
 for (int i = 0; i < count; i++) {
  int row = rows[i];
  if (to != null) {
   to[first + i] = from[row];
  }
  from[row] = from[last - i];
 }
} else
if (source instanceof long[] from) {
 long[] to = (long[]) target;
 for (int i = 0; i < count; i++) {
  int row = rows[i];
  if (to != null) {
   to[first + i] = from[row];
  }
  from[row] = from[last - i];
 }
} else
if (source instanceof double[] from) {
 double[] to = (double[]) target;
 for (int i = 0; i < count; i++) {
  int row = rows[i];
  if (to != null) {
   to[first + i] = from[row];
  }
  from[row] = from[last - i];
 }
} else
if (source instanceof Object[] from) {
 Object[] to = (Object[]) target;
 for (int i = 0; i < count; i++) {
  int row = rows[i];
  if (to != null) {
   to[first + i] = from[row];
  }
  from[row] = from[last - i];
 }
} else {
      for (int i = 0; i < count; i++) {
        if (target != null) {
          copyNarrow(source, rows[i], target, first + i);
        }
        copyNarrow(source, last - i, source, rows[i]);
      }
    }
  }

  /** Lets go of the objects in source rows that are no longer used. */
  void release(int from, int to) {
    for (References lane = references; lane != null; lane = lane.next) {
      Arrays.fill(lane.source, from, to, null);
    }
  }
}
