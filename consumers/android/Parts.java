package game;

import dev.weft.Component;
import dev.weft.Spatial;
import dev.weft.Transient;
import dev.weft.World;

/** Nothing uses this class itself, so a shrinker would like to remove it. */
final class Parts {
  enum Screen {
    PLAYING
  }

  @Component
  @Spatial(cell = 4)
  record Place(float y, float x, Game.Size size) {}

  /** It is no part of the state, and so need not be described. */
  @Transient
  record Helpers(World world, int count) {}

  private Parts() {}
}
