package dev.weft;

/**
 * The entities that lost a component, each given once. Despawns are not listed; see {@link
 * Despawned}. Removals live as long as events do, so a system that is skipped misses them.
 *
 * <p>Only its system may use it, and not inside a parallel loop.
 *
 * @param <T> the component type
 */
public interface Removed<T> {
  /** Returns those not yet read, oldest first. One may since have died, or got it back. */
  Iterable<Entity> read();

  /** Returns whether there is none to read. */
  boolean isEmpty();
}
