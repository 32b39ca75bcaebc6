package dev.weft;

/**
 * The entities that were despawned, each given once. They live as long as events do, so a system
 * that is skipped misses them.
 *
 * <p>Only its system may use it, and not inside a parallel loop.
 */
public interface Despawned {
  /** Returns those not yet read, oldest first. */
  Iterable<Entity> read();

  /** Returns whether there is none to read. */
  boolean isEmpty();
}
