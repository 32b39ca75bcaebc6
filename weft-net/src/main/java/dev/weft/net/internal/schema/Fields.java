package dev.weft.net.internal.schema;

import dev.weft.net.internal.wire.Bits;
import java.util.Arrays;

/** The fields of one value as they are sent. Each is up to 32 bits, or else a string of bits. */
public final class Fields {
  public final int[] numbers;
  public final Bits[] strings;

  public Fields(int count) {
    numbers = new int[count];
    strings = new Bits[count];
    Arrays.fill(strings, Bits.EMPTY);
  }

  public Fields copy() {
    Fields copy = new Fields(numbers.length);
    System.arraycopy(numbers, 0, copy.numbers, 0, numbers.length);
    System.arraycopy(strings, 0, copy.strings, 0, strings.length);
    return copy;
  }
}
