package dev.weft.examples.arena.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import dev.weft.App;
import dev.weft.examples.arena.game.Cue;
import dev.weft.examples.arena.game.Game;
import dev.weft.examples.arena.game.Game.Screen;
import dev.weft.examples.arena.game.Looks.Look;
import dev.weft.gdx.GdxInputPlugin;
import dev.weft.gdx.Lifecycle;
import dev.weft.gdx.WindowSize;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys in and a scene out: everything but the GPU. */
class PlayTest {
  private final GdxInputPlugin keys = new GdxInputPlugin();
  private final App app =
      new App().add(keys).add(new Game(1, Screen.MENU)).add(new Extract()).add(new Controls());
  private final Scene scene = app.world().resource(Scene.class);

  @BeforeEach
  void start() {
    app.world().insertResource(new WindowSize(1280, 720));
    run(0.1, 60);
  }

  @AfterEach
  void close() {
    app.close();
  }

  @Test
  void theKeysLeadThroughEveryScreen() {
    assertThat(count(Look.MOTE)).isPositive();
    tap(Keys.ENTER);
    assertThat(scene.status.screen()).isEqualTo(Screen.PLAYING);
    assertThat(List.of(count(Look.MOTE), count(Look.HERO))).containsExactly(0, 1);
    tap(Keys.ESCAPE);
    assertThat(scene.status.paused()).isTrue();
    tap(Keys.Q);
    assertThat(scene.status.screen()).isEqualTo(Screen.GAME_OVER);
    assertThat(app.paused()).isFalse();
    assertThat(count(Look.HERO) + count(Look.BLADE)).isZero();
    tap(Keys.ESCAPE);
    assertThat(scene.status.screen()).isEqualTo(Screen.MENU);
    assertThat(count(Look.HERO)).isZero();
    assertThat(app.exitRequested()).isFalse();
    tap(Keys.ESCAPE);
    assertThat(app.exitRequested()).isTrue();
  }

  @Test
  void leavingTheWindowPausesARoundButNotTheMenu() {
    app.world().send(Lifecycle.PAUSED);
    run(0.1, 60);
    assertThat(app.paused()).isFalse();
    tap(Keys.ENTER);
    app.world().send(Lifecycle.PAUSED);
    run(0.1, 60);
    assertThat(app.paused()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 60, 144, 1000})
  void eachTapOfSpaceIsOneDashAtThisFrameRate(int framesPerSecond) {
    tap(Keys.ENTER);
    for (int i = 0; i < 3; i++) {
      keys.keyDown(Keys.SPACE);
      keys.keyUp(Keys.SPACE);
      run(1.4, framesPerSecond);
    }
    assertThat(app.world().renderEvents(Cue.class).read())
        .filteredOn(cue -> cue.kind() == Cue.Kind.DASH)
        .hasSize(3);
  }

  @Test
  void theHeroGlidesEvenlyWhenFramesOutnumberSteps() {
    tap(Keys.ENTER);
    keys.keyDown(Keys.D);
    run(0.8, 60);
    for (int frame = 0; frame < 20; frame++) {
      float before = scene.sprites(Look.HERO).first();
      app.frame(1 / 290.0);
      assertThat(scene.sprites(Look.HERO).first() - before).isBetween(0.99f, 1.01f);
    }
    assertThat(scene.camera.x).isBetween(50f, scene.sprites(Look.HERO).first() - 50);
  }

  @Test
  void holdingTheMouseFiresAtThePointer() {
    tap(Keys.ENTER);
    keys.touchDown(640, 0, 0, Buttons.LEFT);
    run(0.15, 60);
    assertThat(count(Look.BOLT)).isEqualTo(1);
    assertThat(scene.sprites(Look.BOLT).get(0)).isBetween(-1f, 1f);
    assertThat(scene.sprites(Look.BOLT).get(1)).isGreaterThan(50);
  }

  private int count(Look look) {
    return scene.sprites(look).size / Scene.STRIDE;
  }

  private void tap(int key) {
    keys.keyDown(key);
    keys.keyUp(key);
    run(0.1, 60);
  }

  private void run(double seconds, int framesPerSecond) {
    for (int i = 0; i < seconds * framesPerSecond; i++) {
      app.frame(1.0 / framesPerSecond);
    }
  }
}
