package dev.weft.examples.arena.game;

import dev.weft.Bundle;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Time;

/** How things appear. A component names a picture; only the renderer has the texture. */
public final class Looks {
  /** The pictures, in the order in which they are drawn. */
  public enum Look {
    MOTE,
    PORTAL,
    GEM,
    HEART,
    POWER,
    SPARE_BLADE,
    MITE,
    DRONE,
    DART,
    BRUTE,
    SPITTER,
    WARDEN,
    THORN,
    SPIT,
    BOLT,
    BLADE,
    HERO
  }

  /** A picture and its radius. */
  @Component
  public record Sprite(Look look, float radius) {}

  /** A looping animation: how far through it is, in [0, 1), and its loops a second. */
  @Component
  public record Animation(float phase, float speed) {}

  /** The way that a sprite points, in radians. */
  @Component
  public record Facing(float angle) {}

  /** All that a drawn thing needs, besides a position. */
  record Appearance(Sprite sprite, Animation animation, Facing facing) implements Bundle {
    Appearance(Look look, float radius, float loopsPerSecond) {
      this(new Sprite(look, radius), new Animation(0, loopsPerSecond), new Facing(0));
    }
  }

  private Looks() {}

  @EcsSystem(parallel = true)
  static Animation animate(Animation animation, Time time) {
    float phase = animation.phase() + animation.speed() * time.dt();
    return new Animation(phase - (int) phase, animation.speed());
  }
}
