package dev.weft;

/**
 * A visit of the entities near a point, as they were when it began. It is for the thread that began
 * it. Visits may nest. Once it has ended, a later visit may be the same object, so do not keep it:
 * in checked mode, to use it after that is {@code stale-view}.
 *
 * <p>Only Weft implements this, and a later release may add methods.
 */
public interface Neighbours {
  /** Moves to the next entity, and returns whether there was one. */
  boolean next();

  /** Returns how many entities the visit has in all. */
  int count();

  /** Returns the entity. */
  Entity entity();

  /** Returns its handle, as {@link Lookup#get(long)} takes it. */
  long handle();

  /**
   * Returns how far it is from the point along the first axis, by the shorter way if that wraps.
   */
  double dx();

  /** As {@link #dx}, for the second axis. */
  double dy();

  /** As {@link #dx}, for the third axis; 0 in two dimensions. */
  double dz();

  /** Ends the visit early, so that the next one needs no new memory. */
  void stop();
}
