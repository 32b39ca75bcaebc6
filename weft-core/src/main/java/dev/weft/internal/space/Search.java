package dev.weft.internal.space;

import dev.weft.internal.base.OutOfLine;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Finds the points of a {@link Grid} that lie in a ball or a box, for one thread. It has the quick
 * way, for a ball of usual size, and leaves the rest to a {@link GeneralSearch}.
 *
 * <p>The order is that of the cells, from the region's low corner, and within a cell that of the
 * slots. It does not depend on how the cells are folded, so history never shows in it.
 */
final class Search {
  /** In cells: a ball takes in this much more, so that rounding never hides a point. */
  private static final double MARGIN = 1e-5;

  private static final Consumer<Search> SEARCH_AS_ASKED = Search::searchAsAsked;

  final Hits hits;
  final GeneralSearch general;

  private final Grid grid;
  private final Buckets buckets;
  private final Reach x;
  private final Reach y;
  private final Reach z;
  private final boolean flat;
  private double squaredRadius;

  // The arguments of a search that is called out of line. A lambda that held them would be garbage.
  private double askedX;
  private double askedY;
  private double askedZ;
  private double askedRadius;
  private boolean askedOrdered;

  Search(Grid grid) {
    this.grid = grid;
    buckets = grid.buckets;
    flat = grid.owner.dimensions == 2;
    hits = new Hits(buckets.stride);
    Reach[] reaches = new Reach[3];
    Arrays.setAll(reaches, axis -> new Reach(grid.owner.axes[axis], grid.extents[axis]));
    x = reaches[0];
    y = reaches[1];
    z = reaches[2];
    general = new GeneralSearch(grid, reaches, hits);
  }

  /** With {@code ordered}, the hits have the order above even where that takes a sort. */
  void ball(double centreX, double centreY, double centreZ, double radius, boolean ordered) {
    if (grid.inRows && searchInside(centreX, centreY, radius)) {
      return;
    }
    askedX = centreX;
    askedY = centreY;
    askedZ = centreZ;
    askedRadius = radius;
    askedOrdered = ordered;
    // Inlined into a system, this would leave the JIT no room to remove the system's own records.
    OutOfLine.accept(SEARCH_AS_ASKED, this);
  }

  private void searchAsAsked() {
    searchAnywhere(askedX, askedY, askedZ, askedRadius, askedOrdered);
  }

  /** Searches a ball that is clear of the grid's edges, and returns whether it was. */
  private boolean searchInside(double centreX, double centreY, double radius) {
    double left = x.axis.inCells(centreX - radius) - x.extent.low - MARGIN;
    double right = x.axis.inCells(centreX + radius) - x.extent.low + MARGIN;
    double top = y.axis.inCells(centreY - radius) - y.extent.low - MARGIN;
    double bottom = y.axis.inCells(centreY + radius) - y.extent.low + MARGIN;
    int width = x.extent.width;
    if (!(left >= 0 && top >= 0 && right < width && bottom < y.extent.width)) {
      return false;
    }
    int[] ranges = buckets.ranges;
    int length = 2 * ((int) right - (int) left) + 1;
    int last = 2 * (((int) bottom) * width + (int) left);
    squaredRadius = radius * radius;
    hits.end = 0;
    for (int at = 2 * (((int) top) * width + (int) left); at <= last; at += 2 * width) {
      testFlat(ranges[at], ranges[at + length], centreX, centreY, 0, 0);
    }
    return true;
  }

  private void searchAnywhere(
      double centreX, double centreY, double centreZ, double radius, boolean ordered) {
    x.around(centreX, radius);
    y.around(centreY, radius);
    if (!flat) {
      z.around(centreZ, radius);
    }
    hits.end = 0;
    if (!(x.simple && y.simple && z.simple && radius <= GeneralSearch.LARGEST_SQUARED)) {
      general.ball(radius, ordered);
    } else if (x.span > 0) {
      squaredRadius = radius * radius;
      int bucket = buckets.packed ? x.firstOfAdjoiningBuckets() : -1;
      if (flat) {
        searchLayer(0, bucket, 0);
      } else {
        for (int k = 0; k < z.span; k++) {
          searchLayer(z.extent.fold(z.cell(k)) * y.extent.width, bucket, z.shift(k));
        }
      }
    }
  }

