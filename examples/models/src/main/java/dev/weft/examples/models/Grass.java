package dev.weft.examples.models;

import dev.weft.Rng;
import java.util.Arrays;

/** The grass of each patch, as the step from which it is green. So it needs no system to grow. */
final class Grass {
  private final int side;
  private final int regrowth;
  private final int[] greenFrom;

  private Grass(int side, int regrowth, int[] greenFrom) {
    this.side = side;
    this.regrowth = regrowth;
    this.greenFrom = greenFrom;
  }

  /** Half the patches start green, and the others are part of the way there. */
  static Grass sown(int side, int regrowth, Rng rng) {
    int[] greenFrom = new int[side * side];
    Arrays.setAll(
        greenFrom, patch -> rng.nextBoolean() ? 0 : 1 + (int) (rng.nextDouble() * regrowth));
    return new Grass(side, regrowth, greenFrom);
  }

  /** Eats a patch's grass, and returns whether there was any. */
  boolean eat(int x, int y, long step) {
    boolean green = greenFrom[y * side + x] <= step;
    if (green) {
      greenFrom[y * side + x] = (int) step + regrowth + 1;
    }
    return green;
  }
}
