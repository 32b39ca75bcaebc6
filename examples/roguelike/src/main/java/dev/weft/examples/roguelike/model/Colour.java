package dev.weft.examples.roguelike.model;

/** The palette, chosen to be legible on black. */
public enum Colour {
  WHITE(231),
  SILVER(251),
  GREY(246),
  SHADOW(242),
  STONE(180),
  BROWN(173),
  RED(203),
  BLOOD(160),
  ORANGE(208),
  YELLOW(221),
  GREEN(114),
  CYAN(87),
  BLUE(75),
  VIOLET(141),
  PINK(212);

  /** Its number among a terminal's 256 colours. */
  public final int code;

  Colour(int code) {
    this.code = code;
  }
}
