package dev.weft.gdx;

import com.badlogic.gdx.InputProcessor;
import dev.weft.App;
import dev.weft.EventWriter;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.ResMut;
import dev.weft.Systems;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Turns libGDX's input into the {@link GdxInput} resource and {@link UserInput} events, at the
 * start of each frame.
 *
 * <p>{@link GdxHost} adds one. Add your own, to one app, when you call {@link App#frame} yourself:
 * from a {@code Screen}, where you also make it the input processor, or from a test, which calls
 * {@link #keyDown} and the rest. It consumes nothing, so processors behind it get every event too.
 *
 * <p>Only the app's calling thread may use it.
 */
public final class GdxInputPlugin implements Plugin, InputProcessor {
  private record Button(int pointer, int button) {}

  private final List<UserInput> waiting = new ArrayList<>();
  private final Set<Integer> keysDown = new LinkedHashSet<>();
  private final Set<Button> buttonsDown = new LinkedHashSet<>();
  private int pointerX;
  private int pointerY;

  /** Creates a plugin with no key down. */
  public GdxInputPlugin() {}

  @Override
  public void build(App app) {
    app.world().insertResource(new GdxInput());
    app.add(Phase.before(Phase.INPUT, "gdx-frame"), Systems.of("GdxInput.frame", this::frame))
        .add(
            Phase.before(Phase.FIXED, "gdx-step"),
            Systems.of("GdxInput.step", GdxInputPlugin::step))
        .add(
            Phase.before(Phase.UPDATE, "gdx-steps-done"),
            Systems.of("GdxInput.stepsDone", GdxInputPlugin::stepsDone));
  }

  /** Releases every key and button. Call it when input goes elsewhere, or they would stay down. */
  public void releaseAll() {
    List.copyOf(keysDown).forEach(this::keyUp);
    List.copyOf(buttonsDown).forEach(b -> touchUp(pointerX, pointerY, b.pointer(), b.button()));
  }

  private Runnable frame(Params params) {
    ResMut<GdxInput> input = params.resMut(GdxInput.class);
    EventWriter<UserInput> events = params.writer(UserInput.class);
    return () -> {
      input.get().beginFrame(pointerX, pointerY);
      for (int i = 0; i < waiting.size(); i++) {
        input.get().record(waiting.get(i));
        events.send(waiting.get(i));
      }
      waiting.clear();
    };
  }

  private static Runnable step(Params params) {
    ResMut<GdxInput> input = params.resMut(GdxInput.class);
    return () -> input.get().beginStep();
  }

  private static Runnable stepsDone(Params params) {
    ResMut<GdxInput> input = params.resMut(GdxInput.class);
    App app = params.app();
    return () -> input.get().endSteps(app.paused() || app.timeScale() == 0);
  }

  @Override
  public boolean keyDown(int key) {
    if (keysDown.add(key)) {
      waiting.add(new UserInput.KeyDown(key));
    }
    return false;
  }

  @Override
  public boolean keyUp(int key) {
    if (keysDown.remove(key)) {
      waiting.add(new UserInput.KeyUp(key));
    }
    return false;
  }

  @Override
  public boolean keyTyped(char character) {
    waiting.add(new UserInput.Typed(character));
    return false;
  }

  @Override
  public boolean touchDown(int x, int y, int pointer, int button) {
    moved(x, y, pointer);
    if (buttonsDown.add(new Button(pointer, button))) {
      waiting.add(new UserInput.PointerDown(x, y, pointer, button));
    }
    return false;
  }

  @Override
  public boolean touchUp(int x, int y, int pointer, int button) {
    moved(x, y, pointer);
    if (buttonsDown.remove(new Button(pointer, button))) {
      waiting.add(new UserInput.PointerUp(x, y, pointer, button));
    }
    return false;
  }

  @Override
  public boolean touchCancelled(int x, int y, int pointer, int button) {
    return touchUp(x, y, pointer, button);
  }

  @Override
  public boolean touchDragged(int x, int y, int pointer) {
    moved(x, y, pointer);
    waiting.add(new UserInput.PointerDragged(x, y, pointer));
    return false;
  }

  @Override
  public boolean mouseMoved(int x, int y) {
    moved(x, y, 0);
    return false;
  }

  @Override
  public boolean scrolled(float dx, float dy) {
    waiting.add(new UserInput.Scrolled(dx, dy));
    return false;
  }

  private void moved(int x, int y, int pointer) {
    if (pointer == 0) {
      pointerX = x;
      pointerY = y;
    }
  }
}
