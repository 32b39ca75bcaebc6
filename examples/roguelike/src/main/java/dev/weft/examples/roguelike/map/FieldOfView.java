package dev.weft.examples.roguelike.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The tiles that can be seen from one tile. */
public final class FieldOfView {
  private final boolean[] visible = new boolean[Floor.TILES];
  private final List<Position> tiles = new ArrayList<>(128);
  private final Floor floor;
  private final Position eye;
  private final int radius;

  /** Looks around from {@code eye}, to a distance of {@code radius}. */
  public FieldOfView(Floor floor, Position eye, int radius) {
    this.floor = floor;
    this.eye = eye;
    this.radius = radius;
    for (int y = eye.y() - radius; y <= eye.y() + radius; y++) {
      for (int x = eye.x() - radius; x <= eye.x() + radius; x++) {
        Position at = new Position(x, y);
        if (floor.isOpen(at) && Lines.isClear(floor, eye, at)) {
          add(at);
          addWallsBehind(at);
        }
      }
    }
  }

  // Lines that graze a wall leave gaps in it, so a wall is lit by the ground in front of it.
  private void addWallsBehind(Position ground) {
    for (Direction direction : Direction.ALL) {
      boolean away =
          direction.dx * (ground.x() - eye.x()) >= 0 && direction.dy * (ground.y() - eye.y()) >= 0;
      if (away && !floor.isOpen(ground.step(direction))) {
        add(ground.step(direction));
      }
    }
  }

  private void add(Position at) {
    if (!contains(at)) {
      visible[Floor.index(at)] = true;
      tiles.add(at);
    }
  }

  /** Returns whether looking around with these would give this view again. */
  public boolean isFrom(Floor floor, Position eye, int radius) {
    return this.eye.equals(eye) && this.radius == radius && this.floor.equals(floor);
  }

  /** Returns whether a tile of the floor is in view. */
  public boolean contains(Position at) {
    return visible[Floor.index(at)];
  }

  /** Returns the tiles in view, walls included. */
  public List<Position> tiles() {
    return Collections.unmodifiableList(tiles);
  }
}
