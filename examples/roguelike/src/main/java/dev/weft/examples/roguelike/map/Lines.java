package dev.weft.examples.roguelike.map;

import java.util.ArrayList;
import java.util.List;

/** Straight lines over a floor. Sight and missiles share them, so what is seen can be hit. */
public final class Lines {
  private Lines() {}

  /** Returns whether no wall lies between two tiles. It is the same from either end. */
  public static boolean isClear(Floor floor, Position from, Position to) {
    return isClear(floor, from, to, 0) || isClear(floor, from, to, 1);
  }

  private static boolean isClear(Floor floor, Position from, Position to, int lean) {
    int steps = from.distance(to);
    for (int i = 1; i < steps; i++) {
      int x = along(from.x(), to.x(), i, steps, lean);
      int y = along(from.y(), to.y(), i, steps, lean);
      if (floor.tile(x, y) == Floor.WALL) {
        return false;
      }
    }
    return true;
  }

  /** Returns the tiles after {@code from}, up to {@code to} or the last one before a wall. */
  public static List<Position> between(Floor floor, Position from, Position to) {
    int lean = isClear(floor, from, to, 0) ? 0 : 1;
    int steps = from.distance(to);
    List<Position> line = new ArrayList<>();
    for (int i = 1; i <= steps; i++) {
      Position at =
          new Position(
              along(from.x(), to.x(), i, steps, lean), along(from.y(), to.y(), i, steps, lean));
      if (!floor.isOpen(at)) {
        break;
      }
      line.add(at);
    }
    return line;
  }

  // A line that passes exactly between two tiles takes the higher one, or with a lean the lower.
  private static int along(int from, int to, int step, int steps, int lean) {
    return from + Math.floorDiv(2 * (to - from) * step + steps - lean, 2 * steps);
  }
}
