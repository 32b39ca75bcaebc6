package dev.weft.examples.roguelike.model;

import dev.weft.Component;
import dev.weft.Storage;

/** The components of {@link Status}. They come and go often, so they are sparse. */
public final class Conditions {
  private Conditions() {}

  /** A condition that wears off. */
  public interface Timed {
    int turns();
  }

  @Component(storage = Storage.SPARSE)
  public record Confused(int turns) implements Timed {}

  @Component(storage = Storage.SPARSE)
  public record Blind(int turns) implements Timed {}

  @Component(storage = Storage.SPARSE)
  public record Paralysed(int turns) implements Timed {}

  @Component(storage = Storage.SPARSE)
  public record Hasted(int turns) implements Timed {}

  @Component(storage = Storage.SPARSE)
  public record Asleep(int turns) implements Timed {}

  @Component(storage = Storage.SPARSE)
  public record Poisoned(int turns) implements Timed {}
}
