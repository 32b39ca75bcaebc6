package dev.weft.internal.query;

import dev.weft.internal.spi.Handles;

/** Keeps the entity that a sort by key would put first: NaN comes last, and ties go by handle. */
public final class LeastKey {
  private long entity = Handles.NONE;
  private double least;

  public void offer(long candidate, double key) {
    if (key > least && entity != Handles.NONE) {
      return;
    }
    // Adding zero makes -0.0 equal to 0.0, as it is in a sort.
    int order = entity == Handles.NONE ? -1 : Double.compare(key + 0.0, least);
    if (order < 0 || (order == 0 && Handles.index(candidate) < Handles.index(entity))) {
      entity = candidate;
      least = key + 0.0;
    }
  }

  /** None if no entity was offered. */
  public long entity() {
    return entity;
  }
}
