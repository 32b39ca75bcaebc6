package dev.weft.internal.event;

import dev.weft.EventReader;

/** A reader that has something to do before each read of its position. */
public record PreparingReader<E>(ReadPosition<E> position, Runnable beforeRead)
    implements EventReader<E> {
  @Override
  public Iterable<E> read() {
    beforeRead.run();
    return position.read();
  }

  @Override
  public boolean isEmpty() {
    return position.isEmpty();
  }

  @Override
  public long missed() {
    return position.missed();
  }
}
