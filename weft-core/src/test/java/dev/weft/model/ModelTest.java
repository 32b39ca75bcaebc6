package dev.weft.model;

import org.junit.jupiter.api.Test;

/**
 * Runs random operations on a world and on a model of maps, and compares them after each.
 *
 * <p>{@code -Dweft.soak=N} sets how many operations to run, and {@code -Dweft.seed=N} the seed of
 * the first episode.
 */
class ModelTest {
  private static final int EPISODE_LENGTH = 500;

  @Test
  void aWorldAgreesWithItsModelAfterEveryRandomOperation() {
    long seed = Long.getLong("weft.seed", 1);
    for (long left = Long.getLong("weft.soak", 15_000); left > 0; left -= EPISODE_LENGTH) {
      run(seed++, Math.min(left, EPISODE_LENGTH));
    }
  }

  private static void run(long seed, long length) {
    Episode episode = new Episode(seed);
    Operations operations = new Operations(episode);
    Comparison comparison = new Comparison(episode);
    for (int step = 0; step < length; step++) {
      Operations.Operation operation = step < length - 1 ? operations.next() : operations.last();
      try {
        operation.action().run();
        episode.conclude();
        comparison.check();
      } catch (AssertionError | RuntimeException failure) {
        throw new AssertionError(
            "Step " + step + " (" + operation.name() + ") fails with -Dweft.seed=" + seed, failure);
      }
    }
  }
}
