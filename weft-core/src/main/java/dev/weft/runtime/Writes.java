package dev.weft.runtime;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.Cells;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns what a cursor's loop reports to have written into change marks. */
final class Writes {
  private final Scope scope;
  private long[][] edges = new long[0][];

  Writes(Scope scope) {
    this.scope = scope;
  }

  /** A writer's cleared bitmap, with a bit for each row up to and including {@code last}. */
  long[] edges(int writer, int last) {
    long[][] all = edges;
    return writer < all.length && all[writer].length > last >> 6 ? all[writer] : grow(writer, last);
  }

  private long[] grow(int writer, int last) {
    if (writer >= edges.length) {
      edges = Arrays.copyOf(edges, writer + 1);
      Arrays.setAll(edges, i -> edges[i] == null ? new long[0] : edges[i]);
    }
    edges[writer] = new long[Capacity.atLeast((last >> 6) + 1)];
    return edges[writer];
  }

  /**
   * Marks the spans of a bitmap, whose bits lie from {@code first} to {@code last}, and clears it.
   */
  void drain(@Nullable Object column, int @Nullable [] rows, long[] spans, int first, int last) {
    int start = -1;
    for (int word = first >> 6; word <= last >> 6; word++) {
      long bits = spans[word];
      spans[word] = 0;
      for (; bits != 0; bits &= bits - 1) {
        int edge = word << 6 | Long.numberOfTrailingZeros(bits);
        if (start < 0) {
          start = edge;
        } else {
          if (rows == null) {
            mark(column, start, edge);
          } else {
            mark(column, rows, start, edge);
          }
          start = -1;
        }
      }
    }
  }

  /** Marks the rows {@code [from, to)} of a column, which may be absent. */
  void mark(@Nullable Object column, int from, int to) {
    if (from < to && column != null) {
      ((Cells<?>) column).wrote(from, to, scope.stamp());
    }
  }

  /** Marks the rows at the positions {@code [from, to)} of a list. */
  void mark(@Nullable Object column, int[] rows, int from, int to) {
    Cells<?> cells = (Cells<?>) column;
    if (from == to || cells == null) {
      return;
    }
    int stamp = scope.stamp();
    if (to - from == cells.owner.size) {
      cells.wrote(0, to - from, stamp);
    } else {
      for (int at = from; at < to; at++) {
        cells.wrote(rows[at], stamp);
      }
    }
  }
}
