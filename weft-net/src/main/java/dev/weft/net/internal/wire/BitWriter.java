package dev.weft.net.internal.wire;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes bits, lowest first, into an array that it uses again. */
public final class BitWriter {
  long[] words = new long[8];
  private int size;

  public int size() {
    return size;
  }

  /** Drops the bits from a position on. */
  public void truncate(int newSize) {
    size = newSize;
    words[size >>> 6] &= ~(-1L << size);
  }

  /** Writes up to 64 bits. Those above the count must be 0. */
  public void write(long bits, int count) {
    int at = size >>> 6;
    if (at + 2 > words.length) {
      words = Arrays.copyOf(words, 2 * words.length);
    }
    words[at] |= bits << size;
    words[at + 1] = bits >>> 1 >>> ~size;
    size += count;
  }

  public void flag(boolean set) {
    write(set ? 1 : 0, 1);
  }

  /**
   * Writes a number that is not negative, in few bits if it is small: an exponential Golomb code.
   */
  public void number(long value) {
    int high = 63 - Long.numberOfLeadingZeros(value + 1);
    long rest = (value + 1) ^ (1L << high);
    if (high < Integer.SIZE) {
      write((rest << 1 | 1) << high, 2 * high + 1);
    } else {
      write(1L << high, high + 1);
      write(rest, high);
    }
  }

  public static int sizeOfNumber(long value) {
    return 127 - 2 * Long.numberOfLeadingZeros(value + 1);
  }

  /** Writes the size of some bits, and then them. */
  public void sized(Bits bits) {
    number(bits.size);
    for (int i = 0; i < bits.words.length; i++) {
      write(bits.words[i], Math.min(Long.SIZE, bits.size - Long.SIZE * i));
    }
  }

  /** What has been written, as {@code known} if that is the same, which makes no garbage. */
  public Bits toBits(@Nullable Bits known) {
    int length = (size + 63) >>> 6;
    boolean same = known != null && known.size == size;
    for (int i = 0; same && known != null && i < length; i++) {
      same = words[i] == known.words[i];
    }
    return same && known != null ? known : new Bits(Arrays.copyOf(words, length), size);
  }
}
