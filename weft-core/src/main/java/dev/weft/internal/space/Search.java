package dev.weft.internal.space;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import java.util.Arrays;
import java.util.Comparator;

/**
 * Lists the entries of a {@link Grid} that lie in a ball or a box, for one thread.
 *
 * <p>The order is that of the cells, from the region's low corner, and within a cell that of the
 * slots. It does not depend on how the cells are folded, so history never shows in it.
 */
final class Search {
  /** Past this, the square of a distance could overflow. */
  private static final double LARGEST_SQUARED = 1e150;

  /**
   * A region takes in this much more, so that rounding never hides a point that passes the test.
   */
  private static final double MARGIN = 1e-12;

  int[] hits = new int[16];
  int count;

  /** Whether the last search looked at every entry, and so did not list them in order. */
  boolean scannedAll;

  private final Grid grid;
  private final Axis[] axes;

  /** The centre of a ball, or the low corner of a box, and the high corner of a box. */
  private final double[] start = new double[3];

  private final double[] corner = new double[3];

  /** By axis: the region's first cell, and how many it has. */
  private final int[] first = new int[3];

  private final int[] span = {0, 0, 1};
  private double radius;
  private boolean box;

  /** Whether the quickest test will do: a flat ball that crosses no seam. */
  private boolean plain;

  /** Whether two of the region's cells may share a bucket. */
  private boolean folds;

  Search(Grid grid) {
    this.grid = grid;
    axes = grid.axes;
  }

  void ball(double x, double y, double z, double reach) {
    start[0] = axes[0].reduce(x);
    start[1] = axes[1].reduce(y);
    start[2] = axes[2].reduce(z);
    radius = reach;
    box = false;
    plain = grid.dimensions == 2 && reach <= LARGEST_SQUARED;
    folds = false;
    for (int axis = 0; axis < grid.dimensions; axis++) {
      cover(axis, start[axis] - reach, start[axis] + reach);
    }
    collect();
  }

  void box(double[] min, double[] max) {
    box = true;
    plain = false;
    folds = false;
    for (int axis = 0; axis < grid.dimensions; axis++) {
      boolean allAround = axes[axis].wraps && max[axis] - min[axis] >= axes[axis].size;
      start[axis] = allAround ? 0 : axes[axis].reduce(min[axis]);
      corner[axis] = allAround ? axes[axis].size : axes[axis].reduce(max[axis]);
      boolean crosses = corner[axis] < start[axis];
      cover(axis, start[axis], corner[axis] + (crosses ? axes[axis].size : 0));
    }
    collect();
  }

  /** Finds the cells of one axis that lie between two coordinates, which need not be reduced. */
  private void cover(int index, double from, double to) {
    Axis axis = axes[index];
    double least = from - MARGIN * (Math.abs(from) + Math.abs(to) + axis.size);
    double greatest = to + MARGIN * (Math.abs(from) + Math.abs(to) + axis.size);
    if (axis.whole) {
      least = Math.ceil(least);
      greatest = Math.floor(greatest);
    }
    if (!axis.wraps || (least >= 0 && greatest < axis.size)) {
      first[index] = Math.max(grid.low[index], axis.cellOf(least));
      int last = Math.min(grid.high[index], axis.cellOf(greatest));
      span[index] = last - first[index] + 1;
      folds |= span[index] > grid.width[index];
      return;
    }
    if (greatest - least < axis.size - 2 * axis.cellWidth) {
      first[index] = axis.cellOf(axis.reduce(least));
      span[index] =
          Math.floorMod(axis.cellOf(axis.reduce(greatest)) - first[index], axis.cells) + 1;
    } else {
      first[index] = 0;
      span[index] = axis.cells;
    }
    plain = false;
    folds |= grid.isFolded(index);
  }

  private void collect() {
    count = 0;
    scannedAll = false;
    if (span[0] <= 0 || span[1] <= 0 || span[2] <= 0) {
      return;
    }
    if ((double) span[0] * span[1] * span[2] > 2.0 * grid.bucketCount() + 64) {
      scanAll();
      return;
    }
    for (int k = 0; k < span[2]; k++) {
      int z = cell(2, k);
      for (int j = 0; j < span[1] && isOccupied(2, z); j++) {
        int y = cell(1, j);
        if (isOccupied(1, y)) {
          collectRow(y, z);
        }
      }
    }
  }

  private int cell(int axis, int offset) {
    int cell = first[axis] + offset;
    return axes[axis].wraps && cell >= axes[axis].cells ? cell - axes[axis].cells : cell;
  }

  private boolean isOccupied(int axis, int cell) {
    return cell >= grid.low[axis] && cell <= grid.high[axis];
  }

