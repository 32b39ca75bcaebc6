package dev.weft.examples.roguelike.ui;

/** Where the game is shown and keys come from. */
public interface Console {
  /** No key came in time. */
  int NONE = -2;

  /** No key will ever come: the terminal has gone, or the process was asked to stop. */
  int CLOSED = -1;

  int ESCAPE = 27;

  void show(Canvas canvas);

  /** Waits up to so long for a key. An arrow comes as its digit on the keypad. */
  int key(int millis);

  /** Holds a picture of an animation, unless keys are waiting. */
  void pause(int millis);
}
