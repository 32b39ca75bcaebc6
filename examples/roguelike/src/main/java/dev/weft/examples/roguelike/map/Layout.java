package dev.weft.examples.roguelike.map;

import dev.weft.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A newly dug floor: rooms joined by corridors.
 *
 * @param start where the player arrives
 * @param goal the stairs or, on the deepest floor, where the prize lies
 * @param spots the other tiles of the rooms away from the start, shuffled
 */
public record Layout(Floor floor, Position start, Position goal, List<Position> spots) {
  private static final int COLUMNS = 4;
  private static final int ROWS = 2;

  private record Room(int left, int top, int width, int height) {
    Position anywhere(Rng rng) {
      return new Position(left + rng.nextInt(width), top + rng.nextInt(height));
    }

    List<Position> tiles() {
      return IntStream.range(0, width * height)
          .mapToObj(i -> new Position(left + i % width, top + i / width))
          .toList();
    }
  }

  /** Digs a floor. The same random stream gives the same floor. */
  public static Layout dig(int depth, Rng rng) {
    char[][] tiles = new char[Floor.HEIGHT][Floor.WIDTH];
    for (char[] row : tiles) {
      Arrays.fill(row, Floor.WALL);
    }
    List<Room> rooms = new ArrayList<>();
    for (int i = 0; i < COLUMNS * ROWS; i++) {
      Room room = room(i % COLUMNS, i / COLUMNS, rng);
      room.tiles().forEach(at -> tiles[at.y()][at.x()] = Floor.GROUND);
      // Each room joins an earlier one, so all are connected; one that joins two makes a loop.
      boolean joinsWest = i % COLUMNS > 0 && (i < COLUMNS || rng.chance(0.7));
      if (joinsWest) {
        tunnel(tiles, room.anywhere(rng), rooms.get(i - 1).anywhere(rng));
      }
      if (i >= COLUMNS && (!joinsWest || rng.chance(0.4))) {
        tunnel(tiles, room.anywhere(rng), rooms.get(i - COLUMNS).anywhere(rng));
      }
      rooms.add(room);
    }

    Position start = rooms.remove(rng.nextInt(rooms.size())).anywhere(rng);
    List<Position> spots = new ArrayList<>();
    rooms.forEach(room -> spots.addAll(room.tiles()));
    spots.removeIf(at -> at.distance(start) < 5);
    rng.shuffle(spots);
    Position goal = Collections.max(spots.subList(0, 6), Comparator.comparingInt(start::distance));
    spots.remove(goal);
    if (depth < Floor.DEEPEST) {
      tiles[goal.y()][goal.x()] = Floor.STAIRS;
    }
    Floor floor = new Floor(depth, Arrays.stream(tiles).map(String::new).toList());
    return new Layout(floor, start, goal, spots);
  }

  private static Room room(int column, int row, Rng rng) {
    int cellWidth = (Floor.WIDTH - 1) / COLUMNS;
    int cellHeight = (Floor.HEIGHT - 1) / ROWS;
    int width = rng.nextInt(5, cellWidth - 1);
    int height = rng.nextInt(3, cellHeight - 1);
    int left = 1 + column * cellWidth + rng.nextInt(cellWidth - width);
    int top = 1 + row * cellHeight + rng.nextInt(cellHeight - height);
    return new Room(left, top, width, height);
  }

  private static void tunnel(char[][] tiles, Position from, Position to) {
    for (int x = Math.min(from.x(), to.x()); x <= Math.max(from.x(), to.x()); x++) {
      tiles[from.y()][x] = Floor.GROUND;
    }
    for (int y = Math.min(from.y(), to.y()); y <= Math.max(from.y(), to.y()); y++) {
      tiles[y][to.x()] = Floor.GROUND;
    }
  }
}
