package dev.weft.examples.roguelike.rules;

import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.ReadWorld;
import dev.weft.World;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Conditions.Asleep;
import dev.weft.examples.roguelike.model.Conditions.Paralysed;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.model.Status;

/** The verbs for {@link Status}, and the system that counts conditions down. */
public final class Statuses {
  /** The player loses no more turns than this to one sleep or paralysis. */
  public static final int LONGEST_HELPLESS = 3;

  private Statuses() {}

  /**
   * Puts a creature in a condition, and returns whether it took hold. A monster's can be renewed.
   * The player's harmful ones cannot, and last half as long, so that no enemy can keep them up.
   */
  public static boolean inflict(World world, Entity creature, Status status, int turns) {
    if (resists(world, creature, status)) {
      Messages.tell(world, creature, Colour.GREEN, "you shrug it off.", "shrugs it off.");
      return false;
    }
    boolean spared = world.has(creature, Player.class) && status != Status.HASTED;
    if (spared && world.has(creature, status.type)) {
      return false;
    }
    boolean disables = status == Status.PARALYSED || status == Status.ASLEEP;
    int shortened = disables ? Math.min(turns, LONGEST_HELPLESS) : (turns + 1) / 2;
    // One more, since the turn in which it began counts it down too.
    world.insert(creature, status.lasting(1 + (spared ? shortened : turns)));
    Colour colour = status == Status.HASTED ? Colour.GREEN : Colour.ORANGE;
    Messages.tell(
        world, creature, colour, "you are " + status.label() + "!", "is " + status.label() + ".");
    return true;
  }

  /** Ends a condition, and returns whether the creature was in it. */
  public static boolean cure(World world, Entity creature, Status status) {
    boolean cured = world.remove(creature, status.type);
    if (cured && status == Status.ASLEEP) {
      Messages.tell(world, creature, Colour.SILVER, "you wake up.", "wakes up.");
    } else if (cured) {
      String over = " no longer " + status.label() + ".";
      Messages.tell(world, creature, Colour.SILVER, "you are" + over, "is" + over);
    }
    return cured;
  }

  /** Returns whether a creature is alive, awake and able to move. */
  public static boolean canAct(ReadWorld world, Entity creature) {
    return Damage.isStanding(world, creature)
        && !world.has(creature, Asleep.class)
        && !world.has(creature, Paralysed.class);
  }

  private static boolean resists(ReadWorld world, Entity creature, Status status) {
    return switch (status) {
      case PARALYSED, ASLEEP -> Properties.has(world, creature, Property.UNBOUND);
      case POISONED -> Properties.has(world, creature, Property.POISON_PROOF);
      case CONFUSED, BLIND, HASTED -> false;
    };
  }

  @EcsSystem
  static void wearOff(World world) {
    for (Status status : Status.values()) {
      // entities() is a copy, so the loop may remove the component that it selects by.
      for (Entity creature : world.query(status.type).entities()) {
        int left = world.get(creature, status.type).turns() - 1;
        if (left > 0) {
          world.insert(creature, status.lasting(left));
        } else {
          cure(world, creature, status);
        }
      }
    }
  }
}
