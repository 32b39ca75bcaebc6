package dev.weft.examples.roguelike.model;

import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;

/** The resource that holds which tiles of this floor the player knows. It changes in place. */
@SuppressWarnings("ArrayRecordComponent")
public record Explored(boolean[] tiles) {
  public static Explored nothing() {
    return new Explored(new boolean[Floor.TILES]);
  }

  public boolean contains(Position at) {
    return tiles[Floor.index(at)];
  }

  public void add(Position at) {
    tiles[Floor.index(at)] = true;
  }
}
