package dev.weft.examples.roguelike.model;

import dev.weft.Transient;
import dev.weft.examples.roguelike.map.Position;
import java.util.List;

/** Events that are only for show. Nothing in the rules reads them, and they are not saved. */
public final class Cue {
  private Cue() {}

  /** Something flew over these tiles. */
  @Transient
  public record Streak(List<Position> tiles, char glyph, Colour colour) {}

  /** A creature bled here. */
  @Transient
  public record Wound(Position at) {}
}
