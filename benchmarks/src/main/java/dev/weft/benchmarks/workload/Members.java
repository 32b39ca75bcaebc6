package dev.weft.benchmarks.workload;

import java.util.Arrays;

/**
 * What a game keeps outside the world for each entity that matches a query, as it would a physics
 * body. It goes by the entity's index, since one that has died has no components to read.
 */
public final class Members {
  private long[] ids = new long[1024];
  private long sum;

  public void enter(int index, long id) {
    if (index >= ids.length) {
      ids = Arrays.copyOf(ids, 2 * index);
    }
    ids[index] = id;
    sum += id;
  }

  public void exit(int index) {
    sum -= ids[index];
  }

  /** The sum of the members' ids, which any missed or repeated notice changes. */
  public long sum() {
    return sum;
  }
}
