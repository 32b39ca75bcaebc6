package dev.weft.examples.roguelike.model;

import dev.weft.Entity;
import dev.weft.ReadWorld;

/** The resource that says which entity is the player. */
public record Hero(Entity entity) {
  /** Returns the player, who stays in the world even when dead. */
  public static Entity of(ReadWorld world) {
    return world.resource(Hero.class).entity();
  }
}
