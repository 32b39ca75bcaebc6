package dev.weft.examples.roguelike.rules;

import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Lookup;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Sources;
import dev.weft.Without;
import dev.weft.World;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Conditions.Poisoned;
import dev.weft.examples.roguelike.model.Creatures.Fighter;
import dev.weft.examples.roguelike.model.Creatures.Health;
import dev.weft.examples.roguelike.model.Creatures.Mana;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Hero;
import dev.weft.examples.roguelike.model.Items.WornBy;
import dev.weft.examples.roguelike.model.Traits.Regenerating;
import dev.weft.examples.roguelike.model.Turn;
import org.jspecify.annotations.Nullable;

/** Healing with time, and growing with experience. */
public final class Growth {
  private Growth() {}

  /** Gives the player experience, and the levels that it earns. */
  public static void gain(World world, int experience) {
    Entity hero = Hero.of(world);
    if (!Damage.isStanding(world, hero)) {
      return;
    }
    Player player =
        world.update(hero, Player.class, p -> new Player(p.level(), p.experience() + experience));
    while (player.experience() >= player.nextLevelAt()) {
      player = new Player(player.level() + 1, player.experience());
      world.insert(hero, player);
      world.update(hero, Health.class, h -> new Health(h.current() + 6, h.max() + 6));
      world.update(hero, Mana.class, m -> new Mana(m.current() + 1, m.max() + 1));
      world.update(
          hero, Fighter.class, f -> new Fighter(f.skill() + 1, f.damage() + 1, f.armour()));
      Messages.say(world, Colour.YELLOW, "welcome to level " + player.level() + "!");
    }
  }

  /** Runs for each creature. What it returns is written back; null leaves it unchanged. */
  @EcsSystem
  @Without(Poisoned.class)
  static @Nullable Health mend(
      Entity creature,
      Health health,
      Res<Turn> turn,
      Sources<WornBy> worn,
      Lookup<Regenerating> regenerating) {
    if (health.current() <= 0 || health.current() == health.max()) {
      return null;
    }
    // The bigger the creature, the faster its hit points return.
    int pace = Properties.has(worn, creature, regenerating) ? 70 : 220;
    return turn.get().every(Math.max(1, pace / health.max())) ? health.plus(1) : null;
  }

  @EcsSystem
  static @Nullable Mana recharge(Mana mana, Res<Turn> turn) {
    return turn.get().every(12) ? mana.plus(1) : null;
  }

  @EcsSystem
  static void countTurn(ResMut<Turn> turn) {
    turn.set(new Turn(turn.get().number() + 1));
  }
}
