package dev.weft.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Neighbours;
import dev.weft.Rng;
import dev.weft.Space;
import dev.weft.Spatial;
import dev.weft.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A loaded world's space gives the answers of the one that was saved, in the same order. */
class SpaceSaveTest {
  @Component
  @Spatial(
      cell = 4,
      size = {50, 50},
      wraps = true)
  record Spot(float x, float y) {}

  @Component
  record Lit() {}

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void answersOutliveASave(int seed) {
    Rng rng = new Rng(seed);
    World world = new World();
    World loaded = new World();
    SaveFormat format = Trips.format(Spot.class, Lit.class);
    for (int round = 0; round < 20; round++) {
      for (int i = 0; i < 15; i++) {
        change(world, rng);
        answers(world, rng.nextFloat(0, 50), 9); // Follows each change, which a load does not.
      }
      format.load(loaded, Trips.in(Trips.bytes(format, world, SaveFormat.Form.BINARY)));
      float at = rng.nextFloat(0, 50);
      assertThat(answers(loaded, at, 12)).isEqualTo(answers(world, at, 12));
      assertThat(loaded.space(Spot.class).with(Lit.class).within(25, 25, 12))
          .isEqualTo(
              loaded.query(Spot.class).with(Lit.class).entities().stream()
                  .filter(entity -> isNearTheMiddle(loaded.get(entity, Spot.class)))
                  .sorted()
                  .toList());
    }
  }

  private static boolean isNearTheMiddle(Spot spot) {
    return Math.hypot(spot.x() - 25.0, spot.y() - 25.0) <= 12;
  }

  private static void change(World world, Rng rng) {
    Spot spot = new Spot(rng.nextFloat(0, 50), rng.nextFloat(0, 50));
    Entity some = world.entityCount() == 0 ? world.spawn(spot) : rng.pick(world.entities());
    switch (rng.nextInt(7)) {
      case 0 -> world.despawn(some);
      case 1 -> world.insert(some, spot);
      case 2 -> world.insert(some, new Lit());
      case 3 -> world.sortBySpace(Spot.class);
      default -> world.spawn(spot);
    }
  }

  private static List<Object> answers(World world, float at, double radius) {
    List<Object> all = new ArrayList<>();
    Space<Spot> everyone = world.space(Spot.class);
    for (Space<Spot> space : List.of(everyone, everyone.without(Lit.class))) {
      for (Neighbours near = space.around(at, at, radius); near.next(); ) {
        all.add(List.of(near.entity(), near.dx(), near.dy()));
      }
      all.add(space.kNearest(at, 0, 3));
      all.add(space.inBox(at, at, at + radius, at + radius));
      space.forEachPair(2, (one, other) -> all.add(List.of(one, other)));
    }
    return all;
  }
}
