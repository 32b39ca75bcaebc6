package dev.weft.internal.space;

import dev.weft.Rng;
import dev.weft.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Draws an empty cell of a grid of whole numbers. The draws depend only on which cells are taken.
 */
record EmptyCells(Search search, Grid grid) {
  private int side(int axis) {
    return Math.max(1, (int) Math.ceil(grid.axes[axis].size));
  }

  private boolean isEmpty(int x, int y, int z) {
    search.ball(x, y, z, 0);
    return search.count == 0;
  }

  Optional<Space.Cell> draw(Rng rng) {
    double cells = (double) side(0) * side(1) * side(2);
    // Only a grid that is all but full makes this many tries fail, and listing its cells costs no
    // more.
    for (long tries = 0; tries < cells; tries++) {
      int x = rng.nextInt(side(0));
      int y = rng.nextInt(side(1));
      int z = grid.dimensions == 2 ? 0 : rng.nextInt(side(2));
      if (isEmpty(x, y, z)) {
        return Optional.of(new Space.Cell(x, y, z));
      }
    }
    List<Space.Cell> empty = new ArrayList<>();
    for (int z = 0; z < side(2); z++) {
      for (int y = 0; y < side(1); y++) {
        for (int x = 0; x < side(0); x++) {
          if (isEmpty(x, y, z)) {
            empty.add(new Space.Cell(x, y, z));
          }
        }
      }
    }
    return empty.isEmpty() ? Optional.empty() : Optional.of(rng.pick(empty));
  }
}
