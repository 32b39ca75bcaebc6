package dev.weft.benchmarks.models;

import dev.weft.examples.models.Degrees;
import dev.weft.examples.models.Torus;
import dev.weft.examples.models.WolfSheep;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Arrays for each species, and a list of the sheep in each square of four by four patches. */
final class RawWolfSheep implements Simulation {
  private final SplittableRandom random;
  private final Torus land;
  private final int squares;
  private final int[] greenFrom;
  private final int[] firstSheep;
  private int[] nextSheep = new int[0];
  private final Species sheep = new Species();
  private final Species wolves = new Species();
  private int step;

  private final class Species {
    double[] x = new double[16];
    double[] y = new double[16];
    int[] heading = new int[16];
    float[] energy = new float[16];
    int[] order = new int[16];
    int count;

    int add(double atX, double atY, float itsEnergy) {
      if (count == x.length) {
        x = Arrays.copyOf(x, 2 * count);
        y = Arrays.copyOf(y, 2 * count);
        heading = Arrays.copyOf(heading, 2 * count);
        energy = Arrays.copyOf(energy, 2 * count);
        order = Arrays.copyOf(order, 2 * count);
      }
      x[count] = atX;
      y[count] = atY;
      heading[count] = random.nextInt(360);
      energy[count] = itsEnergy;
      return count++;
    }

    void advance(int i) {
      x[i] = land.wrap(x[i] + Degrees.sin(heading[i]));
      y[i] = land.wrap(y[i] + Degrees.cos(heading[i]));
    }

    /** Moves all, and draws the order of their turns. */
    void wander() {
      for (int i = 0; i < count; i++) {
        int turns = random.nextInt(50 * 50);
        heading[i] = (heading[i] + turns / 50 - turns % 50 + 360) % 360;
        advance(i);
        order[i] = i;
      }
      Orders.shuffle(order, count, random);
    }

    void live(int i, int gain, double fertility) {
      energy[i] += gain - 1;
      if (energy[i] >= 0 && random.nextDouble() < fertility) {
        energy[i] /= 2;
        advance(add(x[i], y[i], energy[i]));
      }
    }

    void bury() {
      for (int i = count - 1; i >= 0; i--) {
        if (energy[i] < 0) {
          count--;
          x[i] = x[count];
          y[i] = y[count];
          heading[i] = heading[count];
          energy[i] = energy[count];
        }
      }
    }

    int patch(int i) {
      return ((int) y[i]) * land.side() + (int) x[i];
    }

    int square(int i) {
      return ((int) y[i] >> 2) * squares + ((int) x[i] >> 2);
    }
  }

  RawWolfSheep(int agents, long seed) {
    random = new SplittableRandom(seed);
    land = WolfSheep.land(agents);
    squares = land.side() / 4 + 1;
    firstSheep = new int[squares * squares];
    greenFrom = new int[land.side() * land.side()];
    Arrays.setAll(greenFrom, patch -> random.nextBoolean() ? 0 : 1 + random.nextInt(30));
    for (int i = 0; i < agents; i++) {
      boolean wolf = i % 3 == 2;
      (wolf ? wolves : sheep)
          .add(
              random.nextDouble(land.side()),
              random.nextDouble(land.side()),
              random.nextInt(wolf ? 40 : 8));
    }
  }

  @Override
  public void step() {
    graze();
    fileSheep();
    hunt();
    sheep.bury();
    wolves.bury();
    step++;
  }

  private void graze() {
    sheep.wander();
    for (int turn = 0, turns = sheep.count; turn < turns; turn++) {
      int i = sheep.order[turn];
      int patch = sheep.patch(i);
      boolean fed = greenFrom[patch] <= step;
      if (fed) {
        greenFrom[patch] = step + 31;
      }
      sheep.live(i, fed ? 4 : 0, 0.04);
    }
  }

  private void fileSheep() {
    if (nextSheep.length < sheep.count) {
      nextSheep = new int[sheep.x.length];
    }
    Arrays.fill(firstSheep, -1);
    for (int i = 0; i < sheep.count; i++) {
      int square = sheep.square(i);
      nextSheep[i] = firstSheep[square];
      firstSheep[square] = i;
    }
  }

  private void hunt() {
    wolves.wander();
    for (int turn = 0, turns = wolves.count; turn < turns; turn++) {
      int i = wolves.order[turn];
      int patch = wolves.patch(i);
      int prey = -1;
      int seen = 0;
      for (int other = firstSheep[wolves.square(i)]; other >= 0; other = nextSheep[other]) {
        if (sheep.patch(other) == patch
            && sheep.energy[other] >= 0
            && random.nextInt(++seen) == 0) {
          prey = other;
        }
      }
      if (prey >= 0) {
        sheep.energy[prey] = -1;
      }
      wolves.live(i, prey >= 0 ? 20 : 0, 0.05);
    }
  }

  @Override
  public double[] measure() {
    return new double[] {sheep.count, wolves.count};
  }
}
