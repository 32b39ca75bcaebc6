package dev.weft.internal.space;

import dev.weft.Rng;
import dev.weft.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Answers about the cells of a grid of whole numbers. Where each cell has a bucket of its own, the
 * lengths of the buckets are enough, and no point is looked at.
 */
record WholeCells(Grid grid) {
  /** Between the root of 3 and 2: the cells that touch one, and no others. */
  private static final double ADJACENT = 1.8;

  private static final long LOW_HALF = 0xFFFFFFFFL;

  Visit adjacent(int x, int y, int z) {
    Visit visit = grid.visits.take();
    visit.search.ball(x, y, z, ADJACENT, true);
    visit.search.hits.dropCentre();
    return visit;
  }

  int countAdjacent(int x, int y, int z) {
    int bucket = grid.bucketOfCell(x, y, 1);
    if (bucket < 0) {
      return adjacent(x, y, z).search.hits.count();
    }
    int width = grid.extents[0].width;
    int length = threeLengths(bucket - width) + threeLengths(bucket) + threeLengths(bucket + width);
    return (length - length(bucket)) / 3;
  }

  private int length(int bucket) {
    return grid.buckets.ranges[2 * bucket + 1] - grid.buckets.ranges[2 * bucket];
  }

  private int threeLengths(int middle) {
    return grid.buckets.packed
        ? grid.buckets.ranges[2 * middle + 3] - grid.buckets.ranges[2 * middle - 2]
        : length(middle - 1) + length(middle) + length(middle + 1);
  }

  private boolean isEmpty(int x, int y, int z) {
    int bucket = grid.bucketOfCell(x, y, 0);
    if (bucket >= 0) {
      return length(bucket) == 0;
    }
    Search search = grid.visits.take().search;
    search.ball(x, y, z, 0, false);
    return search.hits.end == 0;
  }

  private int side(int axis) {
    return Math.max(1, (int) grid.owner.axes[axis].size);
  }

  /** The draws depend only on which cells are taken. */
  Optional<Space.Cell> drawEmpty(Rng rng) {
    int width = side(0);
    int height = side(1);
    int depth = side(2);
    double cells = (double) width * height * depth;
    // Only a grid that is all but full makes this many tries fail, and listing its cells costs no
    // more.
    for (long tries = 0; tries < cells; tries++) {
      long bits = rng.nextLong();
      int x = scale(bits & LOW_HALF, width);
      int y = scale(bits >>> 32, height);
      int z = depth == 1 ? 0 : rng.nextInt(depth);
      if ((x | y) >= 0 && isEmpty(x, y, z)) {
        return Optional.of(new Space.Cell(x, y, z));
      }
    }
    List<Space.Cell> empty = new ArrayList<>();
    for (int z = 0; z < depth; z++) {
      for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
          if (isEmpty(x, y, z)) {
            empty.add(new Space.Cell(x, y, z));
          }
        }
      }
    }
    return empty.isEmpty() ? Optional.empty() : Optional.of(rng.pick(empty));
  }

  /** Turns 32 random bits into a number below a bound, or -1 for the few that would favour some. */
  private static int scale(long bits, int bound) {
    long product = bits * bound;
    long rest = product & LOW_HALF;
    return rest < bound && rest < (1L << 32) % bound ? -1 : (int) (product >>> 32);
  }
}
