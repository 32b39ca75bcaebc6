package dev.weft.examples.roguelike.rules;

import dev.weft.Rng;
import dev.weft.World;

/** The rules' random numbers. Floors and cosmetics have streams of their own. */
public final class Dice {
  private Dice() {}

  /** Returns the stream, which is saved with the world. */
  public static Rng of(World world) {
    return world.resource(Rng.class).stream("rules");
  }

  /** Rolls from half of {@code most} up to all of it. */
  static int upTo(World world, int most) {
    return of(world).nextInt((most + 1) / 2, most + 1);
  }
}
