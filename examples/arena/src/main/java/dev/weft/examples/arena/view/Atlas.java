package dev.weft.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.weft.examples.arena.game.Looks.Look;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Paints every outline and letter as a glowing line, into one texture, when the game starts. */
final class Atlas implements Disposable {
  /** A cell shows its outline's unit circle, and this far out for the glow. */
  static final float EXTENT = 1.6f;

  private static final int FRAMES = 8;
  private static final int CELL = 128;
  private static final int COLUMNS = 16;

  private final Pixmap pixels = new Pixmap(CELL * COLUMNS, CELL * COLUMNS, Pixmap.Format.RGBA8888);
  private final List<TextureRegion> cells = new ArrayList<>();
  private final Map<Character, TextureRegion> letters = new HashMap<>();
  private final Texture texture;
  private final TextureRegion spark;
  private final TextureRegion solid;

  Atlas() {

    for (Look look : Look.values()) {
      for (int frame = 0; frame < FRAMES; frame++) {
        Art.Picture picture = Art.of(look, frame / (float) FRAMES);
        paint(picture.lines(), picture.colour(), picture.lineWidth());
      }
    }
    for (char letter : Lettering.letters()) {
      letters.put(letter, paint(Lettering.of(letter), Color.WHITE, 0.11f));
    }
    spark = paint(List.of(new float[] {-0.7f, 0, 0.7f, 0}), Color.WHITE, 0.35f);
    solid = paint(List.of(new float[] {0, 0, 0, 0}), Color.WHITE, 9);

    texture = new Texture(pixels, true);
    texture.setFilter(Texture.TextureFilter.MipMapLinearNearest, Texture.TextureFilter.Linear);
    pixels.dispose();
    for (int i = 0; i < cells.size(); i++) {
      cells.get(i).setTexture(texture);
      cells.get(i).setRegion(i % COLUMNS * CELL, i / COLUMNS * CELL, CELL, CELL);
    }
    solid.setRegion(solid, CELL / 2, CELL / 2, 1, 1);
  }

  @SuppressWarnings("EnumOrdinal") // The cells were painted in this order, in this run.
  TextureRegion picture(Look look, float phase) {
    return cells.get(look.ordinal() * FRAMES + (int) (phase * FRAMES) % FRAMES);
  }

  @Nullable TextureRegion letter(char letter) {
    return letters.get(letter);
  }

  TextureRegion spark() {
    return spark;
  }

  TextureRegion solid() {
    return solid;
  }

  /** Fills the next cell. Each pixel's colour follows from its distance to the nearest line. */
  private TextureRegion paint(List<float[]> lines, Color colour, float width) {
    int left = cells.size() % COLUMNS * CELL;
    int top = cells.size() / COLUMNS * CELL;
    ByteBuffer bytes = pixels.getPixels().duplicate().order(ByteOrder.BIG_ENDIAN);
    float unit = 2 * EXTENT / CELL;
    for (int row = 0; row < CELL; row++) {
      for (int column = 0; column < CELL; column++) {
        float x = (column + 0.5f) * unit - EXTENT;
        float y = EXTENT - (row + 0.5f) * unit;
        float gap = distance(lines, x, y) - width;
        float line = MathUtils.clamp(0.5f - gap / unit, 0, 1);
        float fade = MathUtils.clamp(1 - gap / 0.5f, 0, 1);
        float rim = MathUtils.clamp((EXTENT - Math.max(Math.abs(x), Math.abs(y))) * 5, 0, 1);
        float light = Math.max(line, 0.42f * fade * fade * fade * rim);
        float hot = 0.55f * MathUtils.clamp(-gap / width * 1.5f, 0, 1);
        bytes.putInt(
            4 * ((top + row) * CELL * COLUMNS + left + column),
            Color.rgba8888(
                MathUtils.lerp(colour.r * light, 1, hot),
                MathUtils.lerp(colour.g * light, 1, hot),
                MathUtils.lerp(colour.b * light, 1, hot),
                line));
      }
    }
    TextureRegion cell = new TextureRegion();
    cells.add(cell);
    return cell;
  }

  private static float distance(List<float[]> lines, float x, float y) {
    float least = Float.MAX_VALUE;
    for (float[] line : lines) {
      for (int i = 0; i + 3 < line.length; i += 2) {
        float dx = line[i + 2] - line[i];
        float dy = line[i + 3] - line[i + 1];
        float px = x - line[i];
        float py = y - line[i + 1];
        float along = MathUtils.clamp((px * dx + py * dy) / (dx * dx + dy * dy + 1e-9f), 0, 1);
        px -= along * dx;
        py -= along * dy;
        least = Math.min(least, px * px + py * py);
      }
    }
    return (float) Math.sqrt(least);
  }

  @Override
  public void dispose() {
    texture.dispose();
  }
}
