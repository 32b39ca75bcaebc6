package dev.weft.internal.query;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.Handles;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Keeps entities sorted by key from one pass to the next. Only those that are new or have a new key
 * are sorted, and then merged with the rest. Ties go by handle, so history never shows in the
 * order.
 */
public final class Sorter {
  // Entries are pairs of longs: the key, as bits that order like it, and the handle.
  private long[] sorted = new long[0];
  private long[] fresh = new long[0];
  private long[] scratch = new long[0];
  private int size;
  private int freshSize;
  private int keptCount;
  private final BitSet kept = new BitSet();

  // By entity index: where it was last put. A stale entry fails the comparison in add.
  private int[] positions = new int[0];

  public void begin() {
    kept.clear();
    keptCount = 0;
    freshSize = 0;
  }

  public void add(long entity, double key) {
    long raw = Double.doubleToLongBits(key + 0.0);
    long bits = raw ^ ((raw >> 63) >>> 1);
    int index = Handles.index(entity);
    if (index >= positions.length) {
      positions = Arrays.copyOf(positions, Capacity.atLeast(index + 1));
    }
    int at = positions[index];
    if (at < size && sorted[2 * at] == bits && sorted[2 * at + 1] == entity) {
      kept.set(at);
      keptCount++;
    } else {
      fresh = room(fresh, freshSize + 1);
      fresh[2 * freshSize] = bits;
      fresh[2 * freshSize++ + 1] = entity;
    }
  }

  /** Brings the order up to date, and returns whether it may have changed. */
  boolean finish() {
    if (freshSize == 0 && keptCount == size) {
      return false;
    }
    sortFresh();
    int count = 0;
    for (int at = kept.nextSetBit(0); at >= 0; at = kept.nextSetBit(at + 1)) {
      sorted[2 * count] = sorted[2 * at];
      sorted[2 * count++ + 1] = sorted[2 * at + 1];
    }
    size = count + freshSize;
    scratch = room(scratch, size);
    merge(sorted, 0, count, fresh, 0, freshSize, scratch, 0);
    long[] merged = scratch;
    scratch = sorted;
    sorted = merged;
    for (int at = 0; at < size; at++) {
      positions[Handles.index(get(at))] = at;
    }
    return true;
  }

  // The JDK has no sort for pairs of primitives that makes no garbage.
  private void sortFresh() {
    scratch = room(scratch, freshSize);
    for (int width = 1; width < freshSize; width *= 2) {
      for (int from = 0; from < freshSize; from += 2 * width) {
        int middle = Math.min(from + width, freshSize);
        merge(
            fresh, from, middle, fresh, middle, Math.min(middle + width, freshSize), scratch, from);
      }
      long[] merged = scratch;
      scratch = fresh;
      fresh = merged;
    }
  }

  private static void merge(
      long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo, long[] out, int outFrom) {
    int i = 2 * aFrom;
    int j = 2 * bFrom;
    int k = 2 * outFrom;
    for (; i < 2 * aTo && j < 2 * bTo; k += 2) {
      if (a[i] < b[j] || (a[i] == b[j] && Handles.index(a[i + 1]) < Handles.index(b[j + 1]))) {
        out[k] = a[i++];
        out[k + 1] = a[i++];
      } else {
        out[k] = b[j++];
        out[k + 1] = b[j++];
      }
    }
    System.arraycopy(a, i, out, k, 2 * aTo - i);
    System.arraycopy(b, j, out, k + 2 * aTo - i, 2 * bTo - j);
  }

  private static long[] room(long[] pairs, int count) {
    return pairs.length >= 2 * count ? pairs : Arrays.copyOf(pairs, 2 * Capacity.atLeast(count));
  }

  int size() {
    return size;
  }

  long get(int at) {
    return sorted[2 * at + 1];
  }
}
