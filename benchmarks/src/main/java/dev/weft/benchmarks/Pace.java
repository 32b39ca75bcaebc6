package dev.weft.benchmarks;

import dev.weft.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
    return row.group().hasLivingWorld() ? entities : row.entities();
  }

  /** How the living world differs from the usual one, or else nothing. */
  String world() {
    List<String> parts = new ArrayList<>();
    if (entities != Workload.MOVE.entities()) {
      parts.add(String.format(Locale.ROOT, "%,d entities", entities));
    }
    if (tables != Workload.TABLES) {
      parts.add(tables + (tables == 1 ? " table" : " tables"));
    }
    return String.join(" in ", parts);
  }

  /** There are many still rows, and half the rounds keep a run of everything short. */
  int rounds(Workload row) {
    return row.group() == Workload.Group.STILL ? Math.max(Match.MIN_ROUNDS, rounds / 2) : rounds;
  }

  long turnNanos() {
    return TimeUnit.MILLISECONDS.toNanos(millis);
  }

  Player player(Seat seat) {
    // The open page repeats its requests once a second, and shorter turns would mostly miss them.
    long turn = seat.row() == Workload.INSPECTOR_OPEN ? TimeUnit.SECONDS.toNanos(1) : turnNanos();
    boolean once = seat.row().group().needsSetUp();
    return new Player(
        Contenders.get(seat).setUp().trial(entities(seat.row()), tables), once ? 1 : turn);
  }
}
