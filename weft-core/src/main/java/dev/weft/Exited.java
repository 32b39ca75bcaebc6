package dev.weft;

/**
 * The entities that ceased to match a {@link Row} type since the system last ran, for any reason, a
 * despawn included. The result is net: one that left and came back in between is not listed.
 *
 * <p>Read it before {@link Entered}, since after a load one handle can be in both. Only its system
 * may use it, and not inside a parallel loop.
 *
 * <p>Only Weft implements this, and a later release may add methods.
 *
 * @param <R> the row type or the selection, which may not have a filter on what was added or
 *     changed
 */
public interface Exited<R> {
  /** Returns those not yet read, which may be dead. It is valid during this run. */
  Iterable<Entity> read();

  /** Returns whether there is none to read. */
  boolean isEmpty();
}
