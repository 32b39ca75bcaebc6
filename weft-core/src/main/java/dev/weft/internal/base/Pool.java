package dev.weft.internal.base;

import java.util.ArrayDeque;
import java.util.function.Supplier;

/** Spare scratch objects for work that may nest. For one thread at a time. */
public final class Pool<T> {
  private final Supplier<T> factory;
  private final ArrayDeque<T> spare = new ArrayDeque<>(2);

  public Pool(Supplier<T> factory) {
    this.factory = factory;
  }

  public T take() {
    T item = spare.pollLast();
    return item == null ? factory.get() : item;
  }

  public void give(T item) {
    spare.addLast(item);
  }
}
