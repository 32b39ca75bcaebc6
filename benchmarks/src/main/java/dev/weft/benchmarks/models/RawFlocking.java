package dev.weft.benchmarks.models;

import dev.weft.Rng;
import dev.weft.examples.models.Flocking;
import dev.weft.examples.models.Heading;
import dev.weft.examples.models.Torus;
import java.util.Arrays;

/** The birds in one array, which a counting sort puts in the order of their cells at each step. */
final class RawFlocking implements Simulation {
  private final Torus sky;
  private final int cells;
  private final double cellsPerUnit;
  private final int[] starts;
  private final Mates mates = new Mates();

  /** Four numbers for each bird: its place and its heading. */
  private final double[] birds;

  private final double[] sorted;

  RawFlocking(int agents, long seed) {
    sky = Flocking.sky(agents);
    cells = (int) (sky.side() / Mates.VISION);
    cellsPerUnit = (double) cells / sky.side();
    starts = new int[cells * cells + 2];
    birds = new double[4 * agents];
    sorted = new double[4 * agents];
    Rng rng = new Rng(seed);
    for (int at = 0; at < birds.length; at += 4) {
      birds[at] = rng.nextDouble(0, sky.side());
      birds[at + 1] = rng.nextDouble(0, sky.side());
      Heading heading = Heading.of(rng.nextDouble(0, 360));
      birds[at + 2] = heading.x();
      birds[at + 3] = heading.y();
    }
  }

  private int cellOf(double coordinate) {
    return Math.min(cells - 1, (int) (coordinate * cellsPerUnit));
  }

  @Override
  public void step() {
    sort();
    for (int at = 0; at < sorted.length; at += 4) {
      look(at);
      mates.steer(sorted[at + 2], sorted[at + 3], birds, at + 2);
      birds[at] = sky.wrap(sorted[at] + birds[at + 2]);
      birds[at + 1] = sky.wrap(sorted[at + 1] + birds[at + 3]);
    }
  }

  private void sort() {
    Arrays.fill(starts, 0);
    for (int at = 0; at < birds.length; at += 4) {
      starts[cellOf(birds[at + 1]) * cells + cellOf(birds[at]) + 2] += 4;
    }
    for (int cell = 1; cell < starts.length; cell++) {
      starts[cell] += starts[cell - 1];
    }
    for (int at = 0; at < birds.length; at += 4) {
      int next = cellOf(birds[at + 1]) * cells + cellOf(birds[at]) + 1;
      System.arraycopy(birds, at, sorted, starts[next], 4);
      starts[next] += 4;
    }
  }

  private void look(int at) {
    double x = sorted[at];
    int column = cellOf(x);
    int middle = cellOf(sorted[at + 1]);
    for (int row = middle - 1; row <= middle + 1; row++) {
      int laps = row < 0 ? -1 : row == cells ? 1 : 0;
      int first = (row - laps * cells) * cells;
      double y = sorted[at + 1] - laps * sky.side();
      see(at, first + Math.max(0, column - 1), first + Math.min(cells, column + 2), x, y);
      if (column == 0) {
        see(at, first + cells - 1, first + cells, x + sky.side(), y);
      } else if (column == cells - 1) {
        see(at, first, first + 1, x - sky.side(), y);
      }
    }
  }

  private void see(int self, int fromCell, int toCell, double x, double y) {
    for (int other = starts[fromCell]; other < starts[toCell]; other += 4) {
      double dx = sorted[other] - x;
      double dy = sorted[other + 1] - y;
      if (dx * dx + dy * dy <= Mates.VISION * Mates.VISION && other != self) {
        mates.see(dx, dy, sorted[other + 2], sorted[other + 3]);
      }
    }
  }

  @Override
  public double[] measure() {
    double x = 0;
    double y = 0;
    for (int at = 0; at < birds.length; at += 4) {
      x += birds[at + 2];
      y += birds[at + 3];
    }
    return new double[] {4 * Math.hypot(x, y) / birds.length};
  }
}
