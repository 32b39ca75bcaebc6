package game;

import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Query;
import dev.weft.ResMut;
import dev.weft.Row;
import dev.weft.With;

/** The systems. The compiler writes {@code RulesSystems}, with a method for each. */
final class Rules {
  static final int WIDTH = 12;
  static final int HEIGHT = 5;

  @Row
  @With(Player.class)
  interface Hero {
    PositionMut position();
  }

  @Row
  @With(Player.class)
  interface Collector {
    Position position();
  }

  private Rules() {}

  /** Runs once a step, since it takes no component. */
  @EcsSystem
  static void walk(EventReader<Move> moves, Query<Hero> heroes) {
    for (Move move : moves.read()) {
      PositionMut at = heroes.single().position();
      at.x(Math.floorMod(at.x() + move.dx(), WIDTH));
      at.y(Math.floorMod(at.y() + move.dy(), HEIGHT));
    }
  }

  /** Runs for each entity that has a coin and a position. */
  @EcsSystem
  static void collect(
      Entity entity,
      Coin coin,
      Position at,
      Query<Collector> players,
      ResMut<Score> score,
      Commands commands) {
    if (at.equals(players.single().position())) {
      score.set(new Score(score.get().points() + coin.value()));
      commands.despawn(entity);
    }
  }
}
