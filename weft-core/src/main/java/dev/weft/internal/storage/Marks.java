package dev.weft.internal.storage;

import dev.weft.internal.spi.IntList;
import dev.weft.internal.spi.StoredColumn;

/**
 * When each row of a column was added, or changed: the later of its own stamp and the row's birth.
 *
 * <p>All columns of a set share its births. So a spawn writes one stamp, and components that came
 * with their entity need no array of their own, however many ticks the spawns were spread over.
 */
public final class Marks extends Stamps implements StoredColumn.RowStamps {
  private Stamps births = this;

  /** From now on, no row's mark is earlier than its stamp among these. */
  public void share(Stamps shared) {
    births = shared;
  }

  @Override
  public int get(int row) {
    return Math.max(own(row), births.own(row));
  }

  /** Whether any row may have a mark above {@code stamp}. */
  @Override
  public boolean anyAbove(int stamp) {
    return top > stamp || births.top > stamp;
  }

  @Override
  public boolean allAbove(int stamp) {
    return floor > stamp || births.floor > stamp;
  }

  /** Makes the arrays now, if {@link #receive} may need them for a row of other marks. */
  void expect(Marks source) {
    if (Math.max(top, source.top) > source.births.floor) {
      allocate();
    }
  }

  /** Gives the new last row, which was born at {@code born}, the stamp that it had elsewhere. */
  void receive(int row, int stamp, int born) {
    if (stamp > born || top > born) {
      append(row, Math.max(stamp, born));
    }
  }

  /** As {@link #receive} for so many rows, from one on. It changes the array of stamps. */
  void receiveAll(int first, int[] stamps, int[] born, int count) {
    boolean needed = false;
    for (int i = 0; i < count; i++) {
      needed |= Math.max(stamps[i], top) > born[i];
      stamps[i] = Math.max(stamps[i], born[i]);
    }
    if (needed) {
      appendAll(first, stamps, count);
    }
  }

  // These two give the stamps that must be searched where only some rows are above a stamp: the
  // own ones and the births. If only one of those can hold such a row, both methods return it.
  private Stamps first(int stamp) {
    return top > stamp ? this : births;
  }

  private Stamps second(int stamp) {
    return births.top > stamp ? births : this;
  }

  /** The first row of {@code [from, to)} whose mark is above {@code stamp}, or {@code to}. */
  public int nextAbove(int from, int to, int stamp) {
    if (allAbove(stamp)) {
      return from;
    }
    if (!anyAbove(stamp)) {
      return to;
    }
    Stamps a = first(stamp);
    Stamps b = second(stamp);
    int blockCount = blocksFor(to);
    int block = firstAbove(a.blocks, b.blocks, from >> BLOCK_SHIFT, blockCount, stamp);
    while (block < blockCount) {
      int end = Math.min(to, (block + 1) << BLOCK_SHIFT);
      int row = firstAbove(a.rows, b.rows, Math.max(from, block << BLOCK_SHIFT), end, stamp);
      if (row < end) {
        return row;
      }
      block = firstAbove(a.blocks, b.blocks, block + 1, blockCount, stamp);
    }
    return to;
  }

  private static int firstAbove(int[] a, int[] b, int from, int to, int stamp) {
    return a == b ? firstAbove(a, from, to, stamp) : firstAboveEither(a, b, from, to, stamp);
  }

  private static int firstAbove(int[] values, int from, int to, int stamp) {
    for (int at = from; at < to; at++) {
      if (values[at] > stamp) {
        return at;
      }
    }
    return to;
  }

  private static int firstAboveEither(int[] a, int[] b, int from, int to, int stamp) {
    for (int at = from; at < to; at++) {
      if (a[at] > stamp || b[at] > stamp) {
        return at;
      }
    }
    return to;
  }

  /** The first row of {@code [from, to)} whose mark is not above {@code stamp}, or {@code to}. */
  public int nextNotAbove(int from, int to, int stamp) {
    if (allAbove(stamp)) {
      return to;
    }
    if (!anyAbove(stamp)) {
      return from;
    }
    int[] a = first(stamp).rows;
    int[] b = second(stamp).rows;
    for (int row = from; row < to; row++) {
      if (a[row] <= stamp && b[row] <= stamp) {
        return row;
      }
    }
    return to;
  }

  /**
   * Lists the rows below {@code size} whose mark is above {@code stamp}. The passes that read the
   * stamps neither branch on them nor store where they say, so their cache misses overlap.
   */
  public void listAbove(int size, int stamp, IntList scratch, IntList into) {
    if (allAbove(stamp)) {
      into.addRange(0, size);
    } else if (anyAbove(stamp)) {
      Stamps a = first(stamp);
      Stamps b = second(stamp);
      scratch.clear();
      int blockCount = blocksFor(size);
      for (int block = 0; block < blockCount; block += BLOCK) {
        scratch.addBits(block, above(a.blocks, b.blocks, block, blockCount, stamp));
      }
      int found = scratch.size();
      for (int i = 0; i < found; i++) {
        scratch.add(above(a.rows, b.rows, scratch.get(i) << BLOCK_SHIFT, size, stamp));
      }
      for (int i = 0; i < found; i++) {
        into.addBits(scratch.get(i) << BLOCK_SHIFT, scratch.get(found + i));
      }
    }
  }

  /** A bit for each of the 64 rows from {@code first}, set where its mark is above the stamp. */
  public long wordAbove(int first, int size, int stamp) {
    if (allAbove(stamp) || !anyAbove(stamp)) {
      return allAbove(stamp) ? -1L : 0;
    }
    Stamps a = first(stamp);
    Stamps b = second(stamp);
    long bits = 0;
    for (int row = first; row < Math.min(size, first + Long.SIZE); row += BLOCK) {
      if (a.blocks[row >> BLOCK_SHIFT] > stamp || b.blocks[row >> BLOCK_SHIFT] > stamp) {
        bits |= (long) above(a.rows, b.rows, row, size, stamp) << (row - first);
      }
    }
    return bits;
  }

  private static int above(int[] a, int[] b, int from, int size, int stamp) {
    int bits = above(a, from, size, stamp);
    return a == b ? bits : bits | above(b, from, size, stamp);
  }

  /** A bit for each of a block's worth of values, set where it is above the stamp. */
  private static int above(int[] values, int from, int size, int stamp) {
    int bits = 0;
    if (size - from >= BLOCK) {
      for (int i = 0; i < BLOCK; i++) { // A constant bound, so that it is unrolled whole.
        bits |= (stamp - values[from + i]) >>> 31 << i;
      }
    } else {
      for (int i = 0; i < size - from; i++) {
        bits |= (stamp - values[from + i]) >>> 31 << i;
      }
    }
    return bits;
  }
}
