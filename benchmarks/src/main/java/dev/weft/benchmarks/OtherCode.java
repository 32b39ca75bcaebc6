package dev.weft.benchmarks;

import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs other code before a row is measured. A game's JVM has seen many systems and types, so code
 * that they share cannot specialise on one.
 */
final class OtherCode {
  private OtherCode() {}

  /** The seats are all living, and rehearse every living row, or else rehearse the mixed frame. */
  static void run(List<Seat> seats) {
    boolean living = seats.get(0).row().group() == Workload.Group.LIVING;
    List<Trial> trials = new ArrayList<>();
    for (Workload row : living ? Workload.Group.LIVING.rows() : List.of(Workload.MIXED_FRAME)) {
      for (String library : seats.stream().map(Seat::library).distinct().toList()) {
        trials.add(Contenders.get(new Seat(row, library)).trial(living ? 5_000 : 500));
      }
    }
    // Frame by frame, so that no shared code is compiled before it has seen every row.
    for (int frame = 0; frame < (living ? 150 : 300); frame++) {
      trials.forEach(Trial::operate);
    }
  }
}
