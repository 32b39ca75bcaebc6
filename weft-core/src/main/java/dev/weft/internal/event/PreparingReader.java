package dev.weft.internal.event;

import dev.weft.EventReader;

/** A reader that has something to do before each read of its cursor. */
public abstract class PreparingReader<E> implements EventReader<E> {
  final ReadPosition<E> cursor;

  protected PreparingReader(ReadPosition<E> cursor) {
    this.cursor = cursor;
  }

  protected abstract void beforeRead();

  @Override
  public final Iterable<E> read() {
    beforeRead();
    return cursor.read();
  }

  @Override
  public final boolean isEmpty() {
    return cursor.isEmpty();
  }

  @Override
  public final long missed() {
    return cursor.missed();
  }
}
