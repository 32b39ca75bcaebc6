package dev.weft.net.internal.send;

import java.util.Arrays;

/** A list of ints that is used again and again. */
final class Ints {
  int[] items = new int[8];
  int size;

  void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }
}
