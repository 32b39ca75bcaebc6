package dev.weft.benchmarks.models;

import dev.weft.examples.models.Degrees;
import dev.weft.examples.models.Torus;
import dev.weft.examples.models.WolfSheep;
import java.util.Arrays;
import sim.engine.SimState;
import sim.engine.Steppable;
import sim.field.grid.IntGrid2D;
import sim.field.grid.SparseGrid2D;
import sim.util.Bag;

/**
 * Sheep in a {@code SparseGrid2D}, and grass in an {@code IntGrid2D}. Each species is stepped from
 * a shuffled bag, which is quicker than a place in the schedule for each animal.
 */
final class MasonWolfSheep implements Simulation {
  private final SimState state;
  private final Torus land;
  private final IntGrid2D greenFrom;
  private final SparseGrid2D flock;
  private final Bag sheep = new Bag();
  private final Bag wolves = new Bag();

  private final class Animal {
    final boolean wolf;
    double x;
    double y;
    int heading = state.random.nextInt(360);
    float energy;

    Animal(boolean wolf, double x, double y, float energy) {
      this.wolf = wolf;
      this.x = x;
      this.y = y;
      this.energy = energy;
      (wolf ? wolves : sheep).add(this);
    }

    void advance() {
      x = land.wrap(x + Degrees.sin(heading));
      y = land.wrap(y + Degrees.cos(heading));
      if (!wolf) {
        flock.setObjectLocation(this, (int) x, (int) y);
      }
    }

    void step() {
      heading = (heading + state.random.nextInt(50) - state.random.nextInt(50) + 360) % 360;
      advance();
      energy += (wolf ? hunt() : graze()) - 1;
      if (energy < 0 && !wolf) {
        flock.remove(this);
      } else if (energy >= 0 && state.random.nextBoolean(wolf ? 0.05 : 0.04)) {
        energy /= 2;
        new Animal(wolf, x, y, energy).advance();
      }
    }

    int graze() {
      int now = (int) state.schedule.getSteps();
      if (greenFrom.get((int) x, (int) y) > now) {
        return 0;
      }
      greenFrom.set((int) x, (int) y, now + 31);
      return 4;
    }

    int hunt() {
      Bag here = flock.getObjectsAtLocation((int) x, (int) y);
      if (here == null || here.isEmpty()) {
        return 0;
      }
      Animal prey = (Animal) here.get(state.random.nextInt(here.numObjs));
      prey.energy = -1;
      flock.remove(prey);
      return 20;
    }
  }

  MasonWolfSheep(int agents, long seed) {
    state = new SimState(seed);
    state.start();
    land = WolfSheep.land(agents);
    int side = land.side();
    flock = new SparseGrid2D(side, side);
    greenFrom = new IntGrid2D(side, side);
    for (int[] column : greenFrom.field) {
      Arrays.setAll(column, y -> state.random.nextBoolean() ? 0 : 1 + state.random.nextInt(30));
    }
    for (int i = 0; i < agents; i++) {
      boolean wolf = i % 3 == 2;
      Animal unused =
          new Animal(
              wolf,
              state.random.nextDouble() * side,
              state.random.nextDouble() * side,
              state.random.nextInt(wolf ? 40 : 8));
    }
    Steppable turns =
        unused -> {
          stepAll(sheep);
          stepAll(wolves);
          bury(sheep);
          bury(wolves);
        };
    state.schedule.scheduleRepeating(turns);
  }

  private void stepAll(Bag animals) {
    animals.shuffle(state.random);
    for (int i = 0, count = animals.numObjs; i < count; i++) {
      ((Animal) animals.objs[i]).step();
    }
  }

  private static void bury(Bag animals) {
    for (int i = animals.numObjs - 1; i >= 0; i--) {
      if (((Animal) animals.objs[i]).energy < 0) {
        animals.remove(i);
      }
    }
  }

  @Override
  public void step() {
    state.schedule.step(state);
  }

  @Override
  public double[] measure() {
    return new double[] {sheep.numObjs, wolves.numObjs};
  }
}
