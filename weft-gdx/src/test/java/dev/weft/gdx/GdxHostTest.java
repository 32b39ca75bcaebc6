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
import dev.weft.Res;
import dev.weft.Systems;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Plays libGDX's part by hand. The arena example's end-to-end test uses a real backend. */
class GdxHostTest {
  private static final WindowSize FULL_SCREEN = new WindowSize(1920, 1080);

  private final List<Object> log = new ArrayList<>();
  private float delta = 0.02f;
  private InputProcessor processor;
  private App app;
  private GdxHost started;

  /** The questions that the device answers with yes, such as "isKeyPressed 51". */
  private final Set<String> device = new HashSet<>();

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
                  case "getMaxPointers" -> 2;
                  case "isKeyPressed",
                      "isKeyJustPressed",
                      "isButtonPressed",
                      "isButtonJustPressed",
                      "isTouched" ->
                      device.contains(method.getName() + " " + args[0]);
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

  @Test
  void aResizeFromInsideAFrameWaitsUntilItEnds() {
    GdxHost host =
        start(
            game ->
                game.add(
                    Phase.UPDATE,
                    Systems.of(
                        "fullscreen",
                        params -> {
                          Res<WindowSize> size = params.res(WindowSize.class);
                          return () -> {
                            changeDisplayMode();
                            log.add(size.get());
                          };
                        })));
    host.render();
    assertThat(log).containsExactly(new WindowSize(640, 480), "requestRendering");
    assertThat(app.world().resource(WindowSize.class)).isEqualTo(FULL_SCREEN);
  }

  @Test
  void aRenderFromInsideAFrameIsSkipped() {
    GdxHost host =
        start(
            game ->
                game.add(
                    Phase.UPDATE, Systems.exclusive("fullscreen", world -> changeDisplayMode())));
    host.render();
    host.render();
    assertThat(app.time().frame()).isEqualTo(2);
  }

  @Test
  void aStartupSystemMayChangeTheDisplayMode() {
    start(
        game ->
            game.add(Phase.STARTUP, Systems.of("fullscreen", params -> this::changeDisplayMode)));
    assertThat(app.world().resource(WindowSize.class)).isEqualTo(FULL_SCREEN);
  }

  @Test
  void aLifecycleObserverMayChangeTheDisplayMode() {
    GdxHost host =
        start(game -> game.world().on(Lifecycle.class, (trigger, commands) -> changeDisplayMode()));
    host.pause();
    assertThat(app.world().resource(WindowSize.class)).isEqualTo(FULL_SCREEN);
  }

  @Test
  void aKeyWhoseReleaseWasConsumedComesUp() {
    GdxHost host = start(game -> {});
    EventReader<UserInput> events = app.world().reader(UserInput.class);
    device.add("isKeyPressed " + Input.Keys.W);
    processor.keyDown(Input.Keys.W);
    host.render();
    assertThat(events.read()).containsExactly(new UserInput.KeyDown(Input.Keys.W));
    device.clear();
    host.render();
    assertThat(events.read()).containsExactly(new UserInput.KeyUp(Input.Keys.W));
    assertThat(input().held(Input.Keys.W)).isFalse();
  }

  @Test
  void aTapWithinOneFrameWhoseReleaseWasConsumedComesUp() {
    GdxHost host = start(game -> {});
    device.addAll(
        List.of("isKeyJustPressed " + Input.Keys.W, "isButtonJustPressed " + Input.Buttons.LEFT));
    processor.keyDown(Input.Keys.W);
    processor.touchDown(1, 2, 0, Input.Buttons.LEFT);
    host.render();
    assertThat(input().justReleased(Input.Keys.W)).isTrue();
    assertThat(input().buttonJustReleased(Input.Buttons.LEFT)).isTrue();
  }

  @Test
  void pointersWhoseReleaseWasConsumedComeUp() {
    GdxHost host = start(game -> {});
    EventReader<UserInput> events = app.world().reader(UserInput.class);
    device.addAll(List.of("isButtonPressed " + Input.Buttons.RIGHT, "isTouched 1"));
    processor.touchDown(1, 2, 0, Input.Buttons.RIGHT);
    processor.touchDown(1, 2, 1, Input.Buttons.LEFT);
    host.render();
    assertThat(events.read()).hasSize(2);
    device.clear();
    host.render();
    assertThat(events.read())
        .containsExactly(
            new UserInput.PointerUp(1, 2, 0, Input.Buttons.RIGHT),
            new UserInput.PointerUp(1, 2, 1, Input.Buttons.LEFT));
  }

  @Test
  void aKeyThatCodePressedStaysDown() {
    GdxHost host = start(game -> {});
    processor.keyDown(Input.Keys.W);
    host.render();
    host.render();
    assertThat(input().held(Input.Keys.W)).isTrue();
  }

  private GdxInput input() {
    return app.world().resource(GdxInput.class);
  }

  /** Makes the calls that LWJGL3 makes from inside {@code setFullscreenMode}. */
  private void changeDisplayMode() {
    started.resize(FULL_SCREEN.width(), FULL_SCREEN.height());
    started.render();
  }

  private GdxHost start(Plugin game) {
    GdxHost host =
        new GdxHost(
            created -> {
              app = created;
              game.build(created);
            });
    started = host;
    host.create();
    return host;
  }
}
