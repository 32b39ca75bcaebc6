package dev.weft.space;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Space;
import dev.weft.World;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A flat grid is read more directly while each cell has a bucket of its own, and only then. */
class OutgrownGridTest {
  @Component
  record Square(int x, int y) {}

  private static final int SIDE = 8;

  private final World world = new World();

  @ParameterizedTest
  @CsvSource({"-1, 3", "3, -1", "8, 3", "3, 8", "8, 8", "-6, -6", "11, 3", "3, 11", "9000, 3"})
  void answersStayRightWhenAnEntityLeavesTheCellsInUse(int x, int y) {
    world.register(Square.class).spatial(1);
    for (int i = 0; i < SIDE * SIDE; i += 3) {
      world.spawn(new Square(i % SIDE, i / SIDE));
    }
    Entity stray = world.spawn(new Square(1, 1));
    checkEveryCell();
    world.insert(stray, new Square(x, y));
    checkEveryCell();
  }

  private void checkEveryCell() {
    BruteForce truth =
        BruteForce.of(world, Square.class, at -> new double[] {at.x(), at.y()}, new double[0]);
    Space<Square> space = world.space(Square.class);
    for (int x = -SIDE; x < 2 * SIDE; x++) {
      for (int y = -SIDE; y < 2 * SIDE; y++) {
        double[] centre = {x, y};
        assertThat(space.within(x, y, 1.5)).isEqualTo(truth.within(centre, 1.5));
        assertThat(space.countAdjacent(x, y))
            .as("next to %d, %d", x, y)
            .isEqualTo(truth.within(centre, 1.5).size() - truth.within(centre, 0).size());
      }
    }
  }
}
