package dev.weft.internal.rules;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import java.util.Arrays;

/**
 * Sets of entities that make no garbage, and know their lowest handle. An entity is in one at most.
 *
 * <p>A set is a long: {@link #EMPTY}, its only entity's handle, or else its size beside the place
 * of a block in one shared array. A block is a header and then a binary heap, so adding and
 * removing take logarithmic time. Its length is a power of two, and a block that is given up is
 * used again. The heap holds handles with their halves swapped, which makes them order by index.
 */
final class EntitySets {
  static final long EMPTY = Handles.NONE;

  /** No handle's index has this bit. */
  private static final long IN_BLOCK = 1L << 31;

  private static final int SMALLEST_BLOCK = 4;

  /** Up to this length, a block is searched; in a longer one, each entity's position is kept. */
  private static final int SEARCHED_BLOCK = 16;

  /** Set in a header, beside the block's length, while its heap is in ascending order. */
  private static final long SORTED = 1L << 32;

  private long[] blocks = new long[SMALLEST_BLOCK];
  private int used = SMALLEST_BLOCK;

  /** By the logarithm of the length: the first free block, whose header is the next; or 0. */
  private final int[] free = new int[Integer.SIZE];

  /** By entity index. */
  private int[] positions = new int[0];

  private int highestIndex;

  static int size(long set) {
    return (set & IN_BLOCK) != 0 ? (int) (set >>> 32) : set == EMPTY ? 0 : 1;
  }

  private static int block(long set) {
    return (int) (set & (IN_BLOCK - 1));
  }

  private static long set(int block, int size) {
    return (long) size << 32 | IN_BLOCK | block;
  }

  private static long swap(long handle) {
    return Long.rotateLeft(handle, 32);
  }

  private int length(int block) {
    return (int) blocks[block];
  }

  /**
   * Brings a set's block, if it has one, into the cache, with no branch. The result means nothing.
   */
  long touch(long set) {
    return blocks[block(set) & (int) set >> 31];
  }

  /** The lowest handle, or none. */
  long first(long set) {
    return (set & IN_BLOCK) == 0 ? set : swap(blocks[block(set) + 1]);
  }

  /** Returns the set with one more entity. If memory runs out, the old set is still whole. */
  long add(long set, long entity) {
    highestIndex = Math.max(highestIndex, Handles.index(entity));
    if (set == EMPTY) {
      return entity;
    }
    int size = size(set);
    if (size + 1 >= SEARCHED_BLOCK || positions.length > 0) {
      coverPositions();
    }
    int block = block(set);
    if (size == 1) {
      block = allocate(SMALLEST_BLOCK);
      blocks[block + 1] = swap(set);
    } else if (size + 1 == length(block)) {
      block = lengthen(block, size);
    }
    blocks[block] &= ~SORTED;
    siftUp(block, size + 1, swap(entity));
    return set(block, size + 1);
  }

  private void coverPositions() {
    if (highestIndex >= positions.length) {
      positions = Arrays.copyOf(positions, Capacity.atLeast(highestIndex + 1));
    }
  }

  private int lengthen(int block, int size) {
    int longer = allocate(2 * length(block));
    for (int at = 1; at <= size; at++) {
      put(longer, at, blocks[block + at]);
    }
    release(block);
    return longer;
  }

  /** Returns the set without one of its entities. */
  long remove(long set, long entity) {
    int size = size(set);
    if (size == 1) {
      return EMPTY;
    }
    int block = block(set);
    if (size == 2) {
      long other = blocks[block + 1] ^ blocks[block + 2] ^ swap(entity);
      release(block);
      return swap(other);
    }
    int at = position(block, entity);
    if (at != size) {
      blocks[block] &= ~SORTED;
      long last = blocks[block + size];
      siftUp(block, siftDown(block, at, size - 1, last), last);
    }
    return set(block, size - 1);
  }

  private int position(int block, long entity) {
    if (length(block) > SEARCHED_BLOCK) {
      return positions[Handles.index(entity)];
    }
    int at = 1;
    while (blocks[block + at] != swap(entity)) {
      at++;
    }
    return at;
  }

  /** Moves the gap at a position down past every child that is lower than an item. */
  private int siftDown(int block, int gap, int size, long item) {
    int at = gap;
    for (int child = 2 * at; child <= size; child = 2 * at) {
      if (child < size && blocks[block + child + 1] < blocks[block + child]) {
        child++;
      }
      if (blocks[block + child] > item) {
        break;
      }
      put(block, at, blocks[block + child]);
      at = child;
    }
    return at;
  }

  /** Puts an item in a gap, or above it if its ancestors are higher. */
  private void siftUp(int block, int gap, long item) {
    int at = gap;
    for (; at > 1 && blocks[block + at / 2] > item; at /= 2) {
      put(block, at, blocks[block + at / 2]);
    }
    put(block, at, item);
  }

  private void put(int block, int at, long item) {
    blocks[block + at] = item;
    if (length(block) > SEARCHED_BLOCK) {
      positions[Handles.index(swap(item))] = at;
    }
  }

  /** The handles in order. Threads that only read may call it at once. */
  long[] toArray(long set) {
    int size = size(set);
    if (size < 2) {
      return size == 0 ? new long[0] : new long[] {set};
    }
    long[] items = size < SEARCHED_BLOCK ? sortedCopy(block(set), size) : sort(block(set), size);
    for (int at = 0; at < size; at++) {
      items[at] = swap(items[at]);
    }
    return items;
  }

  private long[] sortedCopy(int block, int size) {
    long[] items = Arrays.copyOfRange(blocks, block + 1, block + 1 + size);
    if ((blocks[block] & SORTED) == 0) {
      Arrays.sort(items);
    }
    return items;
  }

  // A sorted array is a heap too, with the same first item, so the order is kept for the next time.
  private synchronized long[] sort(int block, int size) {
    long[] items = sortedCopy(block, size);
    if ((blocks[block] & SORTED) == 0) {
      for (int at = 1; at < size; at++) {
        put(block, at + 1, items[at]);
      }
      blocks[block] |= SORTED;
    }
    return items;
  }

  private int allocate(int length) {
    int kind = Integer.numberOfTrailingZeros(length);
    int block = free[kind];
    if (block != 0) {
      free[kind] = (int) blocks[block];
    } else {
      int end = Math.addExact(used, length);
      if (end > blocks.length) {
        blocks = Arrays.copyOf(blocks, Capacity.atLeast(end));
      }
      block = used;
      used = end;
    }
    blocks[block] = length;
    return block;
  }

  private void release(int block) {
    int kind = Integer.numberOfTrailingZeros(length(block));
    blocks[block] = free[kind];
    free[kind] = block;
  }

  /** Forgets every set. */
  void clear() {
    used = SMALLEST_BLOCK;
    Arrays.fill(free, 0);
  }
}
