package dev.weft.examples.roguelike.rules;

import dev.weft.Condition;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.ReadWorld;
import dev.weft.Res;
import dev.weft.Rng;
import dev.weft.World;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Lines;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.map.Routes;
import dev.weft.examples.roguelike.model.Conditions.Asleep;
import dev.weft.examples.roguelike.model.Conditions.Blind;
import dev.weft.examples.roguelike.model.Conditions.Confused;
import dev.weft.examples.roguelike.model.Conditions.Hasted;
import dev.weft.examples.roguelike.model.Creatures.Caster;
import dev.weft.examples.roguelike.model.Creatures.Mind;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Hero;
import dev.weft.examples.roguelike.model.Intent;
import dev.weft.examples.roguelike.model.Items.Missile;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.model.Status;
import dev.weft.examples.roguelike.model.Turn;
import java.util.Optional;
import java.util.function.Predicate;

/** What monsters do with their turn. They attack through the same queues as the player. */
public final class Monsters {
  /** How long a monster hunts a player whom it has lost sight of. */
  private static final int PATIENCE = 15;

  private static final int SHOOTING_RANGE = 6;

  private Monsters() {}

  /** Holds in the turns when monsters act: every other one, if the player is hasted. */
  public static Condition theirTurn() {
    return Condition.of(
        "the monsters' turn",
        params -> {
          ReadWorld world = params.readWorld();
          return () ->
              !world.has(Hero.of(world), Hasted.class) || world.resource(Turn.class).every(2);
        });
  }

  /** Sets a monster hunting the player. */
  public static void alert(World world, Entity creature) {
    if (world.has(creature, Mind.class)) {
      world.update(creature, Mind.class, mind -> new Mind(PATIENCE, mind.attackedOn()));
    }
  }

  @EcsSystem
  static void decide(World world, Res<Turn> turn) {
    Entity hero = Hero.of(world);
    double noise = Properties.has(world, hero, Property.STEALTHY) ? 0.02 : 0.15;
    for (Entity monster : world.query(Monster.class).entities()) {
      if (!senses(world, monster, hero)) {
        continue;
      }
      if (world.has(monster, Asleep.class)) {
        if (Dice.of(world).chance(noise) && Statuses.cure(world, monster, Status.ASLEEP)) {
          // Getting up takes the turn.
          world.insert(monster, new Mind(PATIENCE, turn.get().number()));
        }
      } else if (Statuses.canAct(world, monster) && attack(world, monster, hero)) {
        world.insert(monster, new Mind(PATIENCE, turn.get().number()));
      } else {
        alert(world, monster);
      }
    }
  }

  private static boolean senses(World world, Entity monster, Entity hero) {
    Position from = world.get(monster, Position.class);
    Position to = world.get(hero, Position.class);
    int distance = from.distance(to);
    return distance == 1
        || (distance <= Vision.RADIUS
            && Vision.makesOut(world, monster, hero)
            && Lines.isClear(world.resource(Floor.class), from, to));
  }

  /** Queues an attack if the monster has one to make, and returns whether it did. */
  private static boolean attack(World world, Entity monster, Entity hero) {
    Position from = world.get(monster, Position.class);
    Position target = world.get(hero, Position.class);
    Rng dice = Dice.of(world);
    if (world.has(monster, Confused.class) && dice.chance(0.7)) {
      return false;
    }
    if (from.distance(target) == 1) {
      for (int i = 0; i < speed(world, monster); i++) {
        world.send(new Intent.Attack(monster, hero, false));
      }
      return true;
    }
    if (from.distance(target) > SHOOTING_RANGE
        || !dice.chance(0.4)
        || !Ranged.reaches(world, from, target)) {
      return false;
    }
    if (world.has(monster, Caster.class)) {
      world.send(new Intent.Cast(monster, monster, target));
      return true;
    }
    Optional<Entity> missile = Pack.find(world, monster, Missile.class);
    missile.ifPresent(item -> world.send(new Intent.Throw(monster, item, target)));
    return missile.isPresent();
  }

  /** Moves those that did not attack. It comes after the shots, so that they can be aimed at. */
  @EcsSystem
  static void move(World world, Res<Turn> turn) {
    for (Entity monster : world.query(Monster.class).without(Asleep.class).entities()) {
      Mind mind = world.get(monster, Mind.class);
      if (mind.attackedOn() == turn.get().number()) {
        continue;
      }
      world.insert(monster, new Mind(Math.max(0, mind.interest() - 1), mind.attackedOn()));
      for (int i = 0; i < speed(world, monster) && Statuses.canAct(world, monster); i++) {
        step(world, monster, mind.interest() > 0 && !world.has(monster, Blind.class));
      }
    }
  }

  private static void step(World world, Entity monster, boolean hunting) {
    Position from = world.get(monster, Position.class);
    Direction meant = hunting ? towardsPlayer(world, from) : Dice.of(world).pick(Direction.ALL);
    Position to = from.step(Movement.stagger(world, monster, meant));
    if (Tiles.isFree(world, to)) {
      Movement.enter(world, monster, to);
    }
  }

  // It steps round those next to it, and trusts that the ones further off will have moved.
  private static Direction towardsPlayer(World world, Position from) {
    Floor floor = world.resource(Floor.class);
    Position hero = world.get(Hero.of(world), Position.class);
    Predicate<Position> passable =
        at ->
            floor.isOpen(at)
                && (at.distance(from) > 1 || at.equals(hero) || Tiles.isFree(world, at));
    return Routes.firstStep(from, passable, hero::equals)
        .or(() -> Routes.firstStep(from, floor::isOpen, hero::equals))
        .orElse(Direction.NORTH);
  }

  private static int speed(World world, Entity monster) {
    return world.has(monster, Hasted.class) ? 2 : 1;
  }
}
