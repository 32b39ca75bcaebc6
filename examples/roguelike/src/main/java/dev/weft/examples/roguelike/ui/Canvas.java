package dev.weft.examples.roguelike.ui;

import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import java.util.Arrays;

/** One screenful of coloured characters. What is drawn outside it is cut off. */
public final class Canvas {
  public static final int WIDTH = 80;
  public static final int HEIGHT = 24;

  /** One character. A marked one has its colours reversed. */
  record Cell(char glyph, Colour colour, boolean marked) {}

  private final Cell[][] cells = new Cell[HEIGHT][WIDTH];

  Canvas() {
    for (Cell[] row : cells) {
      Arrays.fill(row, new Cell(' ', Colour.SILVER, false));
    }
  }

  Cell cell(int x, int y) {
    return cells[y][x];
  }

  void put(Position at, char glyph, Colour colour) {
    text(at.x(), at.y(), colour, String.valueOf(glyph));
  }

  /** Writes a text, and returns the column after it. */
  int text(int x, int y, Colour colour, String text) {
    for (int i = 0; i < text.length() && x + i < WIDTH && y < HEIGHT; i++) {
      char glyph = Character.isISOControl(text.charAt(i)) ? '?' : text.charAt(i);
      cells[y][x + i] = new Cell(glyph, colour, false);
    }
    return x + text.length();
  }

  /** Replaces a whole row. */
  void line(int y, Colour colour, String text) {
    text(0, y, colour, text + " ".repeat(WIDTH));
  }

  void mark(Position at, Colour colour) {
    cells[at.y()][at.x()] = new Cell(cell(at.x(), at.y()).glyph(), colour, true);
  }

  /** Returns the characters, without their colours. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Cell[] row : cells) {
      Arrays.stream(row).forEach(cell -> text.append(cell.glyph()));
      text.append('\n');
    }
    return text.toString();
  }
}
