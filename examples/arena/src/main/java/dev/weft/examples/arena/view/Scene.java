package dev.weft.examples.arena.view;

import com.badlogic.gdx.utils.FloatArray;
import dev.weft.Opaque;
import dev.weft.Transient;
import dev.weft.examples.arena.game.Game.Screen;
import dev.weft.examples.arena.game.Looks.Look;
import dev.weft.examples.arena.game.Score;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a frame shows, copied out of the world in {@code EXTRACT}. The renderer owns it and
 * draws nothing else, so it never sees an entity.
 */
@Transient
@Opaque
final class Scene {
  /** The floats of a sprite: x, y, radius, angle, animation phase and flash. */
  static final int STRIDE = 6;

  /** What the overlay says. */
  record Status(Screen screen, boolean paused, Score score, int wave, float waveAge) {}

  /** How the hero is doing. */
  record Vitals(int health, int maxHealth, boolean canDash) {}

  /** A health bar; {@code share} is in [0, 1]. */
  record Bar(float x, float y, float halfWidth, float share) {}

  final Camera camera = new Camera();
  final List<Bar> bars = new ArrayList<>();
  Status status = new Status(Screen.MENU, false, new Score(0, 0), 0, 0);
  @Nullable Vitals vitals;

  private final Map<Look, FloatArray> sprites = new EnumMap<>(Look.class);

  /** Returns the sprites of one look, {@link #STRIDE} floats each. */
  FloatArray sprites(Look look) {
    return sprites.computeIfAbsent(look, unused -> new FloatArray());
  }

  void add(Look look, float x, float y, float radius, float angle, float phase, float flash) {
    FloatArray list = sprites(look);
    list.add(x, y, radius);
    list.add(angle, phase, flash);
  }

  void clear() {
    sprites.values().forEach(FloatArray::clear);
    bars.clear();
    vitals = null;
  }
}
