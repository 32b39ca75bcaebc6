package dev.weft.benchmarks;

import dev.weft.benchmarks.workload.Script;
import dev.weft.benchmarks.workload.Workload;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One row's contenders, side by side in one JVM. In each round, each of them has one turn. */
final class Match {
  /** The fewest rounds whose median has a 95% interval. */
  static final int MIN_ROUNDS = 6;

  private static final long WINDOW = TimeUnit.MILLISECONDS.toNanos(300);
  private static final long IDLE_MILLIS = 10;
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(8);

  private final Map<Seat, Player> players = new LinkedHashMap<>();
  private final List<Seat> order;
  private final Random random = new Random();
  private final int rounds;
  private final long end;
  private int turn;

  /** Sets the worlds up, and warms them up. */
  Match(List<Seat> seats, Pace pace) {
    rounds = pace.rounds();
    order = new ArrayList<>(seats);
    // Which world lies where in the heap is left to chance, like the order of the turns.
    Collections.shuffle(order, random);
    order.forEach(seat -> players.put(seat, pace.player(seat)));
    // Compacts the objects, which is the best case for libraries that chase references.
    System.gc();
    warmUp(seats.get(0).row().group() == Workload.Group.LIVING ? Script.DURATION + 1 : 2);
    end = System.nanoTime() + pace.turnNanos() * rounds * seats.size() * 3 / 2;
  }

  /**
   * Plays until the JIT compiler has little left to do. A hundred systems need seconds where one
   * loop needs almost nothing, and a contender timed too early looks many times slower than it is.
   */
  private void warmUp(int leastRounds) {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    long giveUp = System.nanoTime() + PATIENCE;
    int played = 0;
    long compiling;
    do {
      long before = compiler.getTotalCompilationTime();
      long window = System.nanoTime();
      for (; System.nanoTime() - window < WINDOW; played++) {
        for (Player player : players.values()) {
          player.play();
          player.tidyUp();
        }
      }
      compiling = compiler.getTotalCompilationTime() - before;
    } while (played < leastRounds || (compiling > IDLE_MILLIS && System.nanoTime() - giveUp < 0));
  }

  /** Whose turn it is, or null at the end. A row with long operations has fewer rounds. */
  @Nullable Seat next() {
    if (turn % order.size() == 0) {
      int round = turn / order.size();
      if (round == rounds || (round >= MIN_ROUNDS && System.nanoTime() - end > 0)) {
        return null;
      }
      Collections.shuffle(order, random);
    }
    return order.get(turn++ % order.size());
  }

  Player player(Seat seat) {
    return Objects.requireNonNull(players.get(seat));
  }
}
