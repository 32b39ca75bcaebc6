package dev.weft.benchmarks.report;

import static dev.weft.benchmarks.workload.Entry.RAW;
import static dev.weft.benchmarks.workload.Entry.WEFT;

import dev.weft.benchmarks.workload.Workload;
import java.util.List;
import java.util.stream.Stream;

/** What one of Weft's contenders aims for: to be so many times as fast as the reference. */
record Target(Workload workload, String subject, String reference, double speed) {
  /** In place of a reference's name: the fastest peer on the row. */
  static final String BEST_PEER = "best peer";

  /** In place of a reference's name: the most that 24 bytes of data may take, for each entity. */
  static final String BUDGET = "56 B";

  static final double BUDGET_BYTES = 56;

  /** A change may take 1.5 times as long as the same change made plainly. */
  private static final double PLAINLY = 1 / 1.5;

  private static final String KOTLIN = "weft-kotlin";

  /** Kotlin may take 1.15 times as long as Java. */
  private static final double AS_IN_JAVA = 1 / 1.15;

  /** The geometric mean of the living rows, against the best peer of each. */
  static final double LIVING_MEAN = 2.5;

  /** No contender may take more than 1.1 times what it takes on the release. */
  static final double RELEASE = 1 / 1.1;

  static final List<Target> ALL =
      List.of(
          new Target(Workload.MOVE, WEFT, BEST_PEER, 10),
          new Target(Workload.BRANCH, WEFT, BEST_PEER, 1.2),
          new Target(Workload.FOLLOW, WEFT, BEST_PEER, 3),
          new Target(Workload.STATUS, WEFT, BEST_PEER, 0.75),
          new Target(Workload.SPARSE, WEFT, BEST_PEER, 2),
          new Target(Workload.TREE, WEFT, BEST_PEER, 4),
          new Target(Workload.TILES, WEFT, BEST_PEER, 6),
          new Target(Workload.SORTED, WEFT, BEST_PEER, 3),
          new Target(Workload.EVENTS, WEFT, BEST_PEER, 1),
          new Target(Workload.BY_HANDLE, WEFT, BEST_PEER, 1),
          new Target(Workload.OBJECTS, WEFT, BEST_PEER, 1.5),
          new Target(Workload.FOR_LOOP, WEFT, BEST_PEER, 1.5),
          new Target(Workload.BULLETS, WEFT, BEST_PEER, 2.5),
          new Target(Workload.MOVE, KOTLIN, WEFT, AS_IN_JAVA),
          new Target(Workload.MOVE, KOTLIN, "fleks", 1),
          new Target(Workload.BRANCH, KOTLIN, WEFT, AS_IN_JAVA),
          new Target(Workload.BRANCH, KOTLIN, "fleks", 1),
          new Target(Workload.FOLLOW, KOTLIN, WEFT, AS_IN_JAVA),
          new Target(Workload.FOLLOW, KOTLIN, "fleks", 1),
          new Target(Workload.ENTER_EXIT, WEFT, "artemis", 1),
          new Target(Workload.ENTER_EXIT, "weft-table", "artemis", 1),
          new Target(Workload.LINKS, WEFT, "artemis-hashmap", 1),
          new Target(Workload.RULES, "weft-observer", WEFT, PLAINLY),
          new Target(Workload.RULES, "weft-relationship", WEFT, PLAINLY),
          new Target(Workload.RULES, "weft-index", WEFT, PLAINLY),
          new Target(Workload.RULES, "weft-requires", WEFT, PLAINLY),
          new Target(Workload.EDITS, "weft-edit", WEFT, PLAINLY),
          new Target(Workload.EDITS, "weft-bundle", WEFT, PLAINLY),
          new Target(Workload.TWO_TYPES, "weft-alternating", WEFT, PLAINLY),
          new Target(Workload.TWO_SHAPES, "weft-alternating", WEFT, PLAINLY),
          new Target(Workload.SCHELLING_10K, WEFT, RAW, 1 / 1.3),
          new Target(Workload.SCHELLING_10K, WEFT, "mason", 3),
          new Target(Workload.SCHELLING_1M, WEFT, RAW, 1 / 1.3),
          new Target(Workload.SCHELLING_1M, WEFT, "mason", 3),
          new Target(Workload.WOLF_SHEEP_10K, WEFT, RAW, 1 / 1.3),
          new Target(Workload.WOLF_SHEEP_10K, WEFT, "mason", 3),
          new Target(Workload.WOLF_SHEEP_1M, WEFT, RAW, 1 / 1.3),
          new Target(Workload.WOLF_SHEEP_1M, WEFT, "mason", 3),
          new Target(Workload.FLOCKING_10K, WEFT, RAW, 1 / 1.3),
          new Target(Workload.FLOCKING_10K, WEFT, "mason", 3),
          new Target(Workload.FLOCKING_1M, WEFT, RAW, 1 / 1.3),
          new Target(Workload.FLOCKING_1M, WEFT, "mason", 3),
          new Target(Workload.REPLICATE, WEFT, "release-deltas", 20),
          new Target(Workload.REPLICATE, "weft-sets", "release-deltas", 20),
          new Target(Workload.REPLICATE, "weft-large-world", WEFT, 1 / 1.5),
          new Target(Workload.SHUFFLED, WEFT, RAW, 1 / 3.0),
          new Target(Workload.ITERATE_10K, WEFT, RAW, 1 / 1.15),
          new Target(Workload.ITERATE_10K, WEFT, BEST_PEER, 10),
          new Target(Workload.ITERATE_10K, "weft-foreach", RAW, 1 / 2.0),
          new Target(Workload.ITERATE_10K, "weft-for-loop", BEST_PEER, 1),
          new Target(Workload.ITERATE_10K, KOTLIN, WEFT, AS_IN_JAVA),
          new Target(Workload.ITERATE_10K, KOTLIN, "fleks", 1),
          new Target(Workload.ITERATE_10K, "weft-kotlin-views", "weft-views", AS_IN_JAVA),
          new Target(Workload.ITERATE_1M, WEFT, RAW, 1 / 1.15),
          new Target(Workload.ITERATE_1M, WEFT, BEST_PEER, 10),
          new Target(Workload.FRAGMENTED, WEFT, BEST_PEER, 2),
          new Target(Workload.INSERT, WEFT, BEST_PEER, 2),
          // Its archetypes make a batch; Fleks and Ashley only spawn one entity at a time.
          new Target(Workload.INSERT, "weft-batch", "artemis", 5),
          new Target(Workload.ADD_REMOVE, WEFT, BEST_PEER, 1 / 1.6),
          new Target(Workload.ADD_REMOVE, "weft-sparse", BEST_PEER, 1.5),
          new Target(Workload.RANDOM_GET, WEFT, BEST_PEER, 1),
          new Target(Workload.CHURN, WEFT, BEST_PEER, 2),
          new Target(Workload.FEW_SCATTERED, WEFT, RAW, 1),
          new Target(Workload.FEW_CLUSTERED, WEFT, RAW, 10),
          new Target(Workload.SCHEDULE, WEFT, BEST_PEER, 2),
          new Target(Workload.MIXED_FRAME, WEFT, BEST_PEER, 5),
          new Target(Workload.HEAVY_COMPUTE, "weft-2-threads", WEFT, 1.7),
          new Target(Workload.HEAVY_COMPUTE, "weft-2-systems", WEFT, 1.7),
          new Target(Workload.SCHEDULE, "weft-2-threads", WEFT, 1 / 1.1),
          new Target(Workload.PROPAGATE_10K, WEFT, RAW, 1 / 3.0),
          new Target(Workload.PROPAGATE_100K, WEFT, RAW, 1 / 3.0),
          new Target(Workload.INDEX_LOOKUP_10K, WEFT, RAW, 1),
          new Target(Workload.INDEX_LOOKUP_100K, WEFT, RAW, 1),
          new Target(Workload.INSPECTOR_IDLE, "weft-inspected", WEFT, 1 / 1.01),
          new Target(Workload.INSPECTOR_OPEN, "weft-inspected", WEFT, 1 / 1.05),
          new Target(Workload.ROLLBACK, WEFT, RAW, 1 / 2.0),
          new Target(Workload.SAVE_LOAD_1M, WEFT, RAW, 1 / 3.0),
          new Target(Workload.MEMORY, WEFT, BUDGET, 1),
          new Target(Workload.MEMORY_WORST, WEFT, BUDGET, 1),
          new Target(Workload.MEMORY_WORST, "weft-distinct-ticks", BUDGET, 1));

  /** What a contender is compared with: its targets' references or, with no target, raw arrays. */
  static List<String> references(Workload workload, String subject) {
    List<String> references =
        ALL.stream()
            .filter(t -> t.workload == workload && t.subject.equals(subject))
            .map(Target::reference)
            .toList();
    // The bare loop shows the limit of replication, beside its target.
    boolean withRaw =
        references.isEmpty() || (workload == Workload.REPLICATE && subject.equals(WEFT));
    return withRaw ? Stream.concat(references.stream(), Stream.of(RAW)).toList() : references;
  }
}
