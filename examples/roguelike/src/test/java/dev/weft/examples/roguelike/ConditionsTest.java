package dev.weft.examples.roguelike;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Conditions.Confused;
import dev.weft.examples.roguelike.model.Creatures.Mind;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.model.Status;
import dev.weft.examples.roguelike.model.Traits.ColdProof;
import dev.weft.examples.roguelike.model.Traits.Invisible;
import dev.weft.examples.roguelike.rules.Properties;
import dev.weft.examples.roguelike.rules.Statuses;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ConditionsTest extends Hall {
  @ParameterizedTest
  @EnumSource(Status.class)
  void aConditionTakesHoldCanBeCuredAndWearsOff(Status status) {
    Entity troll = spawn("troll", east(30));
    assertThat(Statuses.inflict(world, troll, status, 3)).isTrue();
    assertThat(Statuses.cure(world, troll, status)).isTrue();
    assertThat(Statuses.cure(world, troll, status)).isFalse();

    Statuses.inflict(world, troll, status, 3);
    pass(3);
    assertThat(world.has(troll, status.type)).isTrue();
    pass(1);
    assertThat(world.has(troll, status.type)).isFalse();
  }

  @Test
  void thePlayersConditionsAreShorterAndCannotBeRenewed() {
    Entity rat = spawn("rat", east(30));
    for (Entity creature : List.of(hero, rat)) {
      Statuses.inflict(world, creature, Status.CONFUSED, 10);
    }
    assertThat(world.get(hero, Confused.class).turns())
        .isLessThan(world.get(rat, Confused.class).turns());
    assertThat(Statuses.inflict(world, hero, Status.CONFUSED, 10)).isFalse();
    assertThat(Statuses.inflict(world, rat, Status.CONFUSED, 10)).isTrue();
  }

  @Test
  void aSleepingPlayerLosesTurnsUnlessUnbound() {
    spawn("poppy trap", east(1));
    game.play(new Action.Move(Direction.EAST));
    assertThat(turn()).isEqualTo(2 + Statuses.LONGEST_HELPLESS);

    use("ring of freedom");
    assertThat(Statuses.inflict(world, hero, Status.ASLEEP, 9)).isFalse();
  }

  @Test
  void hasteHalvesTheMonstersStepsOrDoublesThem() {
    Entity orc = spawn("orc", east(7), new Mind(9, 0));
    Statuses.inflict(world, hero, Status.HASTED, 9);
    pass(4);
    assertThat(world.get(orc, Position.class)).isEqualTo(east(5));

    Statuses.cure(world, hero, Status.HASTED);
    Statuses.inflict(world, orc, Status.HASTED, 9);
    pass(1);
    assertThat(world.get(orc, Position.class)).isEqualTo(east(3));
  }

  @Test
  void aRingLendsAPropertyAPotionGrantsOneAndAWandStripsThoseOfBirth() {
    use("ring of embers");
    assertThat(Properties.has(world, hero, Property.FIRE_PROOF)).isTrue();
    use("ring of might");
    assertThat(Properties.has(world, hero, Property.FIRE_PROOF)).isFalse();

    use("potion of warm blood");
    assertThat(world.has(hero, ColdProof.class)).isTrue();

    Entity phantom = dummy("phantom", east(3));
    assertThat(screen()).doesNotContain("phantom");
    game.play(new Action.Cast(place(give("wand of unravelling")), east(3)));
    assertThat(world.has(phantom, Invisible.class)).isFalse();
    assertThat(screen()).contains("p phantom");
  }
}
