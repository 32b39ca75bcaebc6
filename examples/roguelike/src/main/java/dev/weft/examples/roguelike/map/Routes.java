package dev.weft.examples.roguelike.map;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the shortest way to the nearest of some tiles, breadth first. */
public final class Routes {
  private Routes() {}

  /**
   * Returns the first step of the shortest way to a goal other than {@code from}.
   *
   * @param passable the tiles that the way may use, its goal included; never the floor's border
   */
  public static Optional<Direction> firstStep(
      Position from, Predicate<Position> passable, Predicate<Position> goal) {
    record Visit(Position at, @Nullable Direction first) {}
    boolean[] visited = new boolean[Floor.TILES];
    visited[Floor.index(from)] = true;
    Deque<Visit> frontier = new ArrayDeque<>();
    frontier.add(new Visit(from, null));
    while (!frontier.isEmpty()) {
      Visit visit = frontier.remove();
      for (Direction direction : Direction.ALL) {
        Position next = visit.at().step(direction);
        if (visited[Floor.index(next)]) {
          continue;
        }
        visited[Floor.index(next)] = true;
        if (passable.test(next)) {
          Direction first = visit.first() == null ? direction : visit.first();
          if (goal.test(next)) {
            return Optional.of(first);
          }
          frontier.add(new Visit(next, first));
        }
      }
    }
    return Optional.empty();
  }
}
