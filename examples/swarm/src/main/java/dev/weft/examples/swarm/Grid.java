package dev.weft.examples.swarm;

import java.util.Arrays;

/**
 * A copy of some agents, sorted by the unit cell that each is in, so that three cells side by side
 * are one range of the arrays. Steering reads the copy, and so sees no agent that has already
 * moved.
 */
final class Grid {
  final int side;
  float[] x = new float[0];
  float[] y = x;
  float[] dx = x;
  float[] dy = x;
  long[] entity = new long[0];

  // Cell c is the range from starts[c] to starts[c + 1]. While filling, all is one place later.
  private final int[] starts;

  Grid(int side) {
    this.side = side;
    starts = new int[side * side + 2];
  }

  void clear() {
    Arrays.fill(starts, 0);
  }

  /** First pass: counts an agent. */
  void count(float atX, float atY) {
    starts[cell(atX, atY) + 2]++;
  }

  /** Between the passes: turns the counts into ranges. */
  void layOut() {
    for (int cell = 2; cell < starts.length; cell++) {
      starts[cell] += starts[cell - 1];
    }
    int size = starts[starts.length - 1];
    if (size > x.length) {
      int room = size + size / 4;
      x = new float[room];
      y = new float[room];
      dx = new float[room];
      dy = new float[room];
      entity = new long[room];
    }
  }

  /** Second pass: stores an agent. */
  void put(long handle, float atX, float atY, float speedX, float speedY) {
    int at = starts[cell(atX, atY) + 1]++;
    entity[at] = handle;
    x[at] = atX;
    y[at] = atY;
    dx[at] = speedX;
    dy[at] = speedY;
  }

  int size() {
    return starts[starts.length - 1];
  }

  /** Where the cells of a row begin that are within {@code reach} cells of an x. */
  int from(int row, float atX, int reach) {
    return starts[row * side + Math.max(0, line(atX) - reach)];
  }

  /** Where they end. */
  int to(int row, float atX, int reach) {
    return starts[row * side + Math.min(side, line(atX) + reach + 1)];
  }

  /** The index of the nearest agent within {@code reach} units, or -1. */
  int nearest(float atX, float atY, int reach) {
    int nearest = -1;
    float least = (float) reach * reach;
    int lastRow = Math.min(side - 1, line(atY) + reach);
    for (int row = Math.max(0, line(atY) - reach); row <= lastRow; row++) {
      for (int i = from(row, atX, reach), end = to(row, atX, reach); i < end; i++) {
        float squared = (x[i] - atX) * (x[i] - atX) + (y[i] - atY) * (y[i] - atY);
        if (squared < least) {
          least = squared;
          nearest = i;
        }
      }
    }
    return nearest;
  }

  /**
   * The row or column of a coordinate. An edit can put an agent outside; it counts as at the edge.
   */
  int line(float at) {
    return Math.max(0, Math.min(side - 1, (int) at));
  }

  private int cell(float atX, float atY) {
    return line(atY) * side + line(atX);
  }
}
