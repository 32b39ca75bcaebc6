package dev.weft.internal.query;

import dev.weft.Rng;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import java.util.Arrays;

/**
 * Sorts entities by a key, in linear time. Ties go by handle, so history never shows in the order.
 *
 * <p>It is a radix sort of the leading bits in which the keys differ. Entities that agree in those
 * are then sorted among themselves in the same way. A pass that gives the same keys as the last one
 * sorts nothing.
 */
public final class Sorter {
  private static final int POSITION_BITS = 29;
  private static final int POSITION_MASK = (1 << POSITION_BITS) - 1;
  private static final int WIDEST_DIGIT = 11;
  private static final int DIGITS = 3;
  private static final int FEW = 24;

  // In the order given. A key is held as bits that order like it.
  private long[] keys = new long[0];

  /**
   * The first keys, and those that break their ties. While keys are given, one is {@link #keys}.
   */
  private long[][] levels = {keys};

  private int lastLevel;
  private int sortedLastLevel;

  /** Each entity's handle and then its table above its row, so that one cache miss fetches both. */
  private long[] items = new long[0];

  private int size;

  // Each entry is some bits of a key, above its position in the order given.
  private long[] entries = new long[0];
  private long[] sorted = new long[0];
  private int[] counts = new int[0];

  /** How many entities are in order, or -1 if those given since are not the same. */
  private int sortedSize = -1;

  private boolean shuffled;

  public void begin() {
    shuffled = false;
    size = 0;
    lastLevel = 0;
    keys = levels[0];
  }

  /** Starts another pass over the same entities, whose keys break the ties of the earlier ones. */
  public void beginTieBreak() {
    size = 0;
    if (lastLevel + 1 == levels.length) {
      long[] more = new long[keys.length];
      levels = Arrays.copyOf(levels, levels.length + 1);
      levels[lastLevel + 1] = more;
    }
    keys = levels[++lastLevel];
  }

  public void add(long entity, int table, int row, double key) {
    long raw = Double.doubleToLongBits(key + 0.0);
    long bits = raw ^ ((raw >> 63) >>> 1);
    int at = size;
    if (at == keys.length) {
      grow();
    }
    if (at < sortedSize && (keys[at] != bits || items[2 * at] != entity)) {
      sortedSize = -1;
    }
    keys[at] = bits;
    items[2 * at] = entity;
    items[2 * at + 1] = (long) table << 32 | row;
    size = at + 1;
  }

  /** Adds an entity with no key, for an order that {@link #shuffle} will give. */
  public void add(long entity, int table, int row) {
    if (size == keys.length) {
      grow();
    }
    items[2 * size] = entity;
    items[2 * size++ + 1] = (long) table << 32 | row;
  }

  private void grow() {
    int capacity = Capacity.atLeast(size + 1);
    sortedSize = -1;
    entries = new long[capacity];
    sorted = new long[capacity];
    items = Arrays.copyOf(items, 2 * capacity);
    levels =
        Arrays.stream(levels).map(level -> Arrays.copyOf(level, capacity)).toArray(long[][]::new);
    keys = levels[lastLevel];
  }

  /** Puts the entities in a random order, in place of that of their keys. */
  public void shuffle(Rng rng) {
    shuffled = true;
    sortedSize = -1;
    long[] own = items;
    // All the draws come first, so that the cache misses of the swaps overlap.
    for (int at = size - 1; at > 0; at--) {
      entries[at] = rng.nextInt(at + 1);
    }
    for (int at = size - 1; at >= 0; at--) {
      int other = at == 0 ? 0 : 2 * (int) entries[at];
      long entity = own[other];
      long place = own[other + 1];
      own[other] = own[2 * at];
      own[other + 1] = own[2 * at + 1];
      own[2 * at] = entity;
      own[2 * at + 1] = place;
    }
  }

  /** Brings the order up to date, and returns whether it may have changed. */
  boolean finish() {
    if (shuffled) {
      return true;
    }
    if (sortedSize == size && sortedLastLevel == lastLevel) {
      return false;
    }
    keys = levels[0];
    sortedLastLevel = lastLevel;
    for (int at = 0; at < size; at++) {
      entries[at] = at;
    }
    sort(0, size);
    sortedSize = size;
    return true;
  }

