package dev.weft.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputProcessor;
import dev.weft.App;
import dev.weft.EventWriter;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.ResMut;
import dev.weft.Systems;
import java.util.ArrayList;
import java.util.HashSet;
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
 * <p>If a processor in front of it consumes the release of a key or button, it notices in the next
 * frame that {@code Gdx.input} no longer has it down, and releases it.
 *
 * <p>Only the app's calling thread may use it.
 */
public final class GdxInputPlugin implements Plugin, InputProcessor {
  private record Button(int pointer, int button) {}

  private final List<UserInput> waiting = new ArrayList<>();
  private final Set<Integer> keysDown = new LinkedHashSet<>();
  private final Set<Button> buttonsDown = new LinkedHashSet<>();
  // Those of them that the device had down too. The rest came from code, such as a test or an
  // on-screen button, and only code releases them.
  private final Set<Integer> deviceKeys = new HashSet<>();
  private final Set<Button> deviceButtons = new HashSet<>();
  private int pointerX;
  private int pointerY;

  /** Creates a plugin with no key down. */
  public GdxInputPlugin() {}

  @Override
  public void build(App app) {
    app.world().insertResource(new GdxInput());
    app.add(
            Phase.before(Phase.INPUT, "gdx-frame"),
            Systems.of("GdxInput.frame", this::frame).onCallingThread())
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
    List.copyOf(buttonsDown).forEach(this::release);
  }

  private void release(Button button) {
    touchUp(pointerX, pointerY, button.pointer(), button.button());
  }

  private void releaseKeysThatCameUp(Input device) {
    for (int key : List.copyOf(keysDown)) {
      if (device.isKeyPressed(key)) {
        deviceKeys.add(key);
      } else if (deviceKeys.contains(key) || device.isKeyJustPressed(key)) {
        keyUp(key);
      }
    }
  }

  private void releaseButtonsThatCameUp(Input device) {
    for (Button held : List.copyOf(buttonsDown)) {
      boolean mouse = held.pointer() == 0 && GdxInput.isButton(held.button());
      boolean finger = held.pointer() > 0 && held.pointer() < device.getMaxPointers();
      if (mouse
          ? device.isButtonPressed(held.button())
          : finger && device.isTouched(held.pointer())) {
        deviceButtons.add(held);
      } else if (deviceButtons.contains(held)
          || (mouse && device.isButtonJustPressed(held.button()))) {
        release(held);
      }
    }
  }

  private Runnable frame(Params params) {
    ResMut<GdxInput> input = params.resMut(GdxInput.class);
    EventWriter<UserInput> events = params.writer(UserInput.class);
    return () -> {
      // There is no device in a test without a backend.
      if (Gdx.input != null && !(keysDown.isEmpty() && buttonsDown.isEmpty())) {
        releaseKeysThatCameUp(Gdx.input);
        releaseButtonsThatCameUp(Gdx.input);
      }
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
    deviceKeys.remove(key);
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
    Button released = new Button(pointer, button);
    deviceButtons.remove(released);
    if (buttonsDown.remove(released)) {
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
