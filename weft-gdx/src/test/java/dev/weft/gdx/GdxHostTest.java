package dev.weft.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputProcessor;
import dev.weft.App;
import dev.weft.Condition;
import dev.weft.EventReader;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.Systems;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Plays libGDX's part by hand. The arena example's end-to-end test uses a real backend. */
class GdxHostTest {
  private final List<Object> log = new ArrayList<>();
  private float delta = 0.02f;
  private InputProcessor processor;
  private App app;

  @BeforeEach
  void fakeTheBackend() {
    Gdx.app = fake(Application.class);
    Gdx.graphics = fake(Graphics.class);
    Gdx.input = fake(Input.class);
  }

  private <T> T fake(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, args) ->
                switch (method.getName()) {
                  case "getWidth" -> 640;
                  case "getHeight" -> 480;
                  case "getDeltaTime" -> delta;
                  case "setInputProcessor" -> {
                    processor = (InputProcessor) args[0];
                    yield null;
                  }
                  default -> log.add(method.getName());
                }));
  }

  @AfterEach
  void removeTheBackend() {
    Gdx.app = null;
    Gdx.graphics = null;
    Gdx.input = null;
  }

  @Test
  void eachRenderIsAFrameThatTookTheDeltaTime() {
    GdxHost host = start(game -> {});
    delta = 0.051f;
    host.render();
    assertThat(app.time().frame()).isEqualTo(1);
    assertThat(app.time().tick()).isEqualTo(3);
  }

  @Test
  void systemsHearOfEachNewSizeButNotOfAMinimisedWindow() {
    GdxHost host =
        start(
            game ->
                game.add(
                    Phase.UPDATE,
                    Systems.exclusive("layout", world -> log.add(world.resource(WindowSize.class)))
                        .runIf(Condition.resourceChanged(WindowSize.class))));
    host.render();
    for (int width : new int[] {640, 800, 0, 800}) {
      host.resize(width, 480);
      host.render();
    }
    assertThat(log).containsExactly(new WindowSize(640, 480), new WindowSize(800, 480));
  }

  @Test
  void noTimePassesFromAPauseUntilAfterTheResume() {
    GdxHost host = start(game -> {});
    host.pause();
    host.render();
    host.resume();
    delta = 3600;
    host.render();
    assertThat(app.time().tick()).isZero();
    delta = 0.02f;
    host.render();
    assertThat(app.time().tick()).isEqualTo(1);
  }

  @Test
  void aPauseReachesObserversAtOnceAndReadersOnceAndReleasesTheKeys() {
    GdxHost host = start(game -> {});
    app.world().on(Lifecycle.class, (trigger, commands) -> log.add(trigger.event()));
    EventReader<Lifecycle> reader = app.world().reader(Lifecycle.class);
    processor.keyDown(Input.Keys.W);
    host.render();
    assertThat(app.world().resource(GdxInput.class).held(Input.Keys.W)).isTrue();

    host.pause();
    host.pause();
    assertThat(log).containsExactly(Lifecycle.PAUSED);
    host.resume();
    host.render();
    assertThat(reader.read()).containsExactly(Lifecycle.PAUSED, Lifecycle.RESUMED);
    assertThat(app.world().resource(GdxInput.class).held(Input.Keys.W)).isFalse();
  }

  @Test
  void theGamesOwnPauseOutlastsAResume() {
    GdxHost host = start(game -> game.paused(true));
    host.pause();
    host.resume();
    assertThat(app.paused()).isTrue();
  }

  @Test
  void anExitEndsTheApplicationAndDisposingClosesTheAppOnce() {
    GdxHost host = start(game -> game.onClose(() -> log.add("closed")));
    host.render();
    assertThat(log).isEmpty();
    app.exit();
    host.render();
    host.dispose();
    host.dispose();
    assertThat(log).containsExactly("exit", "closed");
  }

  @Test
  void aGameThatFailsToBuildOrToRunIsClosed() {
    Plugin failing =
        game ->
            game.onClose(() -> log.add("closed"))
                .add(
                    Phase.UPDATE,
                    Systems.exclusive("broken", world -> world.resource(String.class)));
    assertThatThrownBy(start(failing)::render).hasMessageContaining("broken");
    assertThatThrownBy(() -> start(game -> game.add(failing).add(failing)))
        .hasMessageContaining("duplicate-plugin");
    assertThat(log).containsExactly("closed", "closed");
  }

  private GdxHost start(Plugin game) {
    GdxHost host =
        new GdxHost(
            created -> {
              app = created;
              game.build(created);
            });
    host.create();
    return host;
  }
}
