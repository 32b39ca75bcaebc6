package dev.weft.examples.roguelike.rules;

import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Rng;
import dev.weft.World;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Conditions.Confused;
import dev.weft.examples.roguelike.model.Effect;
import dev.weft.examples.roguelike.model.Hero;
import dev.weft.examples.roguelike.model.Intent;
import dev.weft.examples.roguelike.model.Items.Discarded;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.model.Scenery.Hidden;
import dev.weft.examples.roguelike.model.Scenery.Magic;
import dev.weft.examples.roguelike.model.Scenery.Trap;
import dev.weft.examples.roguelike.model.Sight;
import java.util.Optional;

/** Walking, and the traps that it springs. */
public final class Movement {
  private Movement() {}

  @EcsSystem
  static void walk(World world, EventReader<Intent.Walk> walks) {
    for (Intent.Walk walk : walks.read()) {
      Entity walker = walk.walker();
      Position to =
          world.get(walker, Position.class).step(stagger(world, walker, walk.direction()));
      if (!Tiles.isFree(world, to)) {
        Messages.say(world, Colour.ORANGE, "you stumble.");
        continue;
      }
      enter(world, walker, to);
      Pack.pickUpAll(world, walker, item -> !world.has(item, Discarded.class));
      if (world.resource(Floor.class).tile(world.get(walker, Position.class)) == Floor.STAIRS) {
        Messages.say(world, Colour.YELLOW, "stairs lead down from here. Press > to take them.");
      }
    }
  }

  /** Returns the way that a creature really goes: when confused, half the time any way. */
  static Direction stagger(World world, Entity walker, Direction meant) {
    Rng dice = Dice.of(world);
    return world.has(walker, Confused.class) && dice.nextBoolean()
        ? dice.pick(Direction.ALL)
        : meant;
  }

  /** Moves a creature onto a free tile, and springs any trap there. */
  static void enter(World world, Entity creature, Position to) {
    world.insert(creature, to);
    Optional<Entity> trap = Tiles.find(world, to, Trap.class);
    if (trap.isPresent() && !Properties.has(world, creature, Property.FLYING)) {
      String what = Messages.a(world, trap.get()) + "!";
      Messages.tell(world, creature, Colour.ORANGE, "you spring " + what, "springs " + what);
      Effect effect = world.get(trap.get(), Magic.class).effect();
      world.despawn(trap.get());
      effect.apply(world, creature);
    }
  }

  /** Sends a creature far away, and returns whether there was anywhere to go. */
  public static boolean teleport(World world, Entity creature) {
    Optional<Position> to = Tiles.freeFarFrom(world, world.get(creature, Position.class));
    if (to.isPresent()) {
      Messages.tell(world, creature, Colour.VIOLET, "you are suddenly elsewhere.", "vanishes.");
      world.insert(creature, to.get());
    }
    return to.isPresent();
  }

  /** Gives the player a chance, each turn, to notice the traps close by. */
  @EcsSystem
  static void search(World world) {
    Entity hero = Hero.of(world);
    Position at = world.get(hero, Position.class);
    for (Entity trap : world.query(Hidden.class).entities()) {
      Position there = world.get(trap, Position.class);
      boolean close = there.distance(at) <= 2 && world.resource(Sight.class).view().contains(there);
      if (close && Dice.of(world).chance(0.3)) {
        world.remove(trap, Hidden.class);
        Messages.say(world, Colour.YELLOW, "you notice " + Messages.a(world, trap) + ".");
      }
    }
  }
}
