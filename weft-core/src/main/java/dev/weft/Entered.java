package dev.weft;

/**
 * The entities that began to match a {@link Row} type since the system last ran, for any reason.
 * The result is net: one that came and went in between is not listed. At the system's first run,
 * all that match are.
 *
 * <p>Only its system may use it, and not inside a parallel loop.
 *
 * <p>Only Weft implements this, and a later release may add methods.
 *
 * @param <R> the row type or the selection, which may not have a filter on what was added or
 *     changed
 */
public interface Entered<R> {
  /** Returns those not yet read, in the order of their handles. It is valid during this run. */
  Iterable<Entity> read();

  /** Returns whether there is none to read. */
  boolean isEmpty();
}
