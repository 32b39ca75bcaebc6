package dev.weft.internal.space;

import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.spi.Unmodifiable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The slower way of a {@link Search}: for boxes, and for balls that are huge, go all around an axis
 * or meet a bucket twice. It also orders hits by distance.
 */
final class GeneralSearch {
  /** Past this, the square of a distance could overflow. */
  static final double LARGEST_SQUARED = 1e150;

  /** Whether the last of these searches looked at every entry. */
  boolean scannedAll;

  private final Grid grid;
  private final Buckets buckets;
  private final Reach[] reaches;
  private final int dimensions;
  private final Hits hits;

  /** By hit: its entry. */
  private final IntList entries = new IntList();

  /** NaN for a box. */
  private double radius;

  GeneralSearch(Grid grid, Reach[] reaches, Hits hits) {
    this.grid = grid;
    this.reaches = reaches;
    this.hits = hits;
    buckets = grid.buckets;
    dimensions = grid.owner.dimensions;
  }

  /** Searches a ball that the reaches already cover. */
  void ball(double ballRadius, boolean ordered) {
    radius = ballRadius;
    search(ordered);
  }

  void box(double[] min, double[] max) {
    radius = Double.NaN;
    for (int axis = 0; axis < dimensions; axis++) {
      reaches[axis].between(min[axis], max[axis]);
    }
    search(false);
  }

  private void search(boolean ordered) {
    double cells = 1;
    for (Reach reach : reaches) {
      cells *= Math.max(0, reach.span);
    }
    entries.clear();
    scannedAll = cells > 2.0 * buckets.count + 64;
    if (scannedAll) {
      scanAll(ordered);
    } else if (cells > 0) {
      walkCells();
    }
    hits.end = 0;
    long[] found = hits.reserve(hits.stride * entries.size());
    for (int hit = 0; hit < entries.size(); hit++) {
      found[hits.end++] = buckets.entries[entries.get(hit)];
      for (int axis = 0; axis < dimensions; axis++) {
        found[hits.end++] = Double.doubleToRawLongBits(way(entries.get(hit), axis));
      }
    }
  }

  private void walkCells() {
    Reach x = reaches[0];
    Reach y = reaches[1];
    Reach z = reaches[2];
    boolean folded = grid.isFolded();
    for (int k = 0; k < z.span; k++) {
      for (int j = 0; j < y.span; j++) {
        int row = z.extent.fold(z.cell(k)) * y.extent.width + y.extent.fold(y.cell(j));
        for (int i = 0; i < x.span; i++) {
          int at = 2 * (row * x.extent.width + x.extent.fold(x.cell(i)));
          for (int entry = buckets.ranges[at];
              entry < buckets.ranges[at + 1];
              entry += buckets.stride) {
            if (isInside(entry)
                && (!folded
                    || (cellIndex(entry, 0) == i
                        && cellIndex(entry, 1) == j
                        && cellIndex(entry, 2) == k))) {
              entries.add(entry);
            }
          }
        }
      }
    }
  }

  private void scanAll(boolean ordered) {
    for (int entry = 0; entry < buckets.end; entry += buckets.stride) {
      if (buckets.entries[entry] != Handles.NONE && isInside(entry)) {
        entries.add(entry);
      }
    }
    if (ordered) {
      List<Integer> sorted =
          IntStream.range(0, entries.size())
              .mapToObj(entries::get)
              .sorted(this::compareCells)
              .collect(Unmodifiable.list());
      entries.clear();
      sorted.forEach(entries::add);
    }
  }

  private int compareCells(int one, int other) {
    for (int axis = dimensions - 1; axis >= 0; axis--) {
      int order = Integer.compare(cellIndex(one, axis), cellIndex(other, axis));
      if (order != 0) {
        return order;
      }
    }
    return Handles.index(buckets.entries[one]) - Handles.index(buckets.entries[other]);
  }

  private int cellIndex(int entry, int axis) {
    Reach reach = reaches[axis];
    return axis < dimensions
        ? reach.indexOf(reach.axis.cellOf(buckets.coordinate(entry, axis)))
        : 0;
  }

  private boolean isInside(int entry) {
    if (radius > LARGEST_SQUARED) {
      return quarterDistance(entry) <= radius / 4;
    }
    boolean enclosed = true;
    double squared = 0;
    for (int axis = 0; axis < dimensions; axis++) {
      if (Double.isNaN(radius)) {
        enclosed &= reaches[axis].encloses(buckets.coordinate(entry, axis));
      } else {
        squared += way(entry, axis) * way(entry, axis);
      }
    }
    return Double.isNaN(radius) ? enclosed : squared <= radius * radius;
  }

  private double way(int entry, int axis) {
    return reaches[axis].axis.between(reaches[axis].start, buckets.coordinate(entry, axis));
  }

  /** A quarter of the distance, which is finite between any two points. */
  private double quarterDistance(int entry) {
    double distance = 0;
    for (int axis = 0; axis < dimensions; axis++) {
      double quarter =
          reaches[axis].axis.wraps
              ? way(entry, axis) / 4
              : buckets.coordinate(entry, axis) / 4 - reaches[axis].start / 4;
      distance = StrictMath.hypot(distance, quarter);
    }
    return distance;
  }

  /** Orders two hits of any ball by their distance from its centre, and then by slot. */
  int compareDistances(int one, int other) {
    double squared = hits.squaredDistance(one);
    int order = Double.compare(squared, hits.squaredDistance(other));
    if (order == 0 && Double.isInfinite(squared)) { // The quick way finds none that far.
      order =
          Double.compare(quarterDistance(entries.get(one)), quarterDistance(entries.get(other)));
    }
    return order != 0 ? order : Handles.index(hits.handle(one)) - Handles.index(hits.handle(other));
  }
}
