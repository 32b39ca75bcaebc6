package dev.weft.examples.roguelike.model;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Relationship;
import dev.weft.Requires;

/** The components of items. One in a pack is a {@code ChildOf} its owner. */
public final class Items {
  private Items() {}

  /** It can be picked up. */
  @Component
  public record Item() {}

  /** The player has dropped it, so walking over it does not pick it up. */
  @Component
  public record Discarded() {}

  /** Several of a kind, which share one place in a pack. */
  @Component
  public record Stack(int count) {}

  /** It is drunk, or shatters on whoever it is thrown at. */
  @Component
  public record Potion() {}

  /** It is read, once. */
  @Component
  public record Scroll() {}

  /** Its magic is aimed, and uses up a charge. */
  @Component
  public record Wand(int charges) {}

  /** Its magic is aimed, and costs mana. */
  @Component
  public record Tome(int cost) {}

  /** It is made to be thrown. */
  @Component
  public record Missile(int damage) {}

  /** Taking it wins the game. */
  @Component
  public record Prize() {}

  /** Where gear is worn. Each slot holds one item. */
  public enum Slot {
    WEAPON,
    BODY,
    SHIELD,
    RING
  }

  /** It can be worn. */
  @Component
  @Requires(Bonus.class)
  public record Wearable(Slot slot) {}

  /** Links gear to its wearer. The world keeps the way back, from the wearer to the gear. */
  @Component
  @Relationship
  public record WornBy(Entity wearer) {}

  /**
   * What gear adds to its wearer.
   *
   * @param ward the magical bonus of armour, which alone stops missiles
   */
  @Component
  public record Bonus(int accuracy, int damage, int armour, int ward) {
    public static final Bonus NONE = new Bonus(0, 0, 0, 0);

    public Bonus plus(Bonus other) {
      return new Bonus(
          accuracy + other.accuracy,
          damage + other.damage,
          armour + other.armour,
          ward + other.ward);
    }
  }
}