  /** Lists the entities' places in order, and their handles for {@link #sorted}. */
  void list(int[] tables, int[] rows) {
    for (int at = 0; at < size; at++) {
      int item = 2 * (shuffled ? at : position(entries[at]));
      long place = items[item + 1];
      sorted[at] = items[item];
      tables[at] = (int) (place >>> 32);
      rows[at] = (int) place;
    }
  }

  /** Lists the rows in order, where all the entities are of one table. */
  public void listRows(int[] rows) {
    finish();
    for (int at = 0; at < size; at++) {
      rows[at] = (int) items[2 * position(entries[at]) + 1];
    }
  }

  private static int position(long entry) {
    return (int) entry & POSITION_MASK;
  }

  private void sort(int from, int to) {
    if (to - from <= FEW) {
      insertionSort(from, to);
      return;
    }
    int digit = Math.min(WIDEST_DIGIT, 31 - Integer.numberOfLeadingZeros(to - from));
    int bits = label(keys, 1, -1L, from, to, DIGITS * digit);
    for (int level = 1; bits == 0 && level <= lastLevel; level++) {
      bits = label(levels[level], 1, -1L, from, to, DIGITS * digit);
    }
    if (bits == 0) {
      bits = label(items, 2, 0xFFFFFFFFL, from, to, DIGITS * digit);
    }
    radixSort(from, to, digit, bits);
    long[] own = entries;
    for (int first = from, end; first < to; first = end) {
      end = first + 1;
      while (end < to && (own[end] ^ own[first]) >>> POSITION_BITS == 0) {
        end++;
      }
      if (end - first > 1) {
        sort(first, end);
      }
    }
  }

  /** Puts the leading bits in which the values differ in the entries, and returns how many. */
  private int label(long[] values, int step, long mask, int from, int to, int mostBits) {
    long[] own = entries;
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;
    for (int at = from; at < to; at++) {
      long value = values[step * position(own[at])] & mask;
      least = Math.min(least, value);
      greatest = Math.max(greatest, value);
    }
    int differing = Long.SIZE - Long.numberOfLeadingZeros(greatest - least);
    int dropped = Math.max(0, differing - mostBits);
    for (int at = from; at < to; at++) {
      int position = position(own[at]);
      own[at] = ((values[step * position] & mask) - least) >>> dropped << POSITION_BITS | position;
    }
    return differing - dropped;
  }

  // The array of sorted handles is filled only later, so it serves as the second buffer.
  private void radixSort(int from, int to, int digit, int bits) {
    if (counts.length < 1 << digit) {
      counts = new int[1 << digit];
    }
    long[] source = entries;
    long[] target = sorted;
    for (int shift = POSITION_BITS; shift < POSITION_BITS + bits; shift += digit) {
      distribute(source, target, from, to, shift, (1 << digit) - 1);
      long[] filled = target;
      target = source;
      source = filled;
    }
    if (source != entries) {
      System.arraycopy(source, from, entries, from, to - from);
    }
  }

  private void distribute(long[] source, long[] target, int from, int to, int shift, int mask) {
    int[] next = counts;
    Arrays.fill(next, 0, mask + 1, 0);
    for (int at = from; at < to; at++) {
      next[(int) (source[at] >>> shift) & mask]++;
    }
    for (int value = 0, start = from; value <= mask; value++) {
      int count = next[value];
      next[value] = start;
      start += count;
    }
    for (int at = from; at < to; at++) {
      long entry = source[at];
      target[next[(int) (entry >>> shift) & mask]++] = entry;
    }
  }

  private void insertionSort(int from, int to) {
    long[] own = entries;
    for (int next = from + 1; next < to; next++) {
      long entry = own[next];
      int at = next;
      for (; at > from && precedes(position(entry), position(own[at - 1])); at--) {
        own[at] = own[at - 1];
      }
      own[at] = entry;
    }
  }

  private boolean precedes(int one, int other) {
    return keys[one] != keys[other] ? keys[one] < keys[other] : winsTie(one, other);
  }

  private boolean winsTie(int one, int other) {
    for (int level = 1; level <= lastLevel; level++) {
      if (levels[level][one] != levels[level][other]) {
        return levels[level][one] < levels[level][other];
      }
    }
    return Handles.index(items[2 * one]) < Handles.index(items[2 * other]);
  }

  int size() {
    return size;
  }

  /** The handles in order, after {@link #list}. */
  public long[] sorted() {
    return sorted;
  }
}
