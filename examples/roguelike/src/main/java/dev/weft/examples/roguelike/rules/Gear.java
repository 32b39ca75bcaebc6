package dev.weft.examples.roguelike.rules;

import dev.weft.Entity;
import dev.weft.ReadWorld;
import dev.weft.World;
import dev.weft.examples.roguelike.model.Items.Bonus;
import dev.weft.examples.roguelike.model.Items.Slot;
import dev.weft.examples.roguelike.model.Items.Wearable;
import dev.weft.examples.roguelike.model.Items.WornBy;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** What a creature wears. The relationship's reverse index finds it, with no scan of the world. */
public final class Gear {
  private Gear() {}

  /** Returns what it wears, in the order put on. */
  public static List<Entity> worn(ReadWorld world, Entity wearer) {
    return world.sources(wearer, WornBy.class);
  }

  /** Sums one bonus over what it wears. */
  public static int sum(ReadWorld world, Entity wearer, ToIntFunction<Bonus> which) {
    int sum = 0;
    for (Entity item : worn(world, wearer)) {
      sum += which.applyAsInt(world.get(item, Bonus.class));
    }
    return sum;
  }

  /** Sums every bonus in one pass. */
  public static Bonus total(ReadWorld world, Entity wearer) {
    Bonus total = Bonus.NONE;
    for (Entity item : worn(world, wearer)) {
      total = total.plus(world.get(item, Bonus.class));
    }
    return total;
  }

  /** Returns what it wears in a slot. */
  public static Optional<Entity> in(ReadWorld world, Entity wearer, Slot slot) {
    return worn(world, wearer).stream()
        .filter(item -> world.get(item, Wearable.class).slot() == slot)
        .findFirst();
  }

  /** Puts an item on, in place of whatever was in its slot. */
  public static void wear(World world, Entity wearer, Entity item) {
    Slot slot = world.get(item, Wearable.class).slot();
    in(world, wearer, slot).ifPresent(old -> world.remove(old, WornBy.class));
    world.insert(item, new WornBy(wearer));
  }
}
