package dev.weft.internal.space;

import dev.weft.Entity;
import dev.weft.Neighbours;
import dev.weft.WeftException;
import org.jspecify.annotations.Nullable;

/**
 * One thread's search, with a copy of what it found, so that entities may move while it is read.
 */
final class Visit implements Neighbours {
  final long thread;
  final Search search;
  boolean busy;

  /** The one that the thread uses while this is busy. */
  @Nullable Visit inner;

  private final Grid grid;
  private long[] handles = new long[0];
  private double[] offsets = new double[0];
  private int count;
  private int at;

  Visit(Grid grid, long thread) {
    this.grid = grid;
    this.thread = thread;
    search = new Search(grid);
  }

  /** Starts on the search's hits, with or without those that are at the centre itself. */
  Visit begin(boolean withCentre) {
    search.putInOrder();
    if (handles.length < search.count) {
      offsets = new double[3 * search.hits.length];
      handles = new long[search.hits.length];
    }
    int kept = 0;
    for (int i = 0; i < search.count; i++) {
      int entry = search.hits[i];
      double dx = search.offset(entry, 0);
      double dy = search.offset(entry, 1);
      double dz = search.offset(entry, 2);
      handles[kept] = grid.handles[entry];
      offsets[3 * kept] = dx;
      offsets[3 * kept + 1] = dy;
      offsets[3 * kept + 2] = dz;
      kept += withCentre || dx != 0 || dy != 0 || dz != 0 ? 1 : 0;
    }
    count = kept;
    at = -1;
    busy = true;
    return this;
  }

  @Override
  public boolean next() {
    if (at + 1 < count) {
      at++;
      return true;
    }
    stop();
    return false;
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public Entity entity() {
    return Entity.fromLong(handle());
  }

  private int current() {
    if (at < 0 || at >= count) {
      throw new WeftException(
          "stale-view",
          "A visit of neighbours was read before its first entity, or after its last.",
          "Read it only after next has returned true.");
    }
    return at;
  }

  @Override
  public long handle() {
    return handles[current()];
  }

  @Override
  public double dx() {
    return offsets[3 * current()];
  }

  @Override
  public double dy() {
    return offsets[3 * current() + 1];
  }

  @Override
  public double dz() {
    return offsets[3 * current() + 2];
  }

  @Override
  public void stop() {
    at = count;
    busy = false;
  }
}
