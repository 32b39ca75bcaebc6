package dev.weft.benchmarks.models;

import dev.weft.examples.models.Schelling;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A byte for each cell, and lists of the free cells and of the unhappy ones. */
final class RawSchelling implements Simulation {
  private final SplittableRandom random;
  private final int agents;
  private final int side;

  /** 0 if free, 1 if red and 16 if blue, so that one sum counts both colours. */
  private final byte[] cells;

  private final int[] free;
  private final int[] unhappy;
  private int unhappyCount;
  private long similarSum;
  private long totalSum;

  RawSchelling(int agents, long seed) {
    this.agents = agents;
    random = new SplittableRandom(seed);
    side = Schelling.side(agents);
    cells = new byte[side * side];
    unhappy = new int[agents];
    int[] order = IntStream.range(0, cells.length).toArray();
    Orders.shuffle(order, order.length, random);
    for (int i = 0; i < agents; i++) {
      cells[order[i]] = (byte) (random.nextBoolean() ? 16 : 1);
    }
    free = Arrays.copyOfRange(order, agents, order.length);
  }

  @Override
  public void step() {
    Orders.shuffle(unhappy, unhappyCount, random);
    for (int i = 0; i < unhappyCount; i++) {
      int drawn = random.nextInt(free.length);
      cells[free[drawn]] = cells[unhappy[i]];
      cells[unhappy[i]] = 0;
      free[drawn] = unhappy[i];
    }
    unhappyCount = 0;
    similarSum = 0;
    totalSum = 0;
    for (int y = 0; y < side; y++) {
      lookAlong((y + side - 1) % side * side, y * side, (y + 1) % side * side);
    }
  }

  private void lookAlong(int above, int row, int below) {
    for (int x = 0; x < side; x++) {
      int own = cells[row + x];
      if (own != 0) {
        int left = x == 0 ? side - 1 : x - 1;
        int right = x == side - 1 ? 0 : x + 1;
        int sum =
            cells[above + left]
                + cells[above + x]
                + cells[above + right]
                + cells[row + left]
                + cells[row + right]
                + cells[below + left]
                + cells[below + x]
                + cells[below + right];
        int similar = sum >> (own >> 2) & 15;
        int total = (sum >> 4) + (sum & 15);
        similarSum += similar;
        totalSum += total;
        if (100 * similar < 30 * total) {
          unhappy[unhappyCount++] = row + x;
        }
      }
    }
  }

  @Override
  public double[] measure() {
    return new double[] {100.0 * similarSum / totalSum, 100.0 * unhappyCount / agents};
  }
}
