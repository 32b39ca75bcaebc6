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
