package dev.weft.examples.roguelike.model;

import dev.weft.Bundle;
import dev.weft.Component;
import dev.weft.Requires;
import dev.weft.Storage;

/** The components of the player and the monsters. */
public final class Creatures {
  private Creatures() {}

  /** Hit points. Whatever has them is a creature, and fills its tile. */
  @Component
  public record Health(int current, int max) {
    public Health plus(int amount) {
      return new Health(Math.min(max, current + amount), max);
    }
  }

  /** What casting from a tome spends. */
  @Component
  public record Mana(int current, int max) {
    public Mana plus(int amount) {
      return new Mana(Math.min(max, current + amount), max);
    }
  }

  /** How well it fights with no gear. */
  @Component
  public record Fighter(int skill, int damage, int armour) {}

  /** The one whom the keys move. */
  @Component
  public record Player(int level, int experience) {
    /** Returns the experience at which the next level comes. */
    public int nextLevelAt() {
      return 10 * level * level * (level + 2);
    }
  }

  /** An enemy, and the experience that its death is worth. */
  @Component
  @Requires(Mind.class)
  public record Monster(int experience) {}

  /**
   * What a monster remembers.
   *
   * @param interest how many more turns it hunts a player whom it cannot see
   * @param attackedOn the last turn that it spent attacking
   */
  @Component
  public record Mind(int interest, int attackedOn) {}

  /** It casts its magic at the player from afar. */
  @Component
  public record Caster() {}

  /** Its blows may carry its magic. */
  @Component
  public record Venomous() {}

  /** It has taken mortal damage from no attacker, and awaits the reaper. */
  @Component(storage = Storage.SPARSE)
  public record Doomed(String cause) {}

  /** What every creature has. */
  public record Body(Health health, Fighter fighter) implements Bundle {
    public static Body of(int health, int skill, int damage, int armour) {
      return new Body(new Health(health, health), new Fighter(skill, damage, armour));
    }
  }
}
