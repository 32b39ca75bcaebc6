package dev.weft.gdx;

import dev.weft.Described;
import dev.weft.EventType;
import dev.weft.Transient;

/**
 * One thing that the user did. Read them in order, from any phase, with an {@code
 * EventReader<UserInput>}. Positions count from the window's top left corner. Immutable.
 */
@EventType
@Transient
@Described
public sealed interface UserInput {
  /**
   * A key went down. A key that is held does not repeat.
   *
   * @param key one of {@code Input.Keys}
   */
  record KeyDown(int key) implements UserInput {}

  /**
   * A key came up.
   *
   * @param key one of {@code Input.Keys}
   */
  record KeyUp(int key) implements UserInput {}

  /**
   * A character was typed. A key that is held repeats it.
   *
   * @param character after the keyboard's layout and modifiers
   */
  record Typed(char character) implements UserInput {}

  /**
   * A mouse button went down, or a finger touched the screen.
   *
   * @param x from the left
   * @param y from the top
   * @param pointer 0 for the mouse and the first finger
   * @param button one of {@code Input.Buttons}
   */
  record PointerDown(int x, int y, int pointer, int button) implements UserInput {}

  /**
   * A pointer moved while it was down.
   *
   * @param x from the left
   * @param y from the top
   * @param pointer 0 for the mouse and the first finger
   */
  record PointerDragged(int x, int y, int pointer) implements UserInput {}

  /**
   * A mouse button came up, or a touch ended or was cancelled.
   *
   * @param x from the left
   * @param y from the top
   * @param pointer 0 for the mouse and the first finger
   * @param button one of {@code Input.Buttons}
   */
  record PointerUp(int x, int y, int pointer, int button) implements UserInput {}

  /**
   * The wheel turned.
   *
   * @param dx positive to the right
   * @param dy positive downwards
   */
  record Scrolled(float dx, float dy) implements UserInput {}
}