  // Buckets that lie end to end are tested in one loop.
  private void collectRow(int y, int z) {
    int[] ranges = grid.ranges;
    int row = (grid.fold(2, z) * grid.width[1] + grid.fold(1, y)) * grid.width[0];
    int from = 0;
    int to = 0;
    for (int i = 0; i < span[0]; i++) {
      int x = cell(0, i);
      if (isOccupied(0, x)) {
        int at = 2 * (row + grid.fold(0, x));
        if (folds) {
          testCell(ranges[at], ranges[at + 1], x, y, z);
        } else {
          if (ranges[at] != to) {
            test(from, to);
            from = ranges[at];
          }
          to = ranges[at + 1];
        }
      }
    }
    test(from, to);
  }

  private void test(int from, int to) {
    reserve(to - from);
    if (!plain) {
      for (int entry = from; entry < to; entry++) {
        offer(entry, isInside(entry));
      }
      return;
    }
    double[] xs = grid.at[0];
    double[] ys = grid.at[1];
    double x = start[0];
    double y = start[1];
    double limit = radius * radius;
    int[] found = hits;
    int size = count;
    for (int entry = from; entry < to; entry++) {
      double dx = xs[entry] - x;
      double dy = ys[entry] - y;
      found[size] = entry;
      // The sign bit takes the place of a branch, which would be wrong half the time.
      size += (int) (~Double.doubleToRawLongBits(limit - (dx * dx + dy * dy)) >>> 63);
    }
    count = size;
  }

  private void testCell(int from, int to, int x, int y, int z) {
    reserve(to - from);
    for (int entry = from; entry < to; entry++) {
      offer(
          entry,
          cellOf(entry, 0) == x
              && cellOf(entry, 1) == y
              && cellOf(entry, 2) == z
              && isInside(entry));
    }
  }

  private void scanAll() {
    scannedAll = true;
    reserve(grid.size);
    for (int entry = 0; entry < grid.end; entry++) {
      offer(entry, grid.handles[entry] != Handles.NONE && isInside(entry));
    }
  }

  private void offer(int entry, boolean inside) {
    if (inside) {
      hits[count++] = entry;
    }
  }

  private void reserve(int more) {
    if (count + more > hits.length) {
      hits = Arrays.copyOf(hits, Capacity.atLeast(count + more));
    }
  }

  private int cellOf(int entry, int axis) {
    return axis < grid.dimensions ? axes[axis].cellOf(grid.at[axis][entry]) : 0;
  }

  private boolean isInside(int entry) {
    if (!box) {
      return radius <= LARGEST_SQUARED
          ? squaredDistance(entry) <= radius * radius
          : quarterDistance(entry) <= radius / 4;
    }
    boolean inside = true;
    for (int axis = 0; axis < grid.dimensions; axis++) {
      boolean above = grid.at[axis][entry] >= start[axis];
      boolean below = grid.at[axis][entry] <= corner[axis];
      inside &= corner[axis] < start[axis] ? above || below : above && below;
    }
    return inside;
  }

  /** The way from a ball's centre to an entry, along one axis. */
  double offset(int entry, int axis) {
    return axis < grid.dimensions ? axes[axis].between(start[axis], grid.at[axis][entry]) : 0;
  }

  private double squaredDistance(int entry) {
    double dx = offset(entry, 0);
    double dy = offset(entry, 1);
    double dz = offset(entry, 2);
    return dx * dx + dy * dy + dz * dz;
  }

  /** A quarter of the distance, which is finite between any two points. */
  private double quarterDistance(int entry) {
    double distance = 0;
    for (int axis = 0; axis < grid.dimensions; axis++) {
      double way =
          axes[axis].wraps ? offset(entry, axis) / 4 : grid.at[axis][entry] / 4 - start[axis] / 4;
      distance = StrictMath.hypot(distance, way);
    }
    return distance;
  }

  /** Orders two entries by their distance from a ball's centre, and then by slot. */
  int compareDistances(int one, int other) {
    double squared = squaredDistance(one);
    int order = Double.compare(squared, squaredDistance(other));
    if (order == 0 && Double.isInfinite(squared)) {
      order = Double.compare(quarterDistance(one), quarterDistance(other));
    }
    return order != 0 ? order : compareSlots(one, other);
  }

  private int compareSlots(int one, int other) {
    return Handles.index(grid.handles[one]) - Handles.index(grid.handles[other]);
  }

  /** Gives the hits of a scan the order that a walk through the cells would have. */
  void putInOrder() {
    if (scannedAll) {
      sort(
          (one, other) -> {
            for (int axis = grid.dimensions - 1; axis >= 0; axis--) {
              int order = Integer.compare(cellsFromFirst(one, axis), cellsFromFirst(other, axis));
              if (order != 0) {
                return order;
              }
            }
            return compareSlots(one, other);
          });
    }
  }

  private int cellsFromFirst(int entry, int axis) {
    int offset = cellOf(entry, axis) - first[axis];
    return offset < 0 ? offset + axes[axis].cells : offset;
  }

  void sort(Comparator<Integer> order) {
    int[] sorted =
        Arrays.stream(hits, 0, count).boxed().sorted(order).mapToInt(entry -> entry).toArray();
    System.arraycopy(sorted, 0, hits, 0, count);
  }
}
