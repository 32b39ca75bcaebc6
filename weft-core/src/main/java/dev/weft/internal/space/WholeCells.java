package dev.weft.internal.space;

import dev.weft.Rng;
import dev.weft.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Answers about the cells of a grid of whole numbers. Where each cell has a bucket of its own, the
 * sizes of the buckets are enough, and no point is looked at.
 */
record WholeCells(Grid grid) {
  // These radii take in the cells that touch one, and no others.
  private static final double ADJACENT_FLAT = 1.45;
  private static final double ADJACENT_SOLID = 1.8;

  private static final long LOW_HALF = 0xFFFFFFFFL;

  Visit adjacent(int x, int y, int z) {
    Visit visit = grid.visits.take();
    visit.search.ball(x, y, z, grid.owner.dimensions == 2 ? ADJACENT_FLAT : ADJACENT_SOLID, true);
    visit.search.hits.dropCentre();
    return visit;
  }

  int countAdjacent(int x, int y, int z) {
    int count = grid.bucketPerCell ? sumOfSizes(x, y) : -1;
    return count >= 0 ? count : adjacent(x, y, z).search.hits.count();
  }

  /** It is negative where the sizes do not tell. */
  private int sumOfSizes(int x, int y) {
    int width = grid.extents[0].width;
    int height = grid.extents[1].width;
    long column = (long) x - grid.extents[0].low;
    long row = (long) y - grid.extents[1].low;
    if (column > 0 && column < width - 1 && row > 0 && row < height - 1) {
      return sumAround((int) (row * width + column), -1, 1, -width, width);
    }
    if (!grid.owner.axes[0].wraps || width < 3 || height < 3) {
      return -1;
    }
    int across = Math.floorMod(x, width);
    int down = Math.floorMod(y, height);
    return sumAround(
        down * width + across,
        across == 0 ? width - 1 : -1,
        across == width - 1 ? 1 - width : 1,
        (down == 0 ? height - 1 : -1) * width,
        (down == height - 1 ? 1 - height : 1) * width);
  }

  private int sumAround(int at, int left, int right, int up, int down) {
    byte[] sizes = grid.buckets.sizes;
    return sizes[at + up + left]
        + sizes[at + up]
        + sizes[at + up + right]
        + sizes[at + left]
        + sizes[at + right]
        + sizes[at + down + left]
        + sizes[at + down]
        + sizes[at + down + right];
  }

  private boolean isEmpty(int x, int y, int z) {
    if (grid.bucketPerCell) {
      Extent across = grid.extents[0];
      Extent down = grid.extents[1];
      return x < across.low
          || x > across.high
          || y < down.low
          || y > down.high
          || grid.buckets.sizes[(y - down.low) * across.width + x - across.low] == 0;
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
