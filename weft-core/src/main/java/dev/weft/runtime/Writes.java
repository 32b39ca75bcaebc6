package dev.weft.runtime;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.DirtyLog;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a cursor's loop reports to have written into change marks, and tells the type's space
 * if it has one.
 */
final class Writes {
  private final Scope scope;
  private long[][] bitmaps = new long[0][];

  Writes(Scope scope) {
    this.scope = scope;
  }

  /** A writer's cleared bitmap, with a bit for each row up to and including {@code last}. */
  long[] bitmap(int writer, int last) {
    long[][] all = bitmaps;
    return writer < all.length && all[writer].length > last >> 6 ? all[writer] : grow(writer, last);
  }

  private long[] grow(int writer, int last) {
    if (writer >= bitmaps.length) {
      bitmaps = Arrays.copyOf(bitmaps, writer + 1);
      Arrays.setAll(bitmaps, i -> bitmaps[i] == null ? new long[0] : bitmaps[i]);
    }
    bitmaps[writer] = new long[Capacity.atLeast((last >> 6) + 1)];
    return bitmaps[writer];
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
      cells.changed.stampListed(rows, from, to, stamp);
      DirtyLog dirty = cells.type.dirty;
      for (int at = from; dirty != null && at < to; at++) {
        dirty.add(cells.owner.entities[rows[at]]);
      }
    }
  }

  /** Marks the rows at the positions {@code [from, to)} of a list that spans tables. */
  void markAcross(ComponentType<?> type, int[] tables, int[] rows, int from, int to) {
    int stamp = scope.stamp();
    for (int at = from; at < to; at++) {
      Objects.requireNonNull(type.column(tables[at])).wrote(rows[at], stamp);
    }
  }

  /** Marks the rows of a bitmap, which lie from {@code first} to {@code last}, and clears it. */
  void markBits(@Nullable Object column, long[] bits, int first, int last, boolean alsoLast) {
    int stamp = scope.stamp();
    bits[last >> 6] |= alsoLast ? 1L << last : 0;
    for (int word = first >> 6; word <= last >> 6; word++) {
      if (bits[word] != 0) {
        Cells<?> cells = (Cells<?>) Objects.requireNonNull(column);
        cells.changed.stampWord(word << 6, bits[word], stamp);
        DirtyLog dirty = cells.type.dirty;
        for (long rest = bits[word]; dirty != null && rest != 0; rest &= rest - 1) {
          dirty.add(cells.owner.entities[word << 6 | Long.numberOfTrailingZeros(rest)]);
        }
        bits[word] = 0;
      }
    }
  }

  /** As {@link #markBits}, for a bitmap of positions in a list. */
  void markListedBits(
      ComponentType<?> type,
      int[] tables,
      int[] rows,
      long[] bits,
      int first,
      int last,
      boolean alsoLast) {
    bits[last >> 6] |= alsoLast ? 1L << last : 0;
    int stamp = scope.stamp();
    for (int word = first >> 6; word <= last >> 6; word++) {
      for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
        int at = word << 6 | Long.numberOfTrailingZeros(rest);
        Objects.requireNonNull(type.column(tables[at])).wrote(rows[at], stamp);
      }
      bits[word] = 0;
    }
  }
}
