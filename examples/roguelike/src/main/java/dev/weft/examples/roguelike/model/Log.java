package dev.weft.examples.roguelike.model;

import java.util.ArrayList;
import java.util.List;

/** The resource that holds the latest messages, oldest first. */
public record Log(List<Line> lines) {
  private static final int KEPT = 40;

  /** A message, and the turn in which it was said. */
  public record Line(int turn, Colour colour, String text) {}

  public Log plus(Line line) {
    List<Line> longer = new ArrayList<>(lines.subList(lines.size() < KEPT ? 0 : 1, lines.size()));
    longer.add(line);
    return new Log(List.copyOf(longer));
  }
}
