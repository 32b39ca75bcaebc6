package dev.weft.examples.roguelike.rules;

import dev.weft.Entity;
import dev.weft.ReadWorld;
import dev.weft.examples.roguelike.model.Creatures.Fighter;
import dev.weft.examples.roguelike.model.Items.Bonus;
import dev.weft.examples.roguelike.model.Property;
import org.jspecify.annotations.Nullable;

/** The kinds of damage, which differ in what protects against them. */
public enum Harm {
  MELEE(null),
  MISSILE(null),
  MAGIC(null),
  FIRE(Property.FIRE_PROOF),
  COLD(Property.COLD_PROOF),
  POISON(Property.POISON_PROOF);

  private final @Nullable Property immunity;

  Harm(@Nullable Property immunity) {
    this.immunity = immunity;
  }

  /** Returns how much of an amount gets through to a victim. Only immunity stops it all. */
  public int against(ReadWorld world, Entity victim, int amount) {
    if (immunity != null && Properties.has(world, victim, immunity)) {
      return 0;
    }
    return Math.max(1, amount - armour(world, victim));
  }

  /** Returns how much a victim's armour takes off this kind of damage. */
  public int armour(ReadWorld world, Entity victim) {
    return switch (this) {
      case MELEE -> {
        Bonus gear = Gear.total(world, victim);
        yield world.get(victim, Fighter.class).armour() + gear.armour() + gear.ward();
      }
      case MISSILE -> Gear.sum(world, victim, Bonus::ward);
      case MAGIC, FIRE, COLD, POISON -> 0;
    };
  }
}
