package dev.weft.examples.arena.view;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import dev.weft.App;
import dev.weft.Condition;
import dev.weft.EcsSystem;
import dev.weft.EventReader;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.Res;
import dev.weft.State;
import dev.weft.Systems;
import dev.weft.examples.arena.game.Game;
import dev.weft.examples.arena.game.Game.Pause;
import dev.weft.examples.arena.game.Game.Screen;
import dev.weft.examples.arena.game.IntentMut;
import dev.weft.gdx.GdxInput;
import dev.weft.gdx.Lifecycle;
import dev.weft.gdx.WindowSize;

/**
 * What the keys do: they move between screens in {@code INPUT}, and fly the ship in {@code FIXED}.
 */
final class Controls implements Plugin {
  @Override
  public void build(App app) {
    app.add(
            Phase.INPUT,
            Systems.chain(
                ControlsSystems.navigate(),
                ControlsSystems.pauseWhenAway(),
                ControlsSystems.unpause().runIf(Condition.not(Condition.inState(Screen.PLAYING)))))
        .add(Phase.FIXED, ControlsSystems.fly().inSet(Game.CONTROL));
  }

  /** In {@code INPUT}, because no step runs while the game is paused. */
  @EcsSystem
  static void navigate(Res<GdxInput> keys, State<Screen> screen, State<Pause> pause, App app) {
    GdxInput input = keys.get();
    boolean enter = input.justPressed(Keys.ENTER) || input.justPressed(Keys.NUMPAD_ENTER);
    boolean escape = input.justPressed(Keys.ESCAPE);
    switch (screen.get()) {
      case MENU -> {
        if (enter) {
          screen.request(Screen.PLAYING);
        } else if (escape) {
          app.exit();
        }
      }
      case PLAYING -> {
        boolean paused = pause.get() == Pause.PAUSED;
        if (escape || input.justPressed(Keys.P) || (paused && enter)) {
          pause.request(paused ? Pause.RUNNING : Pause.PAUSED);
        } else if (paused && input.justPressed(Keys.Q)) {
          screen.request(Screen.GAME_OVER);
        }
      }
      case GAME_OVER -> {
        if (enter || escape) {
          screen.request(enter ? Screen.PLAYING : Screen.MENU);
        }
      }
    }
  }

  @EcsSystem
  static void pauseWhenAway(EventReader<Lifecycle> changes, State<Pause> pause) {
    for (Lifecycle change : changes.read()) {
      if (change == Lifecycle.PAUSED) {
        pause.request(Pause.PAUSED);
      }
    }
  }

  /** Only a round can be paused. The last request wins, so this overrules the two above. */
  @EcsSystem
  static void unpause(State<Pause> pause) {
    pause.request(Pause.RUNNING);
  }

  /**
   * In a step, "just pressed" means since the previous step, so a dash is never lost or doubled.
   */
  @EcsSystem
  static void fly(IntentMut intent, Res<GdxInput> keys, Res<WindowSize> window, Res<Scene> scene) {
    GdxInput input = keys.get();
    intent.dx(held(input, Keys.D, Keys.RIGHT) - held(input, Keys.A, Keys.LEFT));
    intent.dy(held(input, Keys.W, Keys.UP) - held(input, Keys.S, Keys.DOWN));
    intent.dash(input.justPressed(Keys.SPACE));
    boolean aiming = input.buttonHeld(Buttons.LEFT);
    intent.aim(aiming ? scene.get().camera.underPointer(input, window.get()) : null);
  }

  private static float held(GdxInput input, int key, int otherKey) {
    return input.held(key) || input.held(otherKey) ? 1 : 0;
  }
}
