package dev.weft.net.internal.wire;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A string of bits that never changes. */
public final class Bits {
  public static final Bits EMPTY = new Bits(new long[0], 0);

  /** The bits past the size are 0. */
  final long[] words;

  public final int size;

  Bits(long[] words, int size) {
    this.words = words;
    this.size = size;
  }

  public BitReader reader() {
    return new BitReader(words, size);
  }

  /** How many bits {@link BitWriter#sized} writes for it. */
  public int sizeOnWire() {
    return BitWriter.sizeOfNumber(size) + size;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bits bits && size == bits.size && Arrays.equals(words, bits.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }
}
