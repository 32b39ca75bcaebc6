package dev.weft.examples.roguelike.rules;

import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.ReadWorld;
import dev.weft.World;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Conditions.Poisoned;
import dev.weft.examples.roguelike.model.Creatures.Doomed;
import dev.weft.examples.roguelike.model.Creatures.Health;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Cue;
import dev.weft.examples.roguelike.model.Ending;
import dev.weft.examples.roguelike.model.Status;

/** Damage with no attacker, the step that it shares with {@link Melee}, and death. */
public final class Damage {
  private Damage() {}

  /**
   * Deals damage that has no attacker, and returns whether any got through. A victim that it kills
   * stays until the reaper comes, so the caller may go on using it.
   *
   * @param cause what did it, such as "the fire"
   */
  public static boolean deal(World world, Entity victim, Harm harm, int amount, String cause) {
    if (!isStanding(world, victim)) {
      return false;
    }
    int taken = harm.against(world, victim, amount);
    if (taken == 0) {
      String by = " unharmed by " + cause + ".";
      Messages.tell(world, victim, Colour.GREEN, "you are" + by, "is" + by);
      return false;
    }
    String from = " " + taken + " damage from " + cause + ".";
    Messages.tell(world, victim, Colour.RED, "you take" + from, "takes" + from);
    if (wasHurt(world, victim, taken)) {
      world.insertIfAbsent(victim, new Doomed(cause));
    }
    return true;
  }

  /** What follows any wound, however it came. Returns whether it was mortal. */
  static boolean wasHurt(World world, Entity victim, int amount) {
    Health health = world.update(victim, Health.class, old -> old.plus(-amount));
    if (health.current() > 0) {
      Statuses.cure(world, victim, Status.ASLEEP);
    }
    Monsters.alert(world, victim);
    if (Vision.perceives(world, victim)) {
      world.send(new Cue.Wound(world.get(victim, Position.class)));
    }
    return health.current() <= 0;
  }

  /** Returns whether a creature is still in the world, and has no mortal wound. */
  public static boolean isStanding(ReadWorld world, Entity creature) {
    return world.isAlive(creature) && world.get(creature, Health.class).current() > 0;
  }

  @EcsSystem
  static void poison(World world) {
    for (Entity victim : world.query(Poisoned.class).entities()) {
      deal(world, victim, Harm.POISON, 1, "poison");
    }
  }

  @EcsSystem
  static void reap(World world) {
    for (Entity victim : world.query(Doomed.class).entities()) {
      kill(world, victim, world.get(victim, Doomed.class).cause());
    }
  }

  static void kill(World world, Entity victim, String cause) {
    Messages.tell(world, victim, Colour.RED, "you die.", "dies.");
    if (world.has(victim, Player.class)) {
      world.insertResource(new Ending(false, "Killed by " + cause));
      return;
    }
    for (Entity item : world.children(victim)) {
      Pack.putDown(world, item, world.get(victim, Position.class));
    }
    Growth.gain(world, world.get(victim, Monster.class).experience());
    world.despawn(victim);
  }
}
