package dev.weft.examples.arena.view;

import com.badlogic.gdx.math.MathUtils;
import dev.weft.App;
import dev.weft.Condition;
import dev.weft.EcsSystem;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.State;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.With;
import dev.weft.examples.arena.game.AnimationRef;
import dev.weft.examples.arena.game.Combat.Health;
import dev.weft.examples.arena.game.Enemies.Enemy;
import dev.weft.examples.arena.game.FacingRef;
import dev.weft.examples.arena.game.Game.Pause;
import dev.weft.examples.arena.game.Game.Screen;
import dev.weft.examples.arena.game.Hero.Player;
import dev.weft.examples.arena.game.Motion.Body;
import dev.weft.examples.arena.game.Motion.Position;
import dev.weft.examples.arena.game.Motion.Previous;
import dev.weft.examples.arena.game.PositionRef;
import dev.weft.examples.arena.game.PreviousRef;
import dev.weft.examples.arena.game.Score;
import dev.weft.examples.arena.game.SpriteRef;
import dev.weft.examples.arena.game.Timers.Reeling;
import dev.weft.examples.arena.game.Timers.Winded;
import dev.weft.examples.arena.game.Waves.Wave;
import org.jspecify.annotations.Nullable;

/** Fills the {@link Scene} from the world, once a frame. It needs no GPU and changes no entity. */
final class Extract implements Plugin {
  @Override
  public void build(App app) {
    app.world().insertResource(new Scene());
    app.add(
        Phase.EXTRACT,
        Systems.chain(
            ExtractSystems.begin(),
            ExtractSystems.sprites(),
            ExtractSystems.healthBars(),
            ExtractSystems.hero(),
            ExtractSystems.overview().runIf(Condition.inState(Screen.MENU))));
  }

  @EcsSystem
  static void begin(
      State<Screen> screen,
      State<Pause> pause,
      Res<Score> score,
      @Nullable Res<Wave> wave,
      Time time,
      ResMut<Scene> scene) {
    scene.get().clear();
    scene.get().status =
        new Scene.Status(
            screen.get(),
            pause.get() == Pause.PAUSED,
            score.get(),
            wave == null ? 0 : wave.get().number(),
            wave == null ? 0 : (float) (time.elapsed() - wave.get().startedAt()));
  }

  /** A frame falls between two steps, so each sprite is drawn that far along its last move. */
  @EcsSystem
  static void sprites(
      PreviousRef from,
      PositionRef to,
      SpriteRef sprite,
      FacingRef facing,
      AnimationRef animation,
      @Nullable Reeling reeling,
      Time time,
      ResMut<Scene> scene) {
    float x = MathUtils.lerp(from.x(), to.x(), time.alpha());
    float y = MathUtils.lerp(from.y(), to.y(), time.alpha());
    float flash = reeling != null && time.tick() % 12 < 8 ? 1 : 0;
    scene.get().add(sprite.look(), x, y, sprite.radius(), facing.angle(), animation.phase(), flash);
  }

  @EcsSystem
  @With(Enemy.class)
  static void healthBars(
      Previous from, Position to, Body body, Health health, Time time, ResMut<Scene> scene) {
    if (health.max() >= 10 && health.now() < health.max()) {
      float x = MathUtils.lerp(from.x(), to.x(), time.alpha());
      float y = MathUtils.lerp(from.y(), to.y(), time.alpha()) + 1.2f * body.radius() + 10;
      scene.get().bars.add(new Scene.Bar(x, y, body.radius(), health.now() / (float) health.max()));
    }
  }

  @EcsSystem
  @With(Player.class)
  static void hero(
      Previous from,
      Position to,
      Health health,
      @Nullable Winded winded,
      Time time,
      ResMut<Scene> scene) {
    float x = MathUtils.lerp(from.x(), to.x(), time.alpha());
    float y = MathUtils.lerp(from.y(), to.y(), time.alpha());
    // Stopping short of the hero near a wall shows more of the arena and less of the void.
    scene.get().camera.follow(0.7f * x, 0.7f * y, Camera.CLOSE, time.dt());
    scene.get().vitals = new Scene.Vitals(health.now(), health.max(), winded == null);
  }

  @EcsSystem
  static void overview(Time time, ResMut<Scene> scene) {
    scene.get().camera.follow(0, 0, Camera.WHOLE_ARENA, time.dt());
  }
}
