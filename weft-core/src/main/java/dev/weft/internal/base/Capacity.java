package dev.weft.internal.base;

import java.lang.reflect.Array;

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

  /**
   * A longer copy of an array, with room for so many more than the elements in use.
   *
   * <p>It is too long for the JIT to inline where it seldom runs. That keeps the compiled code of a
   * list's {@code add} small enough to be inlined in its turn.
   */
  @SuppressWarnings("unchecked")
  public static <A> A extended(A array, int used, int more) {
    int length = atLeast(Math.addExact(used, more));
    A longer = (A) Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, longer, 0, Math.min(used, Array.getLength(array)));
    return longer;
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
