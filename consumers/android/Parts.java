package game;

import dev.weft.Component;
import dev.weft.Spatial;

/** Nothing uses this class itself, so a shrinker would like to remove it. */
final class Parts {
  enum Screen {
    PLAYING
  }

  @Component
  @Spatial(cell = 4)
  record Place(float y, float x, Game.Size size) {}

  private Parts() {}
}
