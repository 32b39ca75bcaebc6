package dev.weft.net.internal.send;

import dev.weft.internal.spi.IntList;
import java.util.Arrays;

/** A set of small numbers, as bits. Unlike the JDK's, it shows its words to the hot loops. */
final class SlotSet {
  long[] words = new long[0];

  /** Makes room for the numbers below a bound. */
  void cover(int bound) {
    if (words.length <= bound >>> 6) {
      words = Arrays.copyOf(words, (bound >>> 6) + (bound >>> 8) + 1);
    }
  }

  void add(int number) {
    words[number >>> 6] |= 1L << number;
  }

  /** Removes a number, and returns whether it was there. */
  boolean remove(int number) {
    long before = words[number >>> 6];
    words[number >>> 6] = before & ~(1L << number);
    return (before >>> number & 1) != 0;
  }

  /** The least number from one on, or -1. */
  int next(int from) {
    long mask = -1L << from;
    for (int word = from >>> 6; word < words.length; word++, mask = -1L) {
      if ((words[word] & mask) != 0) {
        return word << 6 | Long.numberOfTrailingZeros(words[word] & mask);
      }
    }
    return -1;
  }

  /** Lists the numbers, ascending, and empties the set. */
  void moveTo(IntList list) {
    list.clear();
    for (int word = 0; word < words.length; word++) {
      for (long bits = words[word]; bits != 0; bits &= bits - 1) {
        list.add(word << 6 | Long.numberOfTrailingZeros(bits));
      }
      words[word] = 0;
    }
  }

  void clear() {
    Arrays.fill(words, 0);
  }
}
