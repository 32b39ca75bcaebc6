package dev.weft.internal.base;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A list of references that is filled and emptied frame after frame.
 *
 * <p>Under the G1 collector, each store into an array that has outlived a collection ends in a
 * memory fence, which stops the caller's cache misses from overlapping. So a buffer that takes many
 * references is replaced now and then. That costs an eighth of a byte of garbage for each.
 */
public final class ObjectBuffer {
  private static final int MANY = 1024;
  private static final int FILLS_BEFORE_RENEWAL = 32;

  private @Nullable Object[] items = new Object[0];
  private int size;
  private long passedThrough;

  public int size() {
    return size;
  }

  /** The backing array, valid until the list next grows or shrinks. */
  public @Nullable Object[] array() {
    return items;
  }

  public void add(Object item) {
    reserve(1);
    addReserved(item);
  }

  /** As {@link #add}, where {@link #reserve} has made the room. */
  public void addReserved(Object item) {
    items[size++] = item;
  }

  /** Adds the first so many items of an array. */
  public void addAll(@Nullable Object[] more, int count) {
    reserve(count);
    System.arraycopy(more, 0, items, size, count);
    size += count;
  }

  public void reserve(int more) {
    if (more > items.length - size) {
      items = Capacity.extended(items, size, more);
    }
  }

  /** Removes so many items from the front. */
  public void dropFirst(int count) {
    size -= count;
    passedThrough += count < MANY ? 0 : count;
    if (size == 0 && count >= MANY && passedThrough > (long) FILLS_BEFORE_RENEWAL * items.length) {
      passedThrough = 0;
      items = new Object[items.length];
    } else {
      System.arraycopy(items, count, items, 0, size);
      Arrays.fill(items, size, size + count, null);
    }
  }

  public void clear() {
    if (size > 0) {
      dropFirst(size);
    }
  }
}
