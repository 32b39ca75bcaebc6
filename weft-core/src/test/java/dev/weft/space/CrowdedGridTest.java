package dev.weft.space;

import static dev.weft.space.BruteForce.entitiesOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.Neighbours;
import dev.weft.Rng;
import dev.weft.Space;
import dev.weft.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small grids of three dimensions, so full that most questions meet a seam or a crowded cell. */
class CrowdedGridTest {
  @Component
  record Voxel(String label, int x, int y, int z) {}

  private static final int[] SIZE = {12, 9, 10};

  private final World world = new World();
  private final Rng rng = new Rng(5);

  private Voxel somewhere() {
    // A fifth share two cells, so that those hold more than any bucket is expected to.
    return rng.chance(0.2)
        ? new Voxel("", 3 + 8 * rng.nextInt(2), 4, 9)
        : new Voxel("", rng.nextInt(SIZE[0]), rng.nextInt(SIZE[1]), rng.nextInt(SIZE[2]));
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "true, 2", "false, 1", "false, 2"})
  void everyAnswerAgreesWithBruteForce(boolean wraps, int cell) {
    double[] size = IntStream.of(SIZE).asDoubleStream().toArray();
    if (wraps) {
      world.register(Voxel.class).spatialWrapping(cell, size);
    } else {
      world.register(Voxel.class).spatial(cell, size);
    }
    List<Entity> all =
        new ArrayList<>(world.builder().insertEach(Voxel.class, i -> somewhere()).spawn(700));
    rng.shuffle(all);
    all.forEach(entity -> world.insert(entity, new Name("in another order")));
    Space<Voxel> space = world.space(Voxel.class);

    for (int move = 0; move < 100; move++) {
      BruteForce truth =
          BruteForce.of(
              world,
              Voxel.class,
              at -> new double[] {at.x(), at.y(), at.z()},
              wraps ? size : new double[0]);
      Voxel at = somewhere();
      double[] centre = {at.x(), at.y(), at.z()};

      List<Entity> adjacent = new ArrayList<>(truth.within(centre, 1.75));
      adjacent.removeAll(truth.within(centre, 0));
      check(space.adjacent(at.x(), at.y(), at.z()), centre, adjacent, truth);
      assertThat(space.countAdjacent(at.x(), at.y(), at.z())).isEqualTo(adjacent.size());
      check(space.around(at.x(), at.y(), at.z(), 2), centre, truth.within(centre, 2), truth);
      assertThat(entitiesOf(space.around(at.x(), at.y(), at.z(), 0)))
          .isEqualTo(truth.within(centre, 0));

      Space.Cell free = space.randomEmptyCell(rng).orElseThrow();
      assertThat(truth.within(new double[] {free.x(), free.y(), free.z()}, 0)).isEmpty();
      world.insert(rng.pick(all), somewhere());
    }
  }

  private static void check(
      Neighbours near, double[] centre, List<Entity> expected, BruteForce truth) {
    assertThat(near.count()).isEqualTo(expected.size());
    List<Entity> visited = new ArrayList<>();
    while (near.next()) {
      visited.add(Entity.fromLong(near.handle()));
      double[] point = truth.points().get(near.entity());
      double[] offset = {near.dx(), near.dy(), near.dz()};
      for (int axis = 0; axis < 3; axis++) {
        assertThat(offset[axis] - truth.way(centre[axis], point[axis], axis)).isZero();
      }
    }
    assertThat(visited.stream().sorted().toList()).isEqualTo(expected);
  }

  @Test
  void emptyCellsAreDrawnEvenlyFromEveryLayer() {
    world.register(Voxel.class).spatial(1, 2, 2, 3);
    world.spawn(new Voxel("", 1, 1, 2));
    Map<Space.Cell, Integer> drawn = new HashMap<>();
    for (int i = 0; i < 5_500; i++) {
      drawn.merge(world.space(Voxel.class).randomEmptyCell(rng).orElseThrow(), 1, Integer::sum);
    }
    assertThat(drawn).hasSize(11).doesNotContainKey(new Space.Cell(1, 1, 2));
    assertThat(drawn.values()).allMatch(count -> count > 420 && count < 580);
  }
}
