package dev.weft.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.Neighbours;
import dev.weft.Phase;
import dev.weft.Rng;
import dev.weft.Space;
import dev.weft.Spatial;
import dev.weft.Systems;
import dev.weft.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Extreme inputs, misuse, and what random writes do not reach. */
class SpaceTest {
  @Component
  @Spatial(cell = 15)
  record Pos(double x, double y) {}

  @Component
  @Spatial(size = {3, 2})
  record Square(int column, int row) {}

  @Component
  record Home(int x, int y) {}

  @Spatial
  record Line(float x) {}

  private final World world = new World();
  private final Space<Pos> space = world.space(Pos.class);

  private static void refused(String code, Runnable action) {
    assertThatThrownBy(action::run).hasMessageContaining("[" + code + "]");
  }

  @Test
  void farFlungPointsAndHugeRadii() {
    Entity home = world.spawn(new Pos(0, 0));
    Entity east = world.spawn(new Pos(Double.MAX_VALUE, 0));
    Entity west = world.spawn(new Pos(-1e200, 0));
    world.spawn(new Pos(Double.NaN, 0));
    world.spawn(new Pos(0, Double.POSITIVE_INFINITY));
    assertThat(space.within(0, 0, Double.POSITIVE_INFINITY)).containsExactly(home, east, west);
    assertThat(space.within(0, 0, 1e250)).containsExactly(home, west);
    assertThat(space.within(Double.MAX_VALUE, 0, 1)).containsExactly(east);
    assertThat(space.kNearest(-Double.MAX_VALUE, 0, 9)).hasSize(3).endsWith(east);
    assertThat(space.kNearest(-1e199, 5, 9)).containsExactly(home, west, east);
    assertThat(space.inBox(1, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, 0))
        .containsExactly(east);
  }

  @Test
  void everyoneInOneCell() {
    List<Entity> all = world.builder().insert(new Pos(1, 1)).spawn(100_000);
    assertThat(space.countWithin(1, 1, 0)).isEqualTo(100_000);
    all.subList(0, 99_999).forEach(world::despawn);
    assertThat(space.nearest(500, 500)).contains(all.get(99_999));
  }

  @Test
  void visitsNestAndMayBeLeftUnfinished() {
    world.builder().insertEach(Pos.class, i -> new Pos(i, 0)).spawn(5);
    for (int i = 0; i < 20; i++) {
      assertThat(space.around(0, 0, 9).next()).isTrue();
    }
    int pairs = 0;
    Neighbours outer = space.around(0, 0, 9);
    while (outer.next()) {
      for (Neighbours inner = space.around(outer.dx(), 0, 1); inner.next(); ) {
        pairs++;
      }
    }
    assertThat(pairs).isEqualTo(13);
    refused("stale-view", outer::entity);
  }

  @Test
  void emptyCellsAreDrawnEvenlyUntilNoneIsLeft() {
    Space<Square> board = world.space(Square.class);
    Rng rng = new Rng(1);
    world.spawn(new Square(1, 1));
    Map<Space.Cell, Integer> drawn = new HashMap<>();
    for (int i = 0; i < 5_000; i++) {
      drawn.merge(board.randomEmptyCell(rng).orElseThrow(), 1, Integer::sum);
    }
    assertThat(drawn).hasSize(5).doesNotContainKey(new Space.Cell(1, 1, 0));
    assertThat(drawn.values()).allMatch(count -> count > 900 && count < 1_100);
    for (int i = 0; i < 5; i++) {
      Space.Cell cell = board.randomEmptyCell(rng).orElseThrow();
      world.spawn(new Square(cell.x(), cell.y()));
    }
    assertThat(board.randomEmptyCell(rng)).isEmpty();
  }

