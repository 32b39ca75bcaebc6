package dev.weft.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import dev.weft.examples.arena.game.Looks.Look;
import java.util.List;

/** The outline of each look, within the unit circle and pointing right. */
final class Art {
  /** Lines, each a run of x and y pairs, and how to stroke them. */
  record Picture(Color colour, float lineWidth, List<float[]> lines) {}

  private Art() {}

  /** Returns one frame of a look's animation; {@code t} is in [0, 1). */
  static Picture of(Look look, float t) {
    float wave = MathUtils.sin(t * MathUtils.PI2);
    return switch (look) {
      case MOTE ->
          picture(new Color(1, 1, 1, 1).fromHsv(250 + 65 * wave, 0.8f, 1), 0.75f, line(0, 0, 0, 0));
      case PORTAL -> picture("7a3d9e", 0.04f, star(4, 1 - t, 1 - t, 0), star(4, 1, 0.35f, 0.5f));
      case GEM ->
          picture(
              "52ff9a",
              0.16f,
              line(0, 1, 0.6f + 0.2f * wave, 0, 0, -1, -0.6f - 0.2f * wave, 0, 0, 1));
      case HEART -> picture("ff5c8a", 0.11f, heart(0.95f + 0.08f * wave));
      case POWER ->
          picture(
              "ffe45c",
              0.06f,
              star(3, 1, 1, t),
              line(-0.4f, 0, 0, 0.4f, 0.4f, 0),
              line(-0.4f, -0.4f, 0, 0, 0.4f, -0.4f));
      case SPARE_BLADE -> picture("7ef9ff", 0.06f, star(3, 1, 1, t), star(3, 0.55f, 0.15f, -t));
      case MITE ->
          picture(
              "ff8a3d",
              0.14f,
              line(1, 0, -0.7f, 0.7f + 0.2f * wave, -0.7f, -0.7f - 0.2f * wave, 1, 0));
      case DRONE -> picture("ff3d81", 0.085f, star(2, 1, 1, 0), star(2, 0.42f, 0.42f, t / 2));
      case DART ->
          picture(
              "ffd23d",
              0.11f,
              line(1, 0, -0.9f, 0.55f, -0.4f + 0.2f * wave, 0, -0.9f, -0.55f, 1, 0));
      case BRUTE ->
          picture("ff4d3d", 0.06f, star(3, 1, 1, 0), star(6, 0.68f + 0.07f * wave, 0.36f, t));
      case SPITTER ->
          picture("c46bff", 0.08f, star(5, 1, 0.6f + 0.12f * wave, 0), line(0, 0, 0.45f, 0));
      case WARDEN ->
          picture(
              "ff3df0",
              0.035f,
              star(10, 1, 0.82f, t),
              star(5, 0.68f, 0.42f, -t),
              star(2, 0.22f + 0.05f * wave, 0.22f, 0));
      case THORN -> picture("ff3df0", 0.09f, star(4, 1, 0.35f, t));
      case SPIT -> picture("ff6bd5", 0.2f, star(4, 0.55f + 0.12f * wave, 0.55f + 0.12f * wave, 0));
      case BOLT -> picture("ffe9a0", 0.17f + 0.03f * wave, line(-0.9f, 0, 0.7f, 0));
      case BLADE -> picture("7ef9ff", 0.09f, star(3, 1, 0.25f, t));
      case HERO ->
          picture(
              "3de0ff",
              0.085f,
              line(1, 0, -0.7f, 0.75f, -0.35f, 0, -0.7f, -0.75f, 1, 0),
              line(-0.65f, 0, -0.95f - 0.2f * wave, 0));
    };
  }

  private static Picture picture(String colour, float lineWidth, float[]... lines) {
    return picture(Color.valueOf(colour), lineWidth, lines);
  }

  private static Picture picture(Color colour, float lineWidth, float[]... lines) {
    return new Picture(colour, lineWidth, List.of(lines));
  }

  private static float[] line(float... points) {
    return points;
  }

  /** With equal radii, a polygon of twice as many corners. A whole {@code turn} is one point on. */
  private static float[] star(int points, float outer, float inner, float turn) {
    float[] line = new float[4 * points + 2];
    for (int i = 0; i <= 2 * points; i++) {
      float angle = (i / 2f + turn) * MathUtils.PI2 / points;
      float radius = i % 2 == 0 ? outer : inner;
      line[2 * i] = radius * MathUtils.cos(angle);
      line[2 * i + 1] = radius * MathUtils.sin(angle);
    }
    return line;
  }

  private static float[] heart(float size) {
    float[] line = {
      0, -0.9f, 0.9f, 0.1f, 0.9f, 0.55f, 0.45f, 0.85f, 0, 0.45f, -0.45f, 0.85f, -0.9f, 0.55f, -0.9f,
      0.1f, 0, -0.9f
    };
    for (int i = 0; i < line.length; i++) {
      line[i] *= size;
    }
    return line;
  }
}
