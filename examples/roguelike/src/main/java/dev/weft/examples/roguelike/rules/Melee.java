package dev.weft.examples.roguelike.rules;

import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.World;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Conditions.Asleep;
import dev.weft.examples.roguelike.model.Creatures.Fighter;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Creatures.Venomous;
import dev.weft.examples.roguelike.model.Intent;
import dev.weft.examples.roguelike.model.Items.Bonus;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.model.Scenery.Magic;

/** Blows, decided by opposed rolls. */
public final class Melee {
  /** The attacker's edge: between equals, about three blows in four land. */
  private static final int EDGE = 5;

  private Melee() {}

  @EcsSystem
  static void strike(World world, EventReader<Intent.Attack> attacks) {
    for (Intent.Attack attack : attacks.read()) {
      if (isStillPossible(world, attack.attacker(), attack.victim())) {
        if (lands(world, attack.attacker(), attack.victim())) {
          hit(world, attack.attacker(), attack.victim());
        } else {
          miss(world, attack);
        }
      }
    }
  }

  // Either may have died or moved since the intent was queued.
  private static boolean isStillPossible(World world, Entity attacker, Entity victim) {
    return Statuses.canAct(world, attacker)
        && Damage.isStanding(world, victim)
        && world.get(attacker, Position.class).distance(world.get(victim, Position.class)) == 1;
  }

  private static boolean lands(World world, Entity attacker, Entity victim) {
    if (!Statuses.canAct(world, victim)) {
      return true;
    }
    int edge = Vision.makesOut(world, attacker, victim) ? EDGE : 0;
    int attack = roll(world, attacker) + Gear.sum(world, attacker, Bonus::accuracy) + edge;
    return attack >= roll(world, victim);
  }

  private static int roll(World world, Entity fighter) {
    return Dice.of(world).nextInt(20) + world.get(fighter, Fighter.class).skill();
  }

  private static void hit(World world, Entity attacker, Entity victim) {
    int most =
        world.get(attacker, Fighter.class).damage() + Gear.sum(world, attacker, Bonus::damage);
    boolean ambush = world.has(victim, Asleep.class);
    int taken = Harm.MELEE.against(world, victim, Dice.upTo(world, ambush ? 2 * most : most));
    String blow = " " + Messages.the(world, victim) + " for " + taken + ".";
    if (world.has(attacker, Player.class)) {
      Messages.say(world, Colour.WHITE, (ambush ? "you ambush" : "you hit") + blow);
    } else {
      Messages.say(world, Colour.RED, Messages.the(world, attacker) + " hits" + blow);
    }
    if (Damage.wasHurt(world, victim, taken)) {
      Damage.kill(world, victim, Messages.a(world, attacker));
    } else if (world.has(attacker, Venomous.class) && Dice.of(world).chance(0.3)) {
      world.get(attacker, Magic.class).effect().apply(world, victim);
    }
  }

  private static void miss(World world, Intent.Attack attack) {
    Entity victim = attack.victim();
    String verb = world.has(attack.attacker(), Player.class) ? " miss " : " misses ";
    Messages.say(
        world,
        Colour.GREY,
        Messages.the(world, attack.attacker()) + verb + Messages.the(world, victim) + ".");
    if (!attack.riposte() && Properties.has(world, victim, Property.VENGEFUL)) {
      Messages.tell(world, victim, Colour.GREEN, "you ready a riposte.", "readies a riposte.");
      // Queued while the queue drains, so it waits for the next turn.
      world.send(new Intent.Attack(/* attacker= */ victim, /* victim= */ attack.attacker(), true));
    }
  }
}
