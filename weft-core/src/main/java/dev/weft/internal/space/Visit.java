package dev.weft.internal.space;

import dev.weft.Entity;
import dev.weft.Neighbours;
import dev.weft.WeftException;
import org.jspecify.annotations.Nullable;

/** One thread's search, and its place among the hits. */
final class Visit implements Neighbours {
  final long thread;
  final Search search;
  final double[] centre = new double[3];
  boolean busy;

  /** How many times it has been begun. */
  int uses;

  /** The one that the thread uses while this is busy. */
  @Nullable Visit inner;

  private final int stride;
  private long[] found;
  private int end;
  private int at;

  Visit(Grid grid, long thread) {
    this.thread = thread;
    search = new Search(grid);
    stride = search.hits.stride;
    found = search.hits.found;
  }

  /** Starts on the search's hits. */
  Visit begin() {
    // Storing a reference costs more than comparing it.
    if (found != search.hits.found) {
      found = search.hits.found;
    }
    end = search.hits.end;
    at = -stride;
    busy = true;
    uses++;
    return this;
  }

  @Override
  public boolean next() {
    if (at + stride < end) {
      at += stride;
      return true;
    }
    stop();
    return false;
  }

  @Override
  public int count() {
    return stride == 3 ? end / 3 : end / 4;
  }

  @Override
  public Entity entity() {
    return Entity.fromLong(handle());
  }

  private long current(int part) {
    if (at < 0 || at >= end) {
      throw stale();
    }
    return found[at + part];
  }

  private static WeftException stale() {
    return new WeftException(
        "stale-view",
        "A visit of neighbours was read before its first entity, or after its last.",
        "Read it only after next has returned true.");
  }

  @Override
  public long handle() {
    return current(0);
  }

  @Override
  public double dx() {
    return Double.longBitsToDouble(current(1));
  }

  @Override
  public double dy() {
    return Double.longBitsToDouble(current(2));
  }

  @Override
  public double dz() {
    long last = current(stride - 1);
    return stride == 3 ? 0 : Double.longBitsToDouble(last);
  }

  @Override
  public void stop() {
    at = end;
    busy = false;
  }
}
