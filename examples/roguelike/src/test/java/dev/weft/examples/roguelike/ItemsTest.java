package dev.weft.examples.roguelike;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Conditions.Blind;
import dev.weft.examples.roguelike.model.Ending;
import dev.weft.examples.roguelike.model.Items.Missile;
import dev.weft.examples.roguelike.model.Items.Slot;
import dev.weft.examples.roguelike.rules.Gear;
import dev.weft.examples.roguelike.rules.Pack;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ItemsTest extends Hall {
  @Test
  void anItemThatIsPickedUpLosesItsPositionAndOneThatIsDroppedStaysDown() {
    Entity mace = spawn("mace", east(1));
    game.play(new Action.Move(Direction.EAST));
    assertThat(world.has(mace, Position.class)).isFalse();

    game.play(new Action.Use(place(mace)));
    game.play(new Action.Drop(place(mace)));
    assertThat(Gear.in(world, hero, Slot.WEAPON)).isEmpty();
    game.play(new Action.Move(Direction.WEST));
    game.play(new Action.Move(Direction.EAST));
    assertThat(world.get(mace, Position.class)).isEqualTo(east(1));
    game.play(new Action.Take());
    assertThat(world.children(hero)).contains(mace);
  }

  @Test
  void aThrownStackGivesUpOneItemWhichStopsAtTheFirstCreature() {
    Entity near = dummy("ogre", east(2));
    Entity far = dummy("ogre", east(4));
    Entity darts = Pack.find(world, hero, Missile.class).orElseThrow();
    game.play(new Action.Throw(place(darts), east(4)));
    assertThat(Pack.count(world, darts)).isEqualTo(3);
    assertThat(health(near)).isLessThan(health(far));
  }

  @Test
  void aThrownPotionActsOnWhomItHits() {
    Entity orc = dummy("orc", east(2));
    Entity ink = give("potion of ink");
    game.play(new Action.Throw(place(ink), east(2)));
    assertThat(world.has(orc, Blind.class)).isTrue();
    assertThat(world.isAlive(ink)).isFalse();
  }

  @Test
  void aFullPackStillTakesWhatStacksAndThePrize() {
    while (world.children(hero).size() < Pack.CAPACITY) {
      give("mace");
    }
    Entity rapier = spawn("rapier", east(1));
    spawn("dart", east(1));
    spawn("golden shuttle", east(1));
    game.play(new Action.Move(Direction.EAST));
    assertThat(world.has(rapier, Position.class)).isTrue();
    assertThat(Pack.count(world, Pack.find(world, hero, Missile.class).orElseThrow())).isEqualTo(8);
    assertThat(world.resource(Ending.class).won()).isTrue();
  }

  @Test
  void stairsClearAllButThePlayerAndThePack() {
    spawn("goblin", east(9));
    spawn("mace", east(2));
    world.insert(hero, new Position(1, 1));
    List<Entity> before = world.entities();
    List<Entity> kept = new ArrayList<>(world.children(hero));
    kept.add(hero);

    game.play(new Action.Descend());
    assertThat(world.resource(Floor.class).depth()).isEqualTo(2);
    assertThat(before.stream().filter(world::isAlive)).containsExactlyInAnyOrderElementsOf(kept);
  }
}
