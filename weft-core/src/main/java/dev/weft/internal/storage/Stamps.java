package dev.weft.internal.storage;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One stamp for each row of a column, exact, yet free while all rows agree.
 *
 * <p>A row's stamp is the larger of {@code floor} and its own entry, so a loop that writes a whole
 * column raises the floor and touches no array. No entry exceeds {@code top}, and the arrays are
 * consulted only while {@code top > floor}. Each block of 16 rows keeps an upper bound, so a reader
 * skips unchanged blocks whole.
 */
public sealed class Stamps permits Marks {
  static final int BLOCK_SHIFT = 4;
  static final int BLOCK = 1 << BLOCK_SHIFT;
  private static final int[] NONE = new int[0];

  int floor;
  int top;
  int[] rows = NONE;
  int[] blocks = NONE;
  private int capacity;

  /** Told whenever the floor changes, or the rows start or cease to agree. */
  @Nullable RowSet owner;

  private void bound(int newFloor, int newTop) {
    floor = newFloor;
    top = newTop;
    RowSet told = owner;
    if (told != null) {
      told.version++;
    }
  }

  boolean isUniform() {
    return top == floor;
  }

  /** Whether every row of both has one and the same stamp. */
  boolean agreesWith(Stamps other) {
    return isUniform() && other.isUniform() && floor == other.floor;
  }

  int own(int row) {
    return top == floor ? floor : Math.max(floor, rows[row]);
  }

  /** Stamps one row; no row of the column may have a later stamp. */
  public void stamp(int row, int stamp) {
    if (stamp != floor) {
      // Not through allocate, whose many callers would get the growth inlined into every setter.
      if (rows.length == 0) {
        resizeArrays(capacity);
      }
      raiseTop(stamp);
      rows[row] = stamp;
      blocks[row >> BLOCK_SHIFT] = stamp;
    }
  }

  /** Stamps every row; none may have a later stamp. */
  public void stampAll(int stamp) {
    bound(stamp, stamp);
  }

  /** Stamps the rows {@code [from, to)} of a column of {@code size} rows. */
  public void stamp(int from, int to, int size, int stamp) {
    if (to - from == size) {
      stampAll(stamp);
    } else if (to - from == 1) {
      stamp(from, stamp);
    } else if (from < to && stamp != floor) {
      stampPart(from, to, stamp);
    }
  }

  private void stampPart(int from, int to, int stamp) {
    allocate();
    Arrays.fill(rows, from, to, stamp);
    Arrays.fill(blocks, from >> BLOCK_SHIFT, ((to - 1) >> BLOCK_SHIFT) + 1, stamp);
    raiseTop(stamp);
  }

  /** Stamps the rows at the positions {@code [from, to)} of a list. */
  public void stampListed(int[] listed, int from, int to, int stamp) {
    if (from < to && stamp != floor) {
      allocate();
      int[] own = rows;
      int[] bounds = blocks;
      for (int at = from; at < to; at++) {
        int row = listed[at];
        own[row] = stamp;
        bounds[row >> BLOCK_SHIFT] = stamp;
      }
      raiseTop(stamp);
    }
  }

  /** Stamps the rows from {@code first} on that have a bit set in a word, which is not 0. */
  public void stampWord(int first, long bits, int stamp) {
    if (stamp == floor) {
      return;
    }
    allocate();
    int[] own = rows;
    if (bits == -1) {
      Arrays.fill(own, first, first + Long.SIZE, stamp);
    } else {
      for (long rest = bits; rest != 0; rest &= rest - 1) {
        own[first + Long.numberOfTrailingZeros(rest)] = stamp;
      }
    }
    for (int shift = 0; shift < Long.SIZE; shift += BLOCK) {
      if ((char) (bits >>> shift) != 0) {
        blocks[(first + shift) >> BLOCK_SHIFT] = stamp;
      }
    }
    raiseTop(stamp);
  }

  private void raiseTop(int stamp) {
    if (top < stamp) {
      if (top == floor) {
        bound(floor, stamp);
      } else {
        top = stamp;
      }
    }
  }

  /** Makes the arrays now, if {@link #append} will need them. */
  void expectAppend(int row, int stamp) {
    if (row > 0 && stamp != floor) {
      allocate();
    }
  }

  /** Gives the new last row its stamp, which may be older than the others. */
  public void append(int row, int stamp) {
    if (stamp != floor || stamp != top) {
      appendDifferent(row, stamp);
    }
  }

  private void appendDifferent(int row, int stamp) {
    if (row == 0 && (stamp >= top || rows.length == 0)) {
      bound(stamp, stamp);
      return;
    }
    allocate();
    if (stamp < floor) {
      lowerFloor(row);
    }
    put(row, stamp);
    raiseTop(stamp);
  }

