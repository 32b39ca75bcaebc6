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

  /** Adds the position of each set bit, counting from {@code first}. */
  public void addBits(int first, int bits) {
    for (int rest = bits; rest != 0; rest &= rest - 1) {
      add(first + Integer.numberOfTrailingZeros(rest));
    }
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
