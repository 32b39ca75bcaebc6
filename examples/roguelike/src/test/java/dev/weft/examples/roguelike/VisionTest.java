package dev.weft.examples.roguelike;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Conditions.Confused;
import dev.weft.examples.roguelike.model.Intent;
import dev.weft.examples.roguelike.model.Status;
import dev.weft.examples.roguelike.model.Traits.Invisible;
import dev.weft.examples.roguelike.rules.Cosmetics;
import dev.weft.examples.roguelike.rules.Damage;
import dev.weft.examples.roguelike.rules.Harm;
import dev.weft.examples.roguelike.rules.Statuses;
import java.util.List;
import org.junit.jupiter.api.Test;

class VisionTest extends Hall {
  @Test
  void anItemOutOfSightIsRememberedAndAMonsterIsNot() {
    dummy("orc", east(3));
    spawn("mace", east(2));
    spawn("fire trap", east(5));
    assertThat(screen()).contains("@.)o..");

    world.insert(hero, new Position(2, 2));
    game.look();
    assertThat(screen()).contains("..)...").doesNotContain("orc");
  }

  @Test
  void theBlindSeeNoMonsterAndCannotRead() {
    dummy("orc", east(1));
    Statuses.inflict(world, hero, Status.BLIND, 9);
    game.play(new Action.Move(Direction.EAST));
    assertThat(screen()).contains("You hit something").doesNotContain("orc");
    assertThat(game.play(new Action.Use(place(give("scroll of mapping"))))).isFalse();
  }

  @Test
  void aStreakDoesNotShowWhereAnUnseenCreatureStoppedIt() {
    game.decorate();
    Entity phantom = dummy("phantom", east(2));
    game.play(new Action.Cast(place(give("wand of tangling")), east(5)));
    assertThat(world.has(phantom, Confused.class)).isTrue();
    assertThat(world.resource(Cosmetics.Sparks.class).drain().get(0).tiles()).endsWith(east(5));
  }

  @Test
  void cosmeticsShowOnlyWhatThePlayerSees() {
    game.decorate();
    Cosmetics.Stains stains = world.resource(Cosmetics.Stains.class);
    Cosmetics.Sparks sparks = world.resource(Cosmetics.Sparks.class);
    List<Position> tiles = world.resource(Floor.class).openTiles();
    Entity imp = spawn("imp", east(4), new Invisible());
    Runnable skirmish =
        () -> {
          Damage.deal(world, imp, Harm.MAGIC, 1, "a curse");
          world.send(new Intent.Cast(imp, imp, east(7)));
          pass(1);
        };
    world.insert(hero, new Invisible());

    skirmish.run();
    assertThat(tiles).noneMatch(stains::contains);
    assertThat(sparks.drain()).isEmpty();

    world.remove(imp, Invisible.class);
    game.look();
    skirmish.run();
    assertThat(tiles).anyMatch(stains::contains);
    assertThat(sparks.drain()).hasSize(1);
  }
}
