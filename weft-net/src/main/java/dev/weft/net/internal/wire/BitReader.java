package dev.weft.net.internal.wire;

/** Reads what a {@link BitWriter} wrote. Reading past the end is {@link Malformed}. */
public final class BitReader {
  private final long[] words;
  private int size;
  private int position;

  BitReader(long[] words, int size) {
    this.words = words;
    this.size = size;
  }

  void restart(int newSize) {
    size = newSize;
    position = 0;
  }

  public int remaining() {
    return size - position;
  }

  /** Reads up to 64 bits. */
  public long read(int count) {
    Malformed.unless(count <= remaining());
    if (count == 0) {
      return 0;
    }
    long bits = words[position >>> 6] >>> position;
    if ((position & 63) + count > Long.SIZE) {
      bits |= words[(position >>> 6) + 1] << -position;
    }
    position += count;
    return bits & (-1L >>> -count);
  }

  public boolean flag() {
    return read(1) != 0;
  }

  /** Reads a number, which is below 2 to the 62. */
  public long number() {
    int high = 0;
    while (!flag()) {
      Malformed.unless(++high < 62);
    }
    return (1L << high | read(high)) - 1;
  }

  /** Reads a number that must be below a bound. */
  public int numberBelow(int bound) {
    long value = number();
    Malformed.unless(value < bound);
    return (int) value;
  }

  /** Reads how many items follow. Each takes a bit or more, which bounds what they can allocate. */
  public int count() {
    int count = numberBelow(Integer.MAX_VALUE);
    Malformed.unless(count <= remaining());
    return count;
  }

  /** Reads what {@link BitWriter#sized} wrote. */
  public Bits sized() {
    int count = count();
    long[] copy = new long[(count + 63) >>> 6];
    for (int i = 0; i < copy.length; i++) {
      copy[i] = read(Math.min(Long.SIZE, count - Long.SIZE * i));
    }
    return new Bits(copy, count);
  }

  /** Fails unless all has been read, but for the zeros that fill the last byte of a packet. */
  public void end() {
    Malformed.unless(remaining() < Byte.SIZE && read(remaining()) == 0);
  }
}
