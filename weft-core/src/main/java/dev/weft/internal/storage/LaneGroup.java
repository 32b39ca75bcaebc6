package dev.weft.internal.storage;

import dev.weft.internal.spi.Unmodifiable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arrays of some columns, sorted by element type, so that a row is copied with no virtual call.
 * Two groups that were made from columns of the same types line up.
 *
 * <p>For single rows, the arrays of each type are in a chain of nodes that hold up to four. A
 * loop's own work for each array would cost half as much again as the copying.
 */
@SuppressWarnings("ArrayRecordComponent") // The records are never compared.
final class LaneGroup {
  private interface NodeMaker<A, N> {
    N make(A a, @Nullable A b, @Nullable A c, @Nullable A d, @Nullable N next);
  }

  // The other node is of the same shape, so it has an array wherever this one has.
  @SuppressWarnings("NullAway")
  private record Floats(
      float[] a,
      float @Nullable [] b,
      float @Nullable [] c,
      float @Nullable [] d,
      @Nullable Floats next) {
    void copy(int row, Floats other, int to) {
      other.a[to] = a[row];
      if (b != null) {
        other.b[to] = b[row];
        if (c != null) {
          other.c[to] = c[row];
          if (d != null) {
            other.d[to] = d[row];
          }
        }
      }
    }
  }

  @SuppressWarnings("NullAway")
  private record Ints(
      int[] a, int @Nullable [] b, int @Nullable [] c, int @Nullable [] d, @Nullable Ints next) {
    void copy(int row, Ints other, int to) {
      other.a[to] = a[row];
      if (b != null) {
        other.b[to] = b[row];
        if (c != null) {
          other.c[to] = c[row];
          if (d != null) {
            other.d[to] = d[row];
          }
        }
      }
    }
  }

  @SuppressWarnings("NullAway")
  private record Longs(
      long[] a,
      long @Nullable [] b,
      long @Nullable [] c,
      long @Nullable [] d,
      @Nullable Longs next) {
    void copy(int row, Longs other, int to) {
      other.a[to] = a[row];
      if (b != null) {
        other.b[to] = b[row];
        if (c != null) {
          other.c[to] = c[row];
          if (d != null) {
            other.d[to] = d[row];
          }
        }
      }
    }
  }

  @SuppressWarnings("NullAway")
  private record Doubles(
      double[] a,
      double @Nullable [] b,
      double @Nullable [] c,
      double @Nullable [] d,
      @Nullable Doubles next) {
    void copy(int row, Doubles other, int to) {
      other.a[to] = a[row];
      if (b != null) {
        other.b[to] = b[row];
        if (c != null) {
          other.c[to] = c[row];
          if (d != null) {
            other.d[to] = d[row];
          }
        }
      }
    }
  }

  private final @Nullable Floats floats;
  private final @Nullable Ints ints;
  private final @Nullable Longs longs;
  private final @Nullable Doubles doubles;
  private final Object[][] references;

  /** The arrays whose elements are smaller than an int. */
  private final Object[] narrow;

  private final boolean anyUnchained;
  private final Object[] all;

  LaneGroup(Cells<?>[] columns) {
    List<Object> small = new ArrayList<>();
    for (Cells<?> column : columns) {
      for (int lane = 0; lane < column.arrays.length; lane++) {
        if (column.lanes.get(lane).bytes() < Integer.BYTES) {
          small.add(column.arrays[lane]);
        }
      }
    }
    narrow = small.toArray();
    all = Arrays.stream(columns).flatMap(column -> Arrays.stream(column.arrays)).toArray();
    references = arraysOf(all, Object[].class).toArray(new Object[0][]);
    anyUnchained = references.length + narrow.length > 0;
    floats = chain(arraysOf(all, float[].class), Floats::new);
    ints = chain(arraysOf(all, int[].class), Ints::new);
    longs = chain(arraysOf(all, long[].class), Longs::new);
    doubles = chain(arraysOf(all, double[].class), Doubles::new);
  }

  private static <A> List<A> arraysOf(Object[] arrays, Class<A> type) {
    return Arrays.stream(arrays)
        .filter(type::isInstance)
        .map(type::cast)
        .collect(Unmodifiable.list());
  }

