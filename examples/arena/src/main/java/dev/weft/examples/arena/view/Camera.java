package dev.weft.examples.arena.view;

import dev.weft.examples.arena.game.Motion;
import dev.weft.examples.arena.game.Motion.Position;
import dev.weft.gdx.GdxInput;
import dev.weft.gdx.WindowSize;

/** The part of the arena that is on screen. It trails its target, whatever the frame rate. */
final class Camera {
  static final float CLOSE = 760;
  static final float WHOLE_ARENA = 2 * Motion.HALF_HEIGHT + 60;

  float x;
  float y;

  /** The height of the view, in the arena's units. Its width follows the window's shape. */
  float height = WHOLE_ARENA;

  void follow(float targetX, float targetY, float targetHeight, float seconds) {
    float share = 1 - (float) Math.exp(-4.5 * seconds);
    x += (targetX - x) * share;
    y += (targetY - y) * share;
    height += (targetHeight - height) * share;
  }

  Position underPointer(GdxInput input, WindowSize window) {
    float unitsPerPixel = height / window.height();
    return new Position(
        x + (input.pointerX() - window.width() / 2f) * unitsPerPixel,
        y - (input.pointerY() - window.height() / 2f) * unitsPerPixel);
  }
}
