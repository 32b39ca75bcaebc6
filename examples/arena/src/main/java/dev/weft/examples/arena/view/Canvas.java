package dev.weft.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.weft.examples.arena.game.Looks.Look;

/**
 * The few drawing operations that the game needs, all from one texture and so in few draw calls.
 */
final class Canvas implements Disposable {
  private static final float LETTER_SPACING = 0.98f;

  private final SpriteBatch batch = new SpriteBatch(8191);
  private final Atlas atlas = new Atlas();
  private final Matrix4 projection = new Matrix4();

  Canvas() {
    // Alpha is premultiplied, so a colour with none adds light, with no change of blend mode.
    batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
  }

  /** Starts to draw a view of this centre and size. */
  void begin(float x, float y, float width, float height) {
    batch.setProjectionMatrix(
        projection.setToOrtho2D(x - width / 2, y - height / 2, width, height));
    batch.begin();
  }

  void end() {
    batch.end();
  }

  void sprite(Look look, float x, float y, float radius, float angle, float phase, float flash) {
    TextureRegion picture = atlas.picture(look, phase);
    batch.setPackedColor(Color.WHITE_FLOAT_BITS);
    centred(picture, x, y, radius, radius, angle);
    if (flash > 0) {
      batch.setColor(flash, flash, flash, 0);
      centred(picture, x, y, 1.12f * radius, 1.12f * radius, angle);
      centred(picture, x, y, 0.8f * radius, 0.8f * radius, angle);
    }
  }

  void icon(Look look, float x, float y, float radius, float brightness) {
    batch.setColor(brightness, brightness, brightness, 1);
    centred(atlas.picture(look, 0), x, y, radius, radius, 0);
  }

  void streak(float x, float y, float length, float angle, Color colour, float brightness) {
    batch.setColor(colour.r * brightness, colour.g * brightness, colour.b * brightness, 0);
    centred(atlas.spark(), x, y, length, 4, angle);
  }

  void fill(float x, float y, float width, float height, Color colour) {
    batch.setColor(colour.r * colour.a, colour.g * colour.a, colour.b * colour.a, colour.a);
    batch.draw(atlas.solid(), x, y, width, height);
  }

  /**
   * Writes capitals of this height; {@code anchor} is 0 to start at x, 0.5 to centre and 1 to end.
   */
  void text(String text, float x, float y, float height, float anchor, Color colour) {
    float advance = LETTER_SPACING * height;
    float first = x - anchor * text.length() * advance + advance / 2;
    batch.setColor(colour.r * colour.a, colour.g * colour.a, colour.b * colour.a, 0);
    for (int i = 0; i < text.length(); i++) {
      TextureRegion letter = atlas.letter(text.charAt(i));
      if (letter != null) {
        centred(letter, first + i * advance, y, height / 2, height / 2, 0);
      }
    }
  }

  private void centred(
      TextureRegion region, float x, float y, float radiusX, float radiusY, float angle) {
    float w = radiusX * Atlas.EXTENT;
    float h = radiusY * Atlas.EXTENT;
    batch.draw(region, x - w, y - h, w, h, 2 * w, 2 * h, 1, 1, angle * MathUtils.radiansToDegrees);
  }

  @Override
  public void dispose() {
    batch.dispose();
    atlas.dispose();
  }
}