  @Test
  void adjacentCellsAreCountedAsAgentsMoveOneByOne() {
    for (boolean wraps : List.of(false, true)) {
      World town = new World();
      if (wraps) {
        town.register(Home.class).spatialWrapping(1, 12, 9);
      } else {
        town.register(Home.class).spatial(1, 12, 9);
      }
      Rng rng = new Rng(3);
      List<Entity> all =
          town.builder()
              .insertEach(Home.class, i -> new Home(rng.nextInt(12), rng.nextInt(9)))
              .spawn(80);
      Space<Home> homes = town.space(Home.class);
      for (int move = 0; move < 600; move++) {
        BruteForce truth =
            BruteForce.of(
                town,
                Home.class,
                home -> new double[] {home.x(), home.y()},
                wraps ? new double[] {12, 9} : new double[0]);
        double[] at = {rng.nextInt(-1, 13), rng.nextInt(-1, 10)};
        assertThat(homes.countAdjacent((int) at[0], (int) at[1]))
            .isEqualTo(truth.within(at, 1.5).size() - truth.within(at, 0).size());
        Space.Cell free = homes.randomEmptyCell(rng).orElseThrow();
        assertThat(truth.within(new double[] {free.x(), free.y()}, 0)).isEmpty();
        town.insert(rng.pick(all), new Home(free.x(), free.y()));
      }
    }
  }

  @Test
  void adjacentCellsAreCountedOnceEachInANarrowOrCrowdedTown() {
    for (int width = 1; width <= 4; width++) {
      World town = new World();
      town.register(Home.class).spatialWrapping(1, width, 5);
      int across = width;
      town.builder().insertEach(Home.class, i -> new Home(i % across, i / across)).spawn(5 * width);
      Space<Home> homes = town.space(Home.class);
      int adjacent = 3 * Math.min(width, 3) - 1;
      for (int more = 0; more < 150; more++) {
        assertThat(homes.countAdjacent(0, 0)).isEqualTo(adjacent + more);
        town.spawn(new Home(0, 1));
      }
    }
  }

  /** Runs that were recorded depend on which numbers a draw takes. */
  @Test
  void anEmptyCellIsScaledFromTheHalvesOfOneDraw() {
    world.register(Home.class).spatial(1, 1_000, 700);
    Rng rng = new Rng(9);
    Rng twin = new Rng(9);
    for (int i = 0; i < 50; i++) {
      long bits = twin.nextLong();
      assertThat(world.space(Home.class).randomEmptyCell(rng))
          .contains(
              new Space.Cell(
                  (int) (((bits & 0xFFFFFFFFL) * 1_000) >>> 32),
                  (int) (((bits >>> 32) * 700) >>> 32),
                  0));
    }
  }

  @Test
  void aHugeRadiusEndsWhereItShould() {
    Entity inside = world.spawn(new Pos(-1e200, 3e200));
    world.spawn(new Pos(-1e200, 5e200));
    assertThat(space.within(2e200, 0, 4.3e200)).containsExactly(inside);
    assertThat(space.within(2e200, 0, 4.2e200)).isEmpty();
  }

  @Test
  void theOrderOfAVisitIsTheSameWhenAllIsScanned() {
    List<Entity> all = new ArrayList<>(world.builder().insert(new Pos(1, 1)).spawn(5));
    all.add(world.spawn(new Pos(9e6, 9e6)));
    space.countWithin(0, 0, 1);
    world.insert(all.get(1), new Pos(-9e6, -9e6));
    all.add(0, all.remove(1));
    List<Entity> visited = new ArrayList<>();
    for (Neighbours near = space.around(0, 0, 1e8); near.next(); ) {
      visited.add(near.entity());
      assertThat(near.dz()).isZero();
    }
    assertThat(visited).isEqualTo(all);
  }

  @Test
  void aVisitCanBeCentredOnAnEntity() {
    Entity centre = world.spawn(new Pos(3, 4));
    Entity named = world.spawn(new Pos(0, 0), new Name("near"));
    Neighbours near = space.with(Name.class).around(centre, 5);
    assertThat(near.next()).isTrue();
    assertThat(List.of(near.entity(), near.dx(), near.count())).containsExactly(named, -3.0, 1);
    world.despawn(centre);
    assertThat(space.around(centre, 5).count()).isZero();
    refused("bad-coordinate", () -> space.around(named, -1));
  }