  private static <A, N> @Nullable N chain(List<A> arrays, NodeMaker<A, N> maker) {
    N first = null;
    for (int at = 0; at < arrays.size(); at += 4) {
      first =
          maker.make(
              arrays.get(at),
              at + 1 < arrays.size() ? arrays.get(at + 1) : null,
              at + 2 < arrays.size() ? arrays.get(at + 2) : null,
              at + 3 < arrays.size() ? arrays.get(at + 3) : null,
              first);
    }
    return first;
  }

  /** Copies a row to a row of a group that lines up with this one, and then closes the gap. */
  @SuppressWarnings("NullAway") // The other chains are as long as these.
  void move(int row, int last, LaneGroup target, int to) {
    for (Floats own = floats, other = target.floats;
        own != null;
        own = own.next, other = other.next) {
      own.copy(row, other, to);
      if (row != last) {
        own.copy(last, own, row);
      }
    }
    for (Ints own = ints, other = target.ints; own != null; own = own.next, other = other.next) {
      own.copy(row, other, to);
      if (row != last) {
        own.copy(last, own, row);
      }
    }
    for (Longs own = longs, other = target.longs; own != null; own = own.next, other = other.next) {
      own.copy(row, other, to);
      if (row != last) {
        own.copy(last, own, row);
      }
    }
    for (Doubles own = doubles, other = target.doubles;
        own != null;
        own = own.next, other = other.next) {
      own.copy(row, other, to);
      if (row != last) {
        own.copy(last, own, row);
      }
    }
    if (anyUnchained) {
      copyUnchained(row, target, to);
      closeUnchained(row, last);
    }
  }

  /** Copies the last row into another row's place. */
  void close(int row, int last) {
    if (row != last) {
      for (Floats own = floats; own != null; own = own.next) {
        own.copy(last, own, row);
      }
      for (Ints own = ints; own != null; own = own.next) {
        own.copy(last, own, row);
      }
      for (Longs own = longs; own != null; own = own.next) {
        own.copy(last, own, row);
      }
      for (Doubles own = doubles; own != null; own = own.next) {
        own.copy(last, own, row);
      }
    }
    if (anyUnchained) {
      closeUnchained(row, last);
    }
  }

  private void copyUnchained(int row, LaneGroup target, int to) {
    for (int i = 0; i < references.length; i++) {
      target.references[i][to] = references[i][row];
    }
    for (int i = 0; i < narrow.length; i++) {
      copyNarrow(narrow[i], row, target.narrow[i], to);
    }
  }

  private void closeUnchained(int row, int last) {
    if (row != last) {
      copyUnchained(last, this, row);
    }
    for (Object[] lane : references) {
      lane[last] = null;
    }
  }

  private static void copyNarrow(Object source, int from, Object target, int to) {
    if (source instanceof boolean[] values) {
      ((boolean[]) target)[to] = values[from];
    } else if (source instanceof byte[] values) {
      ((byte[]) target)[to] = values[from];
    } else if (source instanceof short[] values) {
      ((short[]) target)[to] = values[from];
    } else {
      ((char[]) target)[to] = ((char[]) source)[from];
    }
  }

  /**
   * As {@link #close} for so many rows in turn, from the last row downwards. Each is first copied
   * to the target, if there is one, from its row {@code first} on.
   */
  void moveAll(int[] rows, int count, int last, @Nullable LaneGroup target, int first) {
    for (int lane = 0; lane < all.length; lane++) {
      moveLane(all[lane], target == null ? null : target.all[lane], rows, count, last, first);
    }
    for (Object[] lane : references) {
      Arrays.fill(lane, last - count + 1, last + 1, null);
    }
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
    } else if (source instanceof int[] from) {
      int[] to = (int[]) target;
      for (int i = 0; i < count; i++) {
        int row = rows[i];
        if (to != null) {
          to[first + i] = from[row];
        }
        from[row] = from[last - i];
      }
    } else if (source instanceof long[] from) {
      long[] to = (long[]) target;
      for (int i = 0; i < count; i++) {
        int row = rows[i];
        if (to != null) {
          to[first + i] = from[row];
        }
        from[row] = from[last - i];
      }
    } else if (source instanceof double[] from) {
      double[] to = (double[]) target;
      for (int i = 0; i < count; i++) {
        int row = rows[i];
        if (to != null) {
          to[first + i] = from[row];
        }
        from[row] = from[last - i];
      }
    } else if (source instanceof Object[] from) {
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
}
