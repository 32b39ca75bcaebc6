package dev.weft.examples.roguelike.map;

import dev.weft.Component;
import dev.weft.Indexed;

/** A tile. It is indexed, so "what is here?" is a look-up. What is carried has no position. */
@Component
@Indexed
public record Position(int x, int y) {
  /** Returns the next tile in a direction. */
  public Position step(Direction direction) {
    return new Position(x + direction.dx, y + direction.dy);
  }

  /** Returns the number of steps to another tile, with nothing in the way. */
  public int distance(Position other) {
    return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
  }
}
