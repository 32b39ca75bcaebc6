package dev.weft.benchmarks;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import dev.weft.benchmarks.workload.Workload.Group;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Small worlds that run before any row is measured. A game's JVM has seen many systems and types,
 * so code that they share cannot specialise on one.
 */
final class OtherCode {
  private final Map<Seat, Trial> trials = new LinkedHashMap<>();

  private OtherCode() {}

  /** For a still row each library runs the mixed frame, and otherwise every living row. */
  static OtherCode runFor(List<Seat> seats) {
    OtherCode code = new OtherCode();
    Group group = seats.get(0).row().group();
    boolean still = group == Group.STILL;
    for (Workload row : still ? List.of(Workload.MIXED_FRAME) : Group.LIVING.rows()) {
      for (Seat seat : seats) {
        // On rows with a set-up, the other contenders share no code with any living row.
        code.add(
            new Seat(row, group.needsSetUp() ? Entry.WEFT : seat.library()), still ? 500 : 5_000);
      }
    }
    if (group == Group.CHANGES || group == Group.TRACKING) {
      seats.forEach(seat -> code.add(seat, group == Group.CHANGES ? 100 : 5_000));
    }
    // Frame by frame, so that no shared code is compiled before it has seen every row.
    for (int frame = 0; frame < (still ? 300 : 150); frame++) {
      code.trials.values().forEach(Trial::operate);
    }
    return code;
  }

  private void add(Seat seat, int entities) {
    trials.computeIfAbsent(seat, absent -> Contenders.get(seat).trial(entities));
  }

  /**
   * Fails if two contenders' worlds differ. It covers what the tests cannot: the release, and Weft
   * without assertions. Call it last, since it would sway how later code is compiled.
   */
  void compare() {
    Map<Workload, Long> digests = new EnumMap<>(Workload.class);
    trials.forEach(
        (seat, trial) -> {
          long digest = trial.digest();
          if (digests.computeIfAbsent(seat.row(), row -> digest) != digest) {
            throw new IllegalStateException(
                seat.contender()
                    + " ends "
                    + seat.row().label()
                    + " with other data than the first contender");
          }
        });
  }
}
