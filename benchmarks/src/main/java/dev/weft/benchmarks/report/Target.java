package dev.weft.benchmarks.report;

import static dev.weft.benchmarks.report.Measurement.figure;
import static dev.weft.benchmarks.report.Results.BEST_PEER;
import static dev.weft.benchmarks.workload.Entry.RAW;
import static dev.weft.benchmarks.workload.Entry.WEFT;

import dev.weft.benchmarks.workload.Workload;
import java.util.List;
import java.util.Optional;

/** What one of Weft's contenders aims for: its figure over the reference's is at most the limit. */
record Target(Workload workload, String subject, String reference, double limit) {
  /** In place of a reference: the limit is on the figure itself. */
  private static final String NONE = "-";

  static final List<Target> ALL =
      List.of(
          new Target(Workload.ITERATE_10K, WEFT, RAW, 1.15),
          new Target(Workload.ITERATE_10K, WEFT, BEST_PEER, 1 / 10.0),
          new Target(Workload.ITERATE_10K, "weft-foreach", RAW, 2),
          new Target(Workload.ITERATE_10K, "weft-for-loop", BEST_PEER, 1),
          new Target(Workload.ITERATE_1M, WEFT, RAW, 1.15),
          new Target(Workload.ITERATE_1M, WEFT, BEST_PEER, 1 / 10.0),
          new Target(Workload.FRAGMENTED, WEFT, BEST_PEER, 1 / 2.0),
          new Target(Workload.INSERT, WEFT, BEST_PEER, 1 / 2.0),
          new Target(Workload.INSERT, "weft-batch", BEST_PEER, 1 / 5.0),
          new Target(Workload.ADD_REMOVE, WEFT, BEST_PEER, 1.6),
          new Target(Workload.ADD_REMOVE, "weft-sparse", BEST_PEER, 1 / 1.5),
          new Target(Workload.RANDOM_GET, WEFT, BEST_PEER, 1),
          new Target(Workload.CHURN, WEFT, BEST_PEER, 1 / 2.0),
          new Target(Workload.FEW_SCATTERED, WEFT, RAW, 1),
          new Target(Workload.FEW_CLUSTERED, WEFT, RAW, 1 / 10.0),
          new Target(Workload.SCHEDULE, WEFT, BEST_PEER, 1 / 2.0),
          new Target(Workload.MIXED_FRAME, WEFT, BEST_PEER, 1 / 5.0),
          new Target(Workload.HEAVY_COMPUTE, "weft-2-threads", WEFT, 1 / 1.7),
          new Target(Workload.HEAVY_COMPUTE, "weft-2-systems", WEFT, 1 / 1.7),
          new Target(Workload.SCHEDULE, "weft-2-threads", WEFT, 1.1),
          new Target(Workload.PROPAGATE_10K, WEFT, RAW, 3),
          new Target(Workload.PROPAGATE_100K, WEFT, RAW, 3),
          new Target(Workload.INDEX_LOOKUP_10K, WEFT, RAW, 1),
          new Target(Workload.INDEX_LOOKUP_100K, WEFT, RAW, 1),
          new Target(Workload.MIXED_FRAME, "weft-inspector-idle", WEFT, 1.01),
          new Target(Workload.MIXED_FRAME, "weft-inspector-open", WEFT, 1.05),
          new Target(Workload.ROLLBACK, WEFT, RAW, 2),
          new Target(Workload.SAVE_LOAD_1M, WEFT, RAW, 3),
          new Target(Workload.MEMORY, WEFT, NONE, 56));

  /** The cells of this target's line: row, contender, against, result, target and verdict. */
  List<String> cells(Results results) {
    Optional<Measurement> own = results.find(workload, subject);
    Optional<Measurement> other = results.find(workload, reference);
    Optional<Double> ratio =
        reference.equals(NONE)
            ? own.map(Measurement::value)
            : own.flatMap(a -> other.map(b -> a.value() / b.value()));
    return List.of(
        workload.label(),
        subject,
        other.map(Measurement::contender).orElse(reference),
        ratio.map(this::words).orElse("-"),
        words(limit),
        ratio.map(r -> r <= limit ? "met" : "MISSED").orElse("not measured"));
  }

  private String words(double ratio) {
    if (reference.equals(NONE)) {
      return figure(ratio) + " B/entity";
    }
    return ratio < 1 ? figure(1 / ratio) + "x as fast" : figure(ratio) + "x the time";
  }
}
