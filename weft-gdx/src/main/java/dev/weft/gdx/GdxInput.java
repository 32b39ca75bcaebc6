package dev.weft.gdx;

import com.badlogic.gdx.Input;
import dev.weft.ConcurrentReads;
import dev.weft.Opaque;
import dev.weft.Transient;
import dev.weft.WeftException;

/**
 * The resource that holds the state of the keyboard and the first pointer. Take it as {@code
 * Res<GdxInput>} in place of polling {@code Gdx.input}.
 *
 * <p>It answers for an interval: in {@code FIXED}, the time since the previous step; elsewhere,
 * since the previous frame. So exactly one step and one frame see each press, at any frame rate.
 * What is pressed while the app is paused never reaches a step.
 *
 * <p>Keys are those of {@link Input.Keys}, {@code ANY_KEY} included, and buttons those of {@link
 * Input.Buttons}. Any other code is {@code bad-key}. Any system may read it, on any thread.
 */
@Transient
@ConcurrentReads
public final class GdxInput {
  private static final int KEYS = Input.Keys.MAX_KEYCODE + 1;
  private static final int BUTTONS = Input.Buttons.FORWARD + 1;

  // Keys and buttons share one range of slots, keys first. No reader can change them, so checked
  // mode is spared comparing them around each system.
  @Opaque private final boolean[] down = new boolean[KEYS + BUTTONS];
  @Opaque private final PressCounts frame = new PressCounts(down.length);
  @Opaque private final PressCounts sinceStep = new PressCounts(down.length);
  @Opaque private final PressCounts step = new PressCounts(down.length);
  @Opaque private PressCounts current = frame;
  private int pointerX;
  private int pointerY;

  GdxInput() {}

  /** Returns whether a key is down, or was pressed in the interval: a quick tap is not lost. */
  public boolean held(int key) {
    if (key == Input.Keys.ANY_KEY) {
      for (int each = 0; each < KEYS; each++) {
        if (down[each]) {
          return true;
        }
      }
      return justPressed(key);
    }
    return justPressed(key) || down[key];
  }

  /** Returns whether a key went down in the interval. */
  public boolean justPressed(int key) {
    return presses(key) > 0;
  }

  /** Returns how often a key went down in the interval, which in a slow frame can be twice. */
  public int presses(int key) {
    return count(current.presses, key);
  }

  /** Returns whether a key came up in the interval. */
  public boolean justReleased(int key) {
    return count(current.releases, key) > 0;
  }

  /** As {@link #held}, for a mouse button. A touch is the left button. */
  public boolean buttonHeld(int button) {
    return buttonJustPressed(button) || down[KEYS + button];
  }

  /** As {@link #justPressed}, for a mouse button. */
  public boolean buttonJustPressed(int button) {
    return current.presses[buttonSlot(button)] > 0;
  }

  /** As {@link #justReleased}, for a mouse button. */
  public boolean buttonJustReleased(int button) {
    return current.releases[buttonSlot(button)] > 0;
  }

  /** Returns the pointer's distance from the window's left edge. */
  public int pointerX() {
    return pointerX;
  }

  /** Returns the pointer's distance from the window's top edge. */
  public int pointerY() {
    return pointerY;
  }

  void beginFrame(int x, int y) {
    frame.clear();
    current = frame;
    pointerX = x;
    pointerY = y;
  }

  void record(UserInput event) {
    if (event instanceof UserInput.KeyDown e && isKey(e.key())) {
      set(e.key(), true);
    } else if (event instanceof UserInput.KeyUp e && isKey(e.key())) {
      set(e.key(), false);
    } else if (event instanceof UserInput.PointerDown e
        && e.pointer() == 0
        && isButton(e.button())) {
      set(KEYS + e.button(), true);
    } else if (event instanceof UserInput.PointerUp e && e.pointer() == 0 && isButton(e.button())) {
      set(KEYS + e.button(), false);
    }
  }

  void beginStep() {
    sinceStep.moveTo(step);
    current = step;
  }

  void endSteps(boolean paused) {
    current = frame;
    if (paused) {
      sinceStep.clear();
    }
  }

  private void set(int slot, boolean isDown) {
    down[slot] = isDown;
    frame.add(slot, isDown);
    sinceStep.add(slot, isDown);
  }

  private static int count(int[] edges, int key) {
    if (key == Input.Keys.ANY_KEY) {
      int sum = 0;
      for (int each = 0; each < KEYS; each++) {
        sum += edges[each];
      }
      return sum;
    }
    if (!isKey(key)) {
      throw badCode(key, "key", "Input.Keys");
    }
    return edges[key];
  }

  private static int buttonSlot(int button) {
    if (!isButton(button)) {
      throw badCode(button, "button", "Input.Buttons");
    }
    return KEYS + button;
  }

  private static boolean isKey(int code) {
    return code >= 0 && code < KEYS;
  }

  static boolean isButton(int code) {
    return code >= 0 && code < BUTTONS;
  }

  private static WeftException badCode(int code, String kind, String constants) {
    return new WeftException(
        "bad-key",
        "GdxInput was asked about the " + kind + " " + code + ", which libGDX does not define.",
        "Use a constant of " + constants + ", or read UserInput events, which carry any code.");
  }
}
