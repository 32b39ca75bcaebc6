package dev.weft.benchmarks.workload;

import java.util.function.Consumer;

/**
 * One contender's world, set up for one workload. A timed operation is {@code run} and then {@code
 * undo}. They are apart so that a test can see the data between an add and its remove.
 *
 * @param disturb for tests only: does position += velocity after a snapshot or a save, so that a
 *     restore that does nothing shows
 * @param discard frees the worlds that inserts made, untimed
 * @param contents adds all the data to a digest
 */
public record Trial(
    Runnable run, Runnable undo, Runnable disturb, Runnable discard, Consumer<Digest> contents) {

  public static Trial of(Runnable run, Consumer<Digest> contents) {
    return new Trial(run, () -> {}, () -> {}, () -> {}, contents);
  }

  public Trial undoneBy(Runnable action) {
    return new Trial(run, action, disturb, discard, contents);
  }

  public Trial disturbedBy(Runnable action) {
    return new Trial(run, undo, action, discard, contents);
  }

  public Trial discardedBy(Runnable action) {
    return new Trial(run, undo, disturb, action, contents);
  }

  public Trial alsoHolding(Consumer<Digest> more) {
    return new Trial(run, undo, disturb, discard, contents.andThen(more));
  }

  public void operate() {
    run.run();
    undo.run();
  }

  public long digest() {
    Digest digest = new Digest();
    contents.accept(digest);
    return digest.value();
  }
}
