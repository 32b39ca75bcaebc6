package dev.weft.examples.roguelike.model;

import dev.weft.Entity;
import dev.weft.World;

/** Something that magic does to a creature. */
@FunctionalInterface
public interface Effect {
  /** Does it, and returns whether anything came of it. */
  boolean apply(World world, Entity target);

  /** Returns an effect that does this and then another. */
  default Effect and(Effect next) {
    return (world, target) -> {
      boolean worked = apply(world, target);
      return next.apply(world, target) || worked;
    };
  }
}
