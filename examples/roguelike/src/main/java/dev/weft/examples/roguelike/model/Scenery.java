package dev.weft.examples.roguelike.model;

import dev.weft.Component;
import dev.weft.Transient;

/** The components that anything on the floor may have. */
public final class Scenery {
  private Scenery() {}

  /** The name of the prefab that it came from, by which a load restores what is transient. */
  @Component
  public record Kind(String name) {}

  /** How it is drawn and described. Being part of the definition, it is not saved. */
  @Component
  @Transient
  public record Look(char glyph, Colour colour, String about) {}

  /** What it does when drunk, read, zapped, cast or trodden on. Code cannot be saved. */
  @Component
  @Transient
  public record Magic(Effect effect) {}

  /** The player can see it now. */
  @Component
  @Transient
  public record Seen() {}

  /** The player has seen it, and it does not move, so it stays on the map. */
  @Component
  public record Remembered() {}

  /** Its magic strikes whoever steps on it, once. */
  @Component
  public record Trap() {}

  /** It has not been found yet. */
  @Component
  public record Hidden() {}
}
