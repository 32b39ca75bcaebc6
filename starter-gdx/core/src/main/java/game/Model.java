package game;

import dev.weft.Component;
import dev.weft.Described;
import dev.weft.Spatial;

/** The game's data. The annotation lets the records that are not components run on Android. */
@Described
final class Model {
  @Component
  @Spatial(cell = 32)
  record Position(float x, float y) {}

  @Component
  record Player() {}

  @Component
  record Coin() {}

  /** A resource. */
  record Score(int coins) {}

  private Model() {}
}
