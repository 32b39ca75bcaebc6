package dev.weft.internal.base;

import java.util.Arrays;

/** A growable list of ints. */
public final class IntList {
  private int[] items = new int[0];
  private int size;

  public void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, Capacity.atLeast(size + 1));
    }
    items[size++] = item;
  }

  /** Adds each index of {@code [from, to)} whose value is above a bound; none may be negative. */
  public void addIndexesAbove(int[] values, int from, int to, int bound) {
    if (size + to - from > items.length) {
      items = Arrays.copyOf(items, Capacity.atLeast(size + to - from));
    }
    int[] out = items;
    int count = size;
    for (int at = from; at < to; at++) {
      out[count] = at;
      count += (bound - values[at]) >>> 31;
    }
    size = count;
  }

  public int get(int at) {
    return items[at];
  }

  public void set(int at, int item) {
    items[at] = item;
  }

  public int pop() {
    return items[--size];
  }

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  /** The backing array, valid until the list next grows. */
  public int[] array() {
    return items;
  }
}
