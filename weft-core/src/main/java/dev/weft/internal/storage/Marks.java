package dev.weft.internal.storage;

import dev.weft.internal.base.IntList;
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
public final class Marks {
  private static final int BLOCK_SHIFT = 4;
  private static final int[] NONE = new int[0];

  private int floor;
  private int top;
  private int[] rows = NONE;
  private int[] blocks = NONE;
  private int capacity;

  /** Told whenever the floor or the top changes. */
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
  boolean agreesWith(Marks other) {
    return isUniform() && other.isUniform() && floor == other.floor;
  }

  public int get(int row) {
    return top == floor ? floor : Math.max(floor, rows[row]);
  }

  /** Whether any row may have a stamp above {@code stamp}. */
  public boolean anyAbove(int stamp) {
    return top > stamp;
  }

  public boolean allAbove(int stamp) {
    return floor > stamp;
  }

  /** Stamps one row; no row of the column may have a later stamp. */
  public void stamp(int row, int stamp) {
    if (stamp != floor) {
      allocate();
      rows[row] = stamp;
      blocks[row >> BLOCK_SHIFT] = stamp;
      raiseTop(stamp);
    }
  }

  /** Stamps the rows {@code [from, to)} of a column of {@code size} rows. */
  public void stamp(int from, int to, int size, int stamp) {
    if (to - from == size) {
      bound(stamp, stamp);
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

  private void raiseTop(int stamp) {
    if (top < stamp) {
      bound(floor, stamp);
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

  // All the way down, so that the next old row does not pay for another pass.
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

  private void put(int row, int stamp) {
    rows[row] = stamp;
    blocks[row >> BLOCK_SHIFT] = Math.max(blocks[row >> BLOCK_SHIFT], stamp);
  }

  /** The first row of {@code [from, to)} whose stamp is above {@code stamp}, or {@code to}. */
  public int nextAbove(int from, int to, int stamp) {
    if (floor > stamp) {
      return from;
    }
    if (top <= stamp) {
      return to;
    }
    int[] own = rows;
    int blockCount = blocksFor(to);
    int block = nextBlock(from >> BLOCK_SHIFT, blockCount, stamp);
    for (; block < blockCount; block = nextBlock(block + 1, blockCount, stamp)) {
      int end = Math.min(to, (block + 1) << BLOCK_SHIFT);
      for (int row = Math.max(from, block << BLOCK_SHIFT); row < end; row++) {
        if (own[row] > stamp) {
          return row;
        }
      }
    }
    return to;
  }

  private int nextBlock(int from, int to, int stamp) {
    int[] bounds = blocks;
    for (int block = from; block < to; block++) {
      if (bounds[block] > stamp) {
        return block;
      }
    }
    return to;
  }

  /**
   * Lists the rows below {@code size} whose stamp is above {@code stamp}. No branch depends on the
   * data, so scattered rows cost no mispredictions and their cache misses overlap.
   */
  public void listAbove(int size, int stamp, IntList scratch, IntList into) {
    if (floor > stamp) {
      for (int row = 0; row < size; row++) {
        into.add(row);
      }
    } else if (top > stamp) {
      scratch.clear();
      scratch.addIndexesAbove(blocks, 0, blocksFor(size), stamp);
      for (int i = 0; i < scratch.size(); i++) {
        int first = scratch.get(i) << BLOCK_SHIFT;
        into.addIndexesAbove(rows, first, Math.min(size, first + (1 << BLOCK_SHIFT)), stamp);
      }
    }
  }

  /** The first row of {@code [from, to)} whose stamp is not above {@code stamp}, or {@code to}. */
  public int nextNotAbove(int from, int to, int stamp) {
    if (floor > stamp) {
      return to;
    }
    if (top <= stamp) {
      return from;
    }
    int[] own = rows;
    int row = from;
    while (row < to && own[row] > stamp) {
      row++;
    }
    return row;
  }

  /** Makes the arrays, after which threads may stamp different rows with one stamp at once. */
  public void allocate() {
    if (rows.length == 0) {
      resizeArrays();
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

  /** Takes over the stamps of the first {@code size} rows of other marks. */
  public void copyFrom(Marks other, int size) {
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

  void resize(int newCapacity) {
    capacity = newCapacity;
    if (top == floor || newCapacity == 0) {
      bound(top, top);
      rows = NONE;
      blocks = NONE;
    } else {
      resizeArrays();
    }
  }

  private void resizeArrays() {
    blocks = Arrays.copyOf(blocks, blocksFor(capacity));
    rows = Arrays.copyOf(rows, capacity);
  }

  private static int blocksFor(int size) {
    return (size + (1 << BLOCK_SHIFT) - 1) >> BLOCK_SHIFT;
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
