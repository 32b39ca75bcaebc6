package dev.weft.examples.roguelike.map;

import java.util.List;

/** The eight ways to step. The straight ones come first, so that routes prefer them. */
public enum Direction {
  WEST(-1, 0),
  EAST(1, 0),
  NORTH(0, -1),
  SOUTH(0, 1),
  NORTH_WEST(-1, -1),
  NORTH_EAST(1, -1),
  SOUTH_WEST(-1, 1),
  SOUTH_EAST(1, 1);

  public static final List<Direction> ALL = List.of(values());

  final int dx;
  final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }
}
