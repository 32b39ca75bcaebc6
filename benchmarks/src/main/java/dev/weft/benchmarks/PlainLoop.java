package dev.weft.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs one contender on one row in this JVM, for a profiler, and prints its pace each second. */
final class PlainLoop {
  private PlainLoop() {}

  static void run(Seat seat, Pace pace, int seconds) {
    OtherCode.runFor(List.of(seat));
    Player player = pace.player(seat);
    System.gc();
    for (int second = 0; second < seconds; second++) {
      long start = System.nanoTime();
      long operations = 0;
      long garbage = 0;
      while (System.nanoTime() - start < TimeUnit.SECONDS.toNanos(1)) {
        operations += player.operations();
        garbage += player.play();
        player.tidyUp();
      }
      double micros = (System.nanoTime() - start) / 1e3 / operations;
      System.out.printf(
          "%s %s: %,.1f us, %,d B%n",
          seat.row().label(), seat.contender(), micros, garbage / operations);
    }
  }
}
