package dev.weft.examples.roguelike.rules;

import dev.weft.Entity;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.FieldOfView;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Creatures.Health;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Effect;
import dev.weft.examples.roguelike.model.Explored;
import dev.weft.examples.roguelike.model.Items.Bonus;
import dev.weft.examples.roguelike.model.Items.Slot;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.model.Scenery.Hidden;
import dev.weft.examples.roguelike.model.Scenery.Remembered;
import dev.weft.examples.roguelike.model.Status;
import java.util.Optional;

/** The effects that the content tables are made of. */
public final class Effects {
  private Effects() {}

  /** Deals from half of {@code most} up to all of it. */
  public static Effect damage(Harm harm, int most, String cause) {
    return (world, target) -> Damage.deal(world, target, harm, Dice.upTo(world, most), cause);
  }

  /** Restores a share of the target's hit points. */
  public static Effect heal(int percent) {
    return (world, target) -> {
      Health health = world.get(target, Health.class);
      if (health.current() <= 0 || health.current() == health.max()) {
        return false;
      }
      world.insert(target, health.plus(health.max() * percent / 100));
      Messages.tell(world, target, Colour.GREEN, "your wounds close.", "looks healthier.");
      return true;
    };
  }

  /** Raises the target's hit points for good. */
  public static Effect toughen(int amount) {
    return (world, target) -> {
      world.update(target, Health.class, h -> new Health(h.current() + amount, h.max() + amount));
      Messages.tell(world, target, Colour.GREEN, "you feel tougher.", "looks tougher.");
      return true;
    };
  }

  public static Effect inflict(Status status, int turns) {
    return (world, target) -> Statuses.inflict(world, target, status, turns);
  }

  /** Ends every harmful condition. */
  public static Effect cure() {
    return (world, target) -> {
      boolean cured = false;
      for (Status status : Status.values()) {
        cured |= status != Status.HASTED && Statuses.cure(world, target, status);
      }
      return cured;
    };
  }

  public static Effect grant(Property property) {
    return (world, target) -> Properties.grant(world, target, property);
  }

  /** Improves what the target wears in a slot. */
  public static Effect enchant(Slot slot, Bonus extra) {
    return (world, target) -> {
      Optional<Entity> item = Gear.in(world, target, slot);
      if (item.isPresent()) {
        world.update(item.get(), Bonus.class, extra::plus);
        Messages.say(world, Colour.GREEN, "your " + Messages.name(world, item.get()) + " glows.");
      }
      return item.isPresent();
    };
  }

  /** Does something to every monster near the target, and not behind a wall. */
  public static Effect around(int radius, Effect effect) {
    return (world, target) -> {
      FieldOfView area =
          new FieldOfView(world.resource(Floor.class), world.get(target, Position.class), radius);
      boolean worked = false;
      for (Entity monster : world.query(Monster.class).entities()) {
        worked |= area.contains(world.get(monster, Position.class)) && effect.apply(world, monster);
      }
      return worked;
    };
  }

  /** Shows the floor, with its items and traps. */
  public static Effect mapFloor() {
    return (world, target) -> {
      Explored explored = world.resource(Explored.class);
      for (Position at : world.resource(Floor.class).openTiles()) {
        explored.add(at);
        Direction.ALL.forEach(direction -> explored.add(at.step(direction)));
      }
      for (Entity thing : world.query(Position.class).without(Health.class).entities()) {
        world.edit(thing).remove(Hidden.class).insert(new Remembered()).apply();
      }
      Messages.say(world, Colour.GREEN, "a map of the floor forms in your mind.");
      return true;
    };
  }

  /** Wakes the monsters within earshot, and sets them hunting. */
  public static Effect alarm(int earshot) {
    return (world, target) -> {
      Messages.say(world, Colour.ORANGE, "a bell clangs through the halls!");
      Position bell = world.get(target, Position.class);
      for (Entity monster : world.query(Monster.class).entities()) {
        if (world.get(monster, Position.class).distance(bell) <= earshot) {
          Statuses.cure(world, monster, Status.ASLEEP);
          Monsters.alert(world, monster);
        }
      }
      return true;
    };
  }
}
