package dev.weft.benchmarks.workload;

import java.util.Locale;

/**
 * A row of the results. Entity number {@code i} starts with the values in {@link Start}. "The four"
 * components are position, velocity, rotation and scale, of three floats each.
 */
public enum Workload {
  /** Entities have the four; position += velocity. */
  ITERATE_10K(10_000),
  /** The same, too large for the caches. */
  ITERATE_1M(1_000_000),
  /** Entities have the components of {@link Start#fragment}, in 26 sets; health *= 2. */
  FRAGMENTED(26 * 20),
  /** Makes a world and spawns entities with the four. */
  INSERT(10_000),
  /** Entities have the four; adds health to each, and then removes it from each. */
  ADD_REMOVE(10_000),
  /** Entities have the four; sums the bits of position x, in {@link Start#shuffled} order. */
  RANDOM_GET(100_000),
  /** Spawns entities with the four into a lasting world, and then despawns them in that order. */
  CHURN(10_000),
  /**
   * Entities have the four; adds 1 to position x of those in {@link Start#scattered}, and a reader
   * copies each changed position to the rotation. Raw arrays cannot tell, and make a full pass.
   */
  FEW_SCATTERED(1_000_000),
  /** The same, for those in {@link Start#clustered}. */
  FEW_CLUSTERED(1_000_000),
  /** Entities have health; system {@code k} of {@link Rules#SMALL_SYSTEMS} adds {@code k} to it. */
  SCHEDULE(100),
  /** Entities have the components of {@link Start#mixed}; one frame of the {@link Rules}. */
  MIXED_FRAME(100_000),
  /** Entities have the four; position x = {@link Rules#heavy} of it and velocity x. */
  HEAVY_COMPUTE(100_000),
  /** Entities have the four; takes a snapshot, and then restores it. */
  ROLLBACK(100_000),
  /** Entities have the four; saves them to a file, and then loads it. */
  SAVE_LOAD_1M(1_000_000),
  /** The same, at a size that a JSON serializer can bear. */
  SAVE_LOAD_100K(100_000),
  /** As the iterate rows, at a size where even the last cache is no help. */
  ITERATE_10M(10_000_000),
  /** As iterate 10k, with a body that the JIT may not inline, as it would not a large one. */
  LARGE_BODY(10_000),
  /** Entities have health, twenty to a table; health += 1. */
  TABLES_100(100 * Start.TABLE_ROWS),
  /** The same, with a hundred times the tables. */
  TABLES_10K(10_000 * Start.TABLE_ROWS),
  /** Entities form the tree of {@link Start#parent}; position = parent's position + velocity. */
  PROPAGATE_10K(10_000),
  /** The same, ten times the size. */
  PROPAGATE_100K(100_000),
  /** Spawns that tree, with the four, into a lasting world, and then despawns its root. */
  TREE_CHURN_10K(10_000),
  /** The same, ten times the size. */
  TREE_CHURN_100K(100_000),
  /** As churn, while an observer sums the bits of each added position's x. */
  OBSERVED_CHURN_10K(10_000),
  /** The same, ten times the size. */
  OBSERVED_CHURN_100K(100_000),
  /** Finds each entity by its {@link Start#netId}, in shuffled order. Raw is a HashMap. */
  INDEX_LOOKUP_10K(10_000),
  /** The same, ten times the size. */
  INDEX_LOOKUP_100K(100_000),
  /** In a new JVM, sets up the mixed frame and runs its first 60 frames. */
  COLD_START(100_000),
  /** Makes a world and spawns entities with position and velocity; measures the heap it keeps. */
  MEMORY(1_000_000);

  private final int entities;

  Workload(int entities) {
    this.entities = entities;
  }

  public int entities() {
    return entities;
  }

  /** The name in flags and reports. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
