package game;

import com.badlogic.gdx.Input.Keys;
import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Space;
import dev.weft.Time;
import dev.weft.With;
import dev.weft.gdx.GdxInput;
import game.Model.Coin;
import game.Model.Player;
import game.Model.Position;
import game.Model.Score;

/** The systems of each fixed step. */
final class Rules {
  static final float RADIUS = 12;
  private static final float SPEED = 240;

  private Rules() {}

  @EcsSystem
  @With(Player.class)
  static Position walk(Position position, Res<GdxInput> input, Time time) {
    float stride = SPEED * time.dt();
    return new Position(
        position.x() + stride * axis(input.get(), Keys.LEFT, Keys.RIGHT),
        position.y() + stride * axis(input.get(), Keys.DOWN, Keys.UP));
  }

  private static int axis(GdxInput input, int less, int more) {
    return (input.held(more) ? 1 : 0) - (input.held(less) ? 1 : 0);
  }

  @EcsSystem
  @With(Player.class)
  static void collect(
      Position position,
      @With(Coin.class) Space<Position> coins,
      ResMut<Score> score,
      Commands commands) {
    for (Entity coin : coins.within(position.x(), position.y(), 2 * RADIUS)) {
      commands.despawn(coin);
      score.set(new Score(score.get().coins() + 1));
    }
  }
}
