package dev.weft.examples.roguelike;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Conditions.Asleep;
import dev.weft.examples.roguelike.model.Conditions.Poisoned;
import dev.weft.examples.roguelike.model.Creatures.Fighter;
import dev.weft.examples.roguelike.model.Creatures.Health;
import dev.weft.examples.roguelike.model.Creatures.Mana;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Ending;
import dev.weft.examples.roguelike.model.Items.Bonus;
import dev.weft.examples.roguelike.model.Items.Tome;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.rules.Damage;
import dev.weft.examples.roguelike.rules.Gear;
import dev.weft.examples.roguelike.rules.Harm;
import dev.weft.examples.roguelike.rules.Pack;
import dev.weft.examples.roguelike.rules.Properties;
import java.util.List;
import org.junit.jupiter.api.Test;

class CombatTest extends Hall {
  @Test
  void armourCountsInFullAgainstMeleeByItsWardAgainstMissilesAndNotAgainstMagic() {
    use("spellwoven robe");
    use("mirror shield");
    assertThat(Gear.total(world, hero)).isEqualTo(new Bonus(1, 2, 2, 3));
    assertThat(Gear.sum(world, hero, Bonus::ward)).isEqualTo(3);

    assertThat(Harm.MELEE.against(world, hero, 10)).isEqualTo(5);
    assertThat(Harm.MISSILE.against(world, hero, 10)).isEqualTo(7);
    assertThat(Harm.MAGIC.against(world, hero, 10)).isEqualTo(10);
    assertThat(Harm.MELEE.against(world, hero, 2)).isEqualTo(1);
  }

  @Test
  void anImmunityStopsItsOwnElementOnly() {
    Entity imp = dummy("imp", east(3));
    assertThat(Damage.deal(world, imp, Harm.FIRE, 5, "fire")).isFalse();
    assertThat(Damage.deal(world, imp, Harm.COLD, 5, "cold")).isTrue();
    assertThat(health(imp)).isEqualTo(world.get(imp, Health.class).max() - 5);
  }

  @Test
  void aVictimWithNoAttackerLastsUntilTheReaperAndDropsItsPack() {
    Entity goblin = spawn("goblin", east(1));
    Entity darts = world.children(goblin).get(0);
    Damage.deal(world, goblin, Harm.MAGIC, 99, "a curse");
    assertThat(world.isAlive(goblin)).isTrue();

    pass(1);
    assertThat(world.isAlive(goblin)).isFalse();
    assertThat(said()).noneMatch(line -> line.matches("The goblin (hits|misses).*"));
    assertThat(world.get(darts, Position.class)).isEqualTo(east(1));
    assertThat(world.get(hero, Player.class).experience()).isPositive();
  }

  @Test
  void bothPathsOfDamageWakeASleeper() {
    Entity struck = spawn("troll", east(1), new Asleep(99));
    Entity burnt = spawn("troll", east(20), new Asleep(99));
    Damage.deal(world, burnt, Harm.FIRE, 1, "fire");
    Properties.grant(world, hero, Property.STEALTHY);
    game.play(new Action.Move(Direction.EAST));
    assertThat(said()).anyMatch(line -> line.startsWith("You ambush the troll"));
    assertThat(world.has(struck, Asleep.class) || world.has(burnt, Asleep.class)).isFalse();
  }

  @Test
  void aRiposteQueuedWhileTheBlowsDrainWaitsForTheNextTurn() {
    world.insert(hero, new Fighter(100, 1, 0));
    Properties.grant(world, hero, Property.VENGEFUL);
    Entity golem = spawn("golem", east(1));
    int whole = health(golem);

    pass(1);
    assertThat(said()).contains("You ready a riposte.");
    assertThat(health(golem)).isEqualTo(whole);
    pass(1);
    assertThat(health(golem)).isEqualTo(whole - 1);
  }

  @Test
  void deathEndsTheGameAndNamesTheKiller() {
    world.insert(hero, new Health(1, 1));
    spawn("ogre", east(1), new Fighter(100, 9, 0));
    pass(1);
    assertThat(world.resource(Ending.class)).isEqualTo(new Ending(false, "Killed by an ogre"));
    assertThat(game.play(new Action.Wait())).isFalse();
  }

  @Test
  void nothingHurtsThePlayerWhoHasJustWon() {
    world.insert(hero, new Health(1, 1));
    world.insert(hero, new Poisoned(9));
    spawn("golden shuttle", east(1));
    spawn("ogre", east(2), new Fighter(100, 9, 0));
    game.play(new Action.Move(Direction.EAST));
    assertThat(world.resource(Ending.class).won()).isTrue();
    assertThat(health(hero)).isEqualTo(1);
  }

  @Test
  void aRefusedActionSpendsNoTurn() {
    world.insert(hero, new Mana(0, 6));
    int tome = place(Pack.find(world, hero, Tome.class).orElseThrow());
    for (Action action :
        List.of(
            new Action.Take(),
            new Action.Descend(),
            new Action.Use(99),
            new Action.Drop(-1),
            new Action.Use(tome),
            new Action.Cast(tome, east(2)),
            new Action.Cast(0, east(2)),
            new Action.Throw(0, MIDDLE),
            new Action.Throw(0, east(99)))) {
      assertThat(game.play(action)).as("%s", action).isFalse();
    }
    assertThat(turn()).isEqualTo(1);
  }
}
