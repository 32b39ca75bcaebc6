package game;

import dev.weft.App;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.Systems;
import dev.weft.World;

/** The level and the schedule. It knows nothing of the terminal, so tests can play it. */
final class Game implements Plugin {
  @Override
  public void build(App app) {
    app.add(Phase.STARTUP, Systems.exclusive("level", Game::level));
    app.add(Phase.FIXED, Systems.chain(RulesSystems.walk(), RulesSystems.collect()));
  }

  static boolean won(World world) {
    return world.query(Coin.class).isEmpty();
  }

  private static void level(World world) {
    world.insertResource(new Score(0));
    world.spawn(new Player(), new Position(1, 1));
    world.spawn(new Coin(1), new Position(3, 1));
    world.spawn(new Coin(2), new Position(5, 3));
    world.spawn(new Coin(5), new Position(9, 2));
  }
}
