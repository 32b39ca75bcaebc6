package dev.weft.internal.base;

import java.util.Arrays;

/** A growable list of longs, mostly entity handles. */
public final class LongList {
  private long[] items = new long[0];
  private int size;

  public void add(long item) {
    if (size == items.length) {
      items = Capacity.extended(items, size, 1);
    }
    items[size++] = item;
  }

  public long get(int at) {
    return items[at];
  }

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  public long[] toArray() {
    return Arrays.copyOf(items, size);
  }
}
