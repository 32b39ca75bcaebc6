package dev.weft.internal.base;

/** How arrays grow. */
public final class Capacity {
  private static final int DOUBLING_ENDS = 1 << 17;

  // An array of exactly a power of two spills, by its header, into one more G1 region, and equal
  // power-of-two arrays compete for the same cache sets. This much also keeps a column's
  // neighbouring arrays equally aligned, and far enough apart within a page that a load from one is
  // not mistaken for a recent store to another, which cost a vector loop up to a third.
  private static final int HEADROOM = 148;

  private Capacity() {}

  /** The size for an array that must hold {@code size}: exactly that, if it more than doubles. */
  public static int grown(int capacity, int size) {
    return size > 512 && size / 2 > capacity ? size : atLeast(size);
  }

  /** The first step that holds {@code size}. Steps double, and later grow by a quarter at most. */
  public static int atLeast(int size) {
    if (size <= 512) {
      return size <= 4 ? 4 : Integer.highestOneBit(size - 1) << 1;
    }
    int padded = size + HEADROOM;
    int floor = Integer.highestOneBit(padded - 1);
    int step = floor < DOUBLING_ENDS ? floor : floor / 4;
    return (int) ((padded + (long) step - 1) / step * step - HEADROOM);
  }
}
