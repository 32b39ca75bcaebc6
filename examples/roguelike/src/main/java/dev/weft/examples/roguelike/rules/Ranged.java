package dev.weft.examples.roguelike.rules;

import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.ReadWorld;
import dev.weft.World;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Lines;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Creatures.Health;
import dev.weft.examples.roguelike.model.Creatures.Mana;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Cue;
import dev.weft.examples.roguelike.model.Effect;
import dev.weft.examples.roguelike.model.Intent;
import dev.weft.examples.roguelike.model.Items.Missile;
import dev.weft.examples.roguelike.model.Items.Potion;
import dev.weft.examples.roguelike.model.Items.Tome;
import dev.weft.examples.roguelike.model.Items.Wand;
import dev.weft.examples.roguelike.model.Scenery.Look;
import dev.weft.examples.roguelike.model.Scenery.Magic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Missiles and aimed magic. Both fly straight, and stop at the first creature or wall. */
public final class Ranged {
  private Ranged() {}

  private record Flight(Position end, Optional<Entity> struck) {}

  @EcsSystem
  static void hurl(World world, EventReader<Intent.Throw> throwing) {
    for (Intent.Throw intent : throwing.read()) {
      if (Statuses.canAct(world, intent.thrower())) {
        hurlOne(world, intent.thrower(), Pack.takeOne(world, intent.item()), intent.target());
      }
    }
  }

  private static void hurlOne(World world, Entity thrower, Entity item, Position target) {
    String what = Messages.a(world, item);
    Messages.tell(world, thrower, Colour.SILVER, "you throw " + what + ".", "throws " + what + ".");
    Look look = world.get(item, Look.class);
    Flight flight = fly(world, thrower, target, look.glyph(), look.colour());
    if (world.has(item, Potion.class)) {
      Messages.say(world, Colour.SILVER, "it shatters.");
      flight
          .struck()
          .ifPresent(victim -> world.get(item, Magic.class).effect().apply(world, victim));
      world.despawn(item);
      return;
    }
    int most = world.find(item, Missile.class).map(Missile::damage).orElse(2);
    flight
        .struck()
        .ifPresent(
            victim -> Damage.deal(world, victim, Harm.MISSILE, Dice.upTo(world, most), what));
    if (world.has(item, Missile.class) && Dice.of(world).chance(0.3)) {
      world.despawn(item); // It broke.
    } else {
      Pack.putDown(world, item, flight.end());
    }
  }

  @EcsSystem
  static void cast(World world, EventReader<Intent.Cast> casts) {
    for (Intent.Cast cast : casts.read()) {
      if (Statuses.canAct(world, cast.caster())) {
        castOne(world, cast.caster(), cast.source(), cast.target());
      }
    }
  }

  private static void castOne(World world, Entity caster, Entity source, Position target) {
    Messages.tell(
        world,
        caster,
        Colour.SILVER,
        "you invoke the " + Messages.name(world, source) + ".",
        "casts a spell.");
    Flight flight = fly(world, caster, target, '*', world.get(source, Look.class).colour());
    Effect effect = world.get(source, Magic.class).effect();
    boolean worked = flight.struck().isPresent() && effect.apply(world, flight.struck().get());
    if (!worked && world.has(caster, Player.class)) {
      Messages.say(world, Colour.GREY, "nothing comes of it.");
    }
    if (world.has(source, Tome.class)) {
      int cost = world.get(source, Tome.class).cost();
      world.update(caster, Mana.class, mana -> mana.plus(-cost));
    } else if (world.has(source, Wand.class)) {
      spendCharge(world, source);
    }
  }

  private static void spendCharge(World world, Entity wand) {
    if (world.update(wand, Wand.class, old -> new Wand(old.charges() - 1)).charges() == 0) {
      Messages.say(world, Colour.ORANGE, "the wand crumbles to dust.");
      world.despawn(wand);
    }
  }

  private static Flight fly(
      World world, Entity shooter, Position target, char glyph, Colour colour) {
    Position from = world.get(shooter, Position.class);
    if (Vision.perceives(world, shooter)) {
      // The streak does not stop at an unseen creature, which would give it away.
      List<Position> shown = path(world, from, target, other -> Vision.perceives(world, other));
      world.send(new Cue.Streak(shown, glyph, colour));
    }
    List<Position> path = path(world, from, target, other -> true);
    if (path.isEmpty()) {
      return new Flight(from, Optional.empty());
    }
    Position end = path.get(path.size() - 1);
    return new Flight(end, Tiles.find(world, end, Health.class));
  }

  /** Returns whether a shot would get as far as its target. */
  public static boolean reaches(ReadWorld world, Position from, Position target) {
    return path(world, from, target, other -> true).contains(target);
  }

  private static List<Position> path(
      ReadWorld world, Position from, Position target, Predicate<Entity> stopsAt) {
    List<Position> path = new ArrayList<>();
    for (Position at : Lines.between(world.resource(Floor.class), from, target)) {
      path.add(at);
      if (Tiles.find(world, at, Health.class).filter(stopsAt).isPresent()) {
        break;
      }
    }
    return path;
  }
}