  private void searchLayer(int firstRow, int bucket, double shiftZ) {
    int[] ranges = buckets.ranges;
    for (int j = 0; j < y.span; j++) {
      int row = (firstRow + y.extent.fold(y.cell(j))) * x.extent.width;
      if (bucket < 0) {
        searchRow(row, y.shift(j), shiftZ);
      } else {
        int at = 2 * (row + bucket);
        test(ranges[at], ranges[at + 2 * x.span - 1], 0, y.shift(j), shiftZ);
      }
    }
  }

  // Buckets that lie end to end, on one side of the seam, are tested in one loop.
  private void searchRow(int row, double shiftY, double shiftZ) {
    int[] ranges = buckets.ranges;
    int from = 0;
    int to = 0;
    double shiftX = 0;
    for (int i = 0; i < x.span; i++) {
      int at = 2 * (row + x.extent.fold(x.cell(i)));
      if (ranges[at] != to || x.shift(i) != shiftX) {
        test(from, to, shiftX, shiftY, shiftZ);
        from = ranges[at];
        shiftX = x.shift(i);
      }
      to = ranges[at + 1];
    }
    test(from, to, shiftX, shiftY, shiftZ);
  }

  private void test(int from, int to, double shiftX, double shiftY, double shiftZ) {
    if (from < to) {
      if (flat) {
        testFlat(from, to, x.start, y.start, shiftX, shiftY);
      } else {
        testSolid(from, to, shiftX, shiftY, shiftZ);
      }
    }
  }

  // Every entry is stored, and kept by the sign bit. A branch would be wrong half the time.
  private void testFlat(
      int from, int to, double centreX, double centreY, double shiftX, double shiftY) {
    long[] entries = buckets.entries;
    long[] found = hits.reserve(to - from);
    int end = hits.end;

    double limit = squaredRadius;
    // A stride that is not a constant keeps the JIT from unrolling, which costs more on so few.
    for (int entry = from, stride = hits.stride; entry < to; entry += stride) {
      double dx = Double.longBitsToDouble(entries[entry + 1]) - centreX - shiftX;
      double dy = Double.longBitsToDouble(entries[entry + 2]) - centreY - shiftY;
      found[end] = entries[entry];
      found[end + 1] = Double.doubleToRawLongBits(dx);
      found[end + 2] = Double.doubleToRawLongBits(dy);
      end += 3 & ~(int) (Double.doubleToRawLongBits(limit - (dx * dx + dy * dy)) >> 63);
    }
    hits.end = end;
  }

  private void testSolid(int from, int to, double shiftX, double shiftY, double shiftZ) {
    long[] entries = buckets.entries;
    long[] found = hits.reserve(to - from);
    int end = hits.end;
    for (int entry = from; entry < to; entry += 4) {
      double dx = Double.longBitsToDouble(entries[entry + 1]) - x.start - shiftX;
      double dy = Double.longBitsToDouble(entries[entry + 2]) - y.start - shiftY;
      double dz = Double.longBitsToDouble(entries[entry + 3]) - z.start - shiftZ;
      found[end] = entries[entry];
      found[end + 1] = Double.doubleToRawLongBits(dx);
      found[end + 2] = Double.doubleToRawLongBits(dy);
      found[end + 3] = Double.doubleToRawLongBits(dz);
      double spare = squaredRadius - (dx * dx + dy * dy + dz * dz);
      end += 4 & ~(int) (Double.doubleToRawLongBits(spare) >> 63);
    }
    hits.end = end;
  }
}
