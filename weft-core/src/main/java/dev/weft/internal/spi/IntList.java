package dev.weft.internal.spi;

import dev.weft.internal.base.Capacity;

/** A growable list of ints. */
public final class IntList {
  private int[] items = new int[0];
  private int size;

  public void add(int item) {
    if (size == items.length) {
      items = Capacity.extended(items, size, 1);
    }
    items[size++] = item;
  }

  /** Adds the position of each set bit, counting from {@code first}. */
  public void addBits(int first, long bits) {
    int[] room = reserve(Long.bitCount(bits));
    int at = size;
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      room[at++] = first + Long.numberOfTrailingZeros(rest);
    }
    size = at;
  }

  /** Adds the numbers {@code [from, to)}. */
  public void addRange(int from, int to) {
    int[] room = reserve(to - from);
    int offset = size - from;
    for (int number = from; number < to; number++) {
      room[offset + number] = number;
    }
    size += to - from;
  }

  private int[] reserve(int more) {
    if (more > items.length - size) {
      items = Capacity.extended(items, size, more);
    }
    return items;
  }

  /** Drops the items from a position on. */
  public void truncate(int newSize) {
    size = newSize;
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