  // Lowers the floor to 0 at once, so that a still older row needs no second pass.
  private void lowerFloor(int size) {
    int old = floor;
    int[] own = rows;
    for (int row = 0; row < size; row++) {
      own[row] = Math.max(own[row], old);
    }
    for (int block = 0; block << BLOCK_SHIFT < size; block++) {
      blocks[block] = Math.max(blocks[block], old);
    }
    bound(0, top);
  }

  void move(int from, int to) {
    if (top != floor) {
      put(to, rows[from]);
    }
  }

  /**
   * As {@link #move} into each of so many rows in turn, from the last row downwards, and gives the
   * stamps that those rows had. No branch waits for a stamp, so the cache misses overlap.
   */
  void takeAll(int[] gaps, int count, int last, int[] taken) {
    if (top == floor) {
      Arrays.fill(taken, 0, count, floor);
      return;
    }
    int[] own = rows;
    for (int i = 0; i < count; i++) {
      taken[i] = own[gaps[i]];
      own[gaps[i]] = own[last - i];
    }
    for (int i = 0; i < count; i++) {
      taken[i] = Math.max(taken[i], floor);
      blocks[gaps[i] >> BLOCK_SHIFT] = Math.max(blocks[gaps[i] >> BLOCK_SHIFT], own[gaps[i]]);
    }
  }

  /** As {@link #append} for so many stamps, from a row on. */
  void appendAll(int first, int[] stamps, int count) {
    int least = Integer.MAX_VALUE;
    int greatest = 0;
    for (int i = 0; i < count; i++) {
      least = Math.min(least, stamps[i]);
      greatest = Math.max(greatest, stamps[i]);
    }
    if (least == greatest && (first == 0 || least == floor)) {
      append(first, least);
      if (least == floor && top == floor) {
        return;
      }
    }
    allocate();
    if (least < floor) {
      lowerFloor(first);
    }
    System.arraycopy(stamps, 0, rows, first, count);
    for (int row = first; row < first + count; row++) {
      blocks[row >> BLOCK_SHIFT] = Math.max(blocks[row >> BLOCK_SHIFT], rows[row]);
    }
    raiseTop(greatest);
  }

  private void put(int row, int stamp) {
    int[] bounds = blocks;
    int bound = Math.max(bounds[row >> BLOCK_SHIFT], stamp);
    rows[row] = stamp;
    bounds[row >> BLOCK_SHIFT] = bound;
  }

  /** Makes the arrays, after which threads may stamp different rows with one stamp at once. */
  public void allocate() {
    if (rows.length == 0) {
      resizeArrays(capacity);
    }
  }

  /** Gives every row one stamp, whatever it had. */
  public void reset(int stamp) {
    if (stamp < top) {
      Arrays.fill(rows, 0);
      Arrays.fill(blocks, 0);
    }
    bound(stamp, stamp);
  }

  /** Makes the arrays now, if {@link #copyFrom} will need them. */
  public void expectCopy(Stamps other) {
    if (!other.isUniform()) {
      allocate();
    }
  }

  /** Takes over the arrays of others that are not used again, and that have this capacity. */
  void adopt(Stamps other) {
    capacity = other.capacity;
    rows = other.rows;
    blocks = other.blocks;
    bound(other.floor, other.top);
  }

  /** Takes over the stamps of the first {@code size} rows of others. */
  public void copyFrom(Stamps other, int size) {
    if (capacity < size) {
      resize(size);
    }
    if (other.top == other.floor || size == 0) {
      reset(other.floor);
      return;
    }
    allocate();
    int used = blocksFor(size);
    System.arraycopy(other.rows, 0, rows, 0, size);
    System.arraycopy(other.blocks, 0, blocks, 0, used);
    if (other.top < top) {
      Arrays.fill(rows, size, rows.length, 0);
      Arrays.fill(blocks, used, blocks.length, 0);
    }
    bound(other.floor, other.top);
  }

  public void resize(int newCapacity) {
    if (top == floor || newCapacity == 0) {
      bound(top, top);
      rows = NONE;
      blocks = NONE;
    } else {
      resizeArrays(newCapacity);
    }
    capacity = newCapacity;
  }

  // Both are made before either is replaced, in case memory runs out.
  private void resizeArrays(int newCapacity) {
    int blockCount = blocksFor(newCapacity);
    int[] newBlocks = Arrays.copyOf(blocks, blockCount);
    int[] newRows = Arrays.copyOf(rows, newCapacity);
    blocks = newBlocks;
    rows = newRows;
  }

  static int blocksFor(int size) {
    return (size + BLOCK - 1) >> BLOCK_SHIFT;
  }

  /** Replaces every stamp by a mapping that keeps their order. */
  public void restamp(IntUnaryOperator mapping) {
    bound(mapping.applyAsInt(floor), mapping.applyAsInt(top));
    Arrays.setAll(rows, row -> mapping.applyAsInt(rows[row]));
    Arrays.setAll(blocks, block -> mapping.applyAsInt(blocks[block]));
  }

  long bytes() {
    return 4L * (rows.length + blocks.length);
  }
}
