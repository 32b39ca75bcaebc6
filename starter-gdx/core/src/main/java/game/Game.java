package game;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.weft.App;
import dev.weft.Condition;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.Systems;
import dev.weft.World;
import game.Model.Coin;
import game.Model.Player;
import game.Model.Position;
import game.Model.Score;

/** The level, the schedule and the drawing. Each backend's launcher gives it to a host. */
public final class Game implements Plugin {
  private static final int COINS = 5;

  @Override
  public void build(App app) {
    ShapeRenderer shapes = new ShapeRenderer();
    app.onClose(shapes::dispose);
    app.add(Phase.STARTUP, Systems.exclusive("level", Game::level));
    app.add(Phase.FIXED, Systems.chain(RulesSystems.walk(), RulesSystems.collect()));
    app.add(Phase.UPDATE, Systems.exclusive("draw", world -> draw(world, shapes)));
    app.add(
        Phase.LATE,
        Systems.exclusive("win", world -> win(app))
            .runIf(Condition.resource(Score.class, score -> score.coins() == COINS)));
  }

  private static void level(World world) {
    world.insertResource(new Score(0));
    world.spawn(new Player(), new Position(60, 240));
    for (int i = 0; i < COINS; i++) {
      world.spawn(new Coin(), new Position(160 + 100 * i, 240));
    }
  }

  private static void draw(World world, ShapeRenderer shapes) {
    ScreenUtils.clear(Color.DARK_GRAY);
    shapes.begin(ShapeRenderer.ShapeType.Filled);
    world
        .query(Position.class)
        .forEach(
            (entity, position) -> {
              shapes.setColor(world.has(entity, Coin.class) ? Color.GOLD : Color.SKY);
              shapes.circle(position.x(), position.y(), Rules.RADIUS);
            });
    shapes.end();
  }

  private static void win(App app) {
    if (!app.exitRequested()) {
      System.out.println("You win!");
      app.exit();
    }
  }
}
