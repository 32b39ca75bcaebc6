package dev.weft.benchmarks;

import dev.weft.benchmarks.workload.Workload;
import java.util.concurrent.TimeUnit;

/**
 * How much a fork does on each row.
 *
 * @param entities the size of a living world
 * @param tables the tables of a living world
 * @param millis the length of a turn
 */
record Pace(int entities, int tables, int rounds, int millis) {
  int entities(Workload row) {
    return row.group() == Workload.Group.LIVING ? entities : row.entities();
  }

  long turnNanos() {
    return TimeUnit.MILLISECONDS.toNanos(millis);
  }

  Player player(Seat seat) {
    return new Player(
        Contenders.get(seat).setUp().trial(entities(seat.row()), tables), turnNanos());
  }
}
