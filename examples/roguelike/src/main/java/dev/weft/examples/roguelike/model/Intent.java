package dev.weft.examples.roguelike.model;

import dev.weft.Entity;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Position;

/** What a creature means to do. Each kind is an event, and so has a queue of its own. */
public sealed interface Intent {
  record Walk(Entity walker, Direction direction) implements Intent {}

  record Take(Entity taker) implements Intent {}

  record Drop(Entity owner, Entity item) implements Intent {}

  record Descend() implements Intent {}

  /** A melee blow. A riposte is never answered by another. */
  record Attack(Entity attacker, Entity victim, boolean riposte) implements Intent {}

  /** Drinks, reads, puts on or takes off. */
  record Use(Entity user, Entity item) implements Intent {}

  record Throw(Entity thrower, Entity item, Position target) implements Intent {}

  /** Aims the magic of {@code source}: a wand, a tome, or the caster itself. */
  record Cast(Entity caster, Entity source, Position target) implements Intent {}
}
