package dev.weft.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random schedules must leave the same world, marks and events on any number of threads, and again
 * after a rollback.
 */
@Timeout(120)
class DeterminismTest {
  private static final int SEEDS = Integer.getInteger("weft.seeds", 40);
  private static final int[] THREADS = {2, 3, 8, 16};
  private static final int EARLY_FRAMES = 2;
  private static final int LATE_FRAMES = 3;

  private static List<Object> run(long seed, int threads, boolean rollsBack) {
    try (RandomGame game = new RandomGame(seed, threads)) {
      List<Object> trace = new ArrayList<>(game.play(EARLY_FRAMES));
      game.changeSchedule();
      if (rollsBack) {
        Snapshot snapshot = game.app.world().snapshot();
        game.play(1 + (int) (seed % LATE_FRAMES));
        game.app.world().restore(snapshot);
      }
      trace.addAll(game.play(LATE_FRAMES));
      return trace;
    }
  }

  static LongStream seeds() {
    return LongStream.range(0, SEEDS);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void randomSchedulesGiveTheSameWorldOnAnyNumberOfThreadsAndAfterARollback(long seed) {
    List<Object> alone = run(seed, 1, false);
    for (int threads : THREADS) {
      boolean rollsBack = threads == THREADS[(int) (seed / 4 % THREADS.length)];
      List<Object> shared = run(seed, threads, rollsBack);
      int differs = Arrays.mismatch(alone.toArray(), shared.toArray());
      assertThat(differs < 0 ? List.of() : List.of(line(alone, differs), line(shared, differs)))
          .as("first difference, seed %d on %d threads, rollback %s", seed, threads, rollsBack)
          .isEmpty();
    }
  }

  private static Object line(List<Object> trace, int at) {
    return at < trace.size() ? trace.get(at) : "the end";
  }
}