  @Test
  void aCrowdedCellIsVisitedInTheOrderOfItsHandles() {
    List<Entity> all = world.builder().insert(new Pos(1, 1)).spawn(300);
    List<Entity> mixed = new ArrayList<>(all);
    new Rng(1).shuffle(mixed);
    mixed.forEach(entity -> world.insert(entity, new Name("moved")));
    List<Entity> visited = new ArrayList<>();
    for (Neighbours near = space.around(0, 0, 2); near.next(); ) {
      visited.add(near.entity());
    }
    assertThat(visited).isEqualTo(all);
  }

  @Test
  void sortingByPlaceGoesRowByRowOfCellsAndThenByHandle() {
    Entity south = world.spawn(new Pos(0, 40));
    Entity east = world.spawn(new Pos(40, 0));
    Entity first = world.spawn(new Pos(2, 2));
    Entity second = world.spawn(new Pos(1, 1));
    Entity namedEast = world.spawn(new Pos(40, 0), new Name("east"));
    Entity namedWest = world.spawn(new Pos(-40, 0), new Name("west"));
    world.sortBySpace(Pos.class);
    assertThat(world.query(Pos.class).without(Name.class).entities())
        .containsExactly(first, second, east, south);
    assertThat(world.query(Name.class).entities()).containsExactly(namedWest, namedEast);
    refused(
        "structural-change-in-iteration",
        () -> world.query(Pos.class).forEach((entity, pos) -> world.sortBySpace(Pos.class)));
    refused("no-space", () -> world.sortBySpace(Name.class));
  }

  @Test
  void aParallelLoopCannotReadWhatItMoves() {
    world.builder().insert(new Pos(0, 0)).spawn(2);
    App app =
        new App(world)
            .add(
                Phase.FIXED,
                Systems.of(
                    "both",
                    params -> {
                      Space<Pos> own = params.space(Pos.class);
                      var all = params.query(Pos.class).writes(Pos.class).parallel();
                      return () ->
                          all.update((entity, pos) -> new Pos(own.countWithin(0, 0, 1), 0));
                    }));
    refused("unsafe-in-split", () -> app.step(1));
  }

  @Test
  void misuseIsRefused() {
    refused("bad-coordinate", () -> space.countWithin(Double.NaN, 0, 1));
    refused("bad-coordinate", () -> space.within(0, 0, -1));
    refused("bad-coordinate", () -> space.nearest(0, 0, 0));
    refused("bad-coordinate", () -> space.inBox(1, 0, 0, 0));
    refused("bad-coordinate", () -> space.forEachPair(Double.NaN, (one, other) -> {}));
    refused("bad-count", () -> space.kNearest(0, 0, -1));
    refused("bad-space", () -> space.adjacent(0, 0));
    refused("bad-space", () -> world.spawn(new Line(0)));
    refused("bad-space", () -> world.register(Pos.class).spatial(0));
    refused("bad-space", () -> world.register(Pos.class).spatialWrapping(1));
    refused("bad-space", () -> world.register(Home.class).spatial(1, 2.5, 3));
    refused("bad-space", () -> world.register(Home.class).spatial(1, 3e9, 3));
    world.register(Home.class).spatial(1);
    refused("bad-space", () -> world.space(Home.class).randomEmptyCell(new Rng(1)));
    refused("type-in-use", () -> world.register(Pos.class).spatial(2));
    refused("no-space", () -> world.space(Name.class));
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void inCheckedModeAVisitThatWasKeptCannotEndALaterOne() {
    World checked = new World();
    checked.setChecked(true);
    checked.spawn(new Pos(0, 0));
    Space<Pos> near = checked.space(Pos.class);
    Neighbours kept = near.around(0, 0, 1);
    kept.stop();
    assertThat(kept.count()).isOne();

    Neighbours later = near.around(0, 0, 1);

    refused("stale-view", kept::stop);
    refused("stale-view", kept::count);
    assertThat(later.next()).isTrue();
  }
}
