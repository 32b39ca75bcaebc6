package dev.weft.benchmarks;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Script;
import dev.weft.benchmarks.workload.Workload;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import javax.management.JMException;
import javax.management.ObjectName;
import org.jspecify.annotations.Nullable;

/** One row's contenders, side by side in one JVM. In each round, each of them has one turn. */
final class Match {
  /** The fewest rounds whose median has a 95% interval. */
  static final int MIN_ROUNDS = 6;

  private static final long WINDOW = TimeUnit.MILLISECONDS.toNanos(300);
  private static final long IDLE_MILLIS = 10;
  private static final long PATIENCE_EACH = TimeUnit.SECONDS.toNanos(3);

  private final Map<Seat, Player> players = new LinkedHashMap<>();
  private final List<Seat> order;
  private final Random random = new Random();
  private final int rounds;
  private final long end;
  private int round;
  private Iterator<Seat> waiting = Collections.emptyIterator();

  /** Sets the worlds up, and warms them up. */
  Match(List<Seat> seats, Pace pace) {
    rounds = pace.rounds(seats.get(0).row());
    order = new ArrayList<>(seats);
    // Which world lies where in the heap is left to chance, like the order of the turns.
    Collections.shuffle(order, random);
    order.forEach(seat -> players.put(seat, pace.player(seat)));
    // Compacts the objects, which is the best case for libraries that chase references.
    System.gc();
    warmUp(leastWarmUpRounds(seats.get(0).row()));
    end = System.nanoTime() + pace.turnNanos() * rounds * seats.size() * 3 / 2;
  }

  private static int leastWarmUpRounds(Workload row) {
    // Each of a hundred small loops is entered once in an operation, so the compiler is idle for a
    // while before they count as hot.
    if (row == Workload.SCHEDULE) {
      return 100;
    }
    return row.group().hasLivingWorld() ? Script.DURATION + 1 : 1;
  }

  /**
   * Plays until the JIT compiler has little left to do. A hundred systems need seconds where one
   * loop needs almost nothing, and a contender timed too early looks many times slower than it is.
   */
  private void warmUp(int leastRounds) {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    long giveUp = System.nanoTime() + PATIENCE_EACH * players.size();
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
    } while (played < leastRounds
        || ((compiling > IDLE_MILLIS || isCompiling()) && System.nanoTime() - giveUp < 0));
  }

  /** The compiler's time counts only finished methods, and a large one can take a whole window. */
  private static boolean isCompiling() {
    try {
      Object queues =
          ManagementFactory.getPlatformMBeanServer()
              .invoke(
                  new ObjectName("com.sun.management:type=DiagnosticCommand"),
                  "compilerQueue",
                  new Object[0],
                  new String[0]);
      return queues.toString().contains("::");
    } catch (JMException e) {
      throw new IllegalStateException("This JVM does not say what it is compiling.", e);
    }
  }

  /** Whose turn it is, or null at the end. A row with long operations has fewer rounds. */
  @Nullable Seat next() {
    if (!waiting.hasNext()) {
      if (round == rounds || (round >= MIN_ROUNDS && System.nanoTime() - end > 0)) {
        return null;
      }
      if (round++ == MIN_ROUNDS) {
        dismissSlowPeers();
      }
      Collections.shuffle(order, random);
      waiting = order.iterator();
    }
    return waiting.next();
  }

  /** A peer that takes twice as long as another cannot be the best, and would use up the time. */
  private void dismissSlowPeers() {
    List<Seat> peers = order.stream().filter(seat -> Entry.isPeer(seat.contender())).toList();
    long best = peers.stream().mapToLong(seat -> player(seat).leastNanosEach()).min().orElse(0);
    order.removeIf(seat -> peers.contains(seat) && player(seat).leastNanosEach() > 2 * best);
  }

  Player player(Seat seat) {
    return Objects.requireNonNull(players.get(seat));
  }
}
