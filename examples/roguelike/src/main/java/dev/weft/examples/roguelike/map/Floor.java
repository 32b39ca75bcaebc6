package dev.weft.examples.roguelike.map;

import java.util.ArrayList;
import java.util.List;

/**
 * The resource that holds the current floor. Its border is always wall.
 *
 * @param rows a character a tile: {@code #} for wall, {@code .} for ground, {@code >} for stairs
 */
public record Floor(int depth, List<String> rows) {
  public static final int WIDTH = 57;
  public static final int HEIGHT = 19;
  public static final int TILES = WIDTH * HEIGHT;
  public static final int DEEPEST = 8;

  public static final char WALL = '#';
  public static final char GROUND = '.';
  public static final char STAIRS = '>';

  /** Returns where a tile comes in an array of {@link #TILES} elements. */
  public static int index(Position at) {
    return at.y() * WIDTH + at.x();
  }

  /** Returns whether a position is inside the floor's bounds. */
  public static boolean contains(Position at) {
    return at.x() >= 0 && at.y() >= 0 && at.x() < WIDTH && at.y() < HEIGHT;
  }

  /** Returns what is at a position; outside the floor, wall. */
  public char tile(Position at) {
    return tile(at.x(), at.y());
  }

  char tile(int x, int y) {
    return x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT ? WALL : rows.get(y).charAt(x);
  }

  /** Returns whether a tile lets creatures, missiles and light through. */
  public boolean isOpen(Position at) {
    return tile(at) != WALL;
  }

  /** Returns every open tile, row by row. */
  public List<Position> openTiles() {
    List<Position> open = new ArrayList<>();
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        if (tile(x, y) != WALL) {
          open.add(new Position(x, y));
        }
      }
    }
    return open;
  }
}
