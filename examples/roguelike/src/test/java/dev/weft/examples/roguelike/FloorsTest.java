package dev.weft.examples.roguelike;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Rng;
import dev.weft.World;
import dev.weft.examples.roguelike.game.Game;
import dev.weft.examples.roguelike.map.FieldOfView;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Layout;
import dev.weft.examples.roguelike.map.Lines;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.map.Routes;
import dev.weft.examples.roguelike.model.Scenery.Kind;
import dev.weft.examples.roguelike.rules.Dungeon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class FloorsTest {
  @Test
  void everyFloorHasAWayToItsGoalAndRoomForItsContents() {
    for (long seed = 0; seed < 1000; seed++) {
      Layout layout = Layout.dig(1, new Rng(seed));
      assertThat(Routes.firstStep(layout.start(), layout.floor()::isOpen, layout.goal()::equals))
          .isPresent();
      assertThat(layout.spots()).hasSizeGreaterThan(40);
    }
  }

  @Test
  void sightIsMutualAndAMissileReachesWhatIsSeen() {
    Layout layout = Layout.dig(1, new Rng(3));
    Floor floor = layout.floor();
    int hidden = 0;
    for (Position eye : floor.openTiles()) {
      FieldOfView view = new FieldOfView(floor, eye, 5);
      for (Position other : floor.openTiles()) {
        if (!other.equals(eye) && other.distance(eye) <= 5) {
          assertThat(view.contains(other))
              .isEqualTo(Lines.isClear(floor, other, eye))
              .isEqualTo(Lines.between(floor, eye, other).contains(other));
          hidden += view.contains(other) ? 0 : 1;
        }
      }
    }
    assertThat(hidden).isPositive();
  }

  @Test
  void aSeedPinsEachFloorWhateverWasPlayedBefore() {
    assertThat(deepestFloor(5, 100)).isEqualTo(deepestFloor(5, 0)).isNotEqualTo(deepestFloor(6, 0));
  }

  private static List<String> deepestFloor(long seed, int actionsBefore) {
    try (Game game = Game.begin(seed)) {
      Bot.play(game, actionsBefore);
      World world = game.world();
      Dungeon.arrive(world, Floor.DEEPEST);
      List<String> things = new ArrayList<>(world.resource(Floor.class).rows());
      world.query(Kind.class, Position.class).forEach((e, kind, at) -> things.add(kind + " " + at));
      Collections.sort(things);
      return things;
    }
  }
}
