package dev.weft.benchmarks.models;

import java.util.SplittableRandom;

/** Random orders for the hand-written contenders. */
final class Orders {
  private Orders() {}

  static void shuffle(int[] order, int count, SplittableRandom random) {
    for (int i = count - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      int swapped = order[i];
      order[i] = order[other];
      order[other] = swapped;
    }
  }
}
