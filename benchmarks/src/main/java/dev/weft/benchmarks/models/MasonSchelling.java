package dev.weft.benchmarks.models;

import dev.weft.examples.models.Schelling;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sim.engine.RandomSequence;
import sim.engine.Sequence;
import sim.engine.SimState;
import sim.engine.Steppable;
import sim.field.grid.Grid2D;
import sim.field.grid.IntGrid2D;
import sim.util.Bag;
import sim.util.Int2D;
import sim.util.IntBag;

/** Agents on an {@code IntGrid2D} of colours, with a bag of the free cells. */
final class MasonSchelling implements Simulation {
  private final SimState state;
  private final IntGrid2D town;
  private final Bag free = new Bag();
  private final List<Household> households = new ArrayList<>();
  private final IntBag colours = new IntBag();
  private final IntBag xs = new IntBag();
  private final IntBag ys = new IntBag();

  private final class Household {
    Int2D home;
    int similar;
    int total;

    Household(Int2D home) {
      this.home = home;
    }

    boolean isUnhappy() {
      return 100 * similar < 30 * total;
    }

    void move() {
      if (isUnhappy()) {
        int drawn = state.random.nextInt(free.numObjs);
        Int2D next = (Int2D) free.set(drawn, home);
        town.set(next.x, next.y, town.get(home.x, home.y));
        town.set(home.x, home.y, 0);
        home = next;
      }
    }

    void look() {
      town.getMooreNeighbors(home.x, home.y, 1, Grid2D.TOROIDAL, true, colours, xs, ys);
      int own = town.get(home.x, home.y);
      similar = -1; // It is among those found, which is quicker than having it left out.
      total = -1;
      for (int i = 0; i < colours.numObjs; i++) {
        similar += colours.objs[i] == own ? 1 : 0;
        total += colours.objs[i] != 0 ? 1 : 0;
      }
    }
  }

  MasonSchelling(int agents, long seed) {
    state = new SimState(seed);
    state.start();
    int side = Schelling.side(agents);
    town = new IntGrid2D(side, side);
    for (int cell = 0; cell < side * side; cell++) {
      Int2D place = new Int2D(cell / side, cell % side);
      if (state.random.nextInt(side * side - cell) < agents - households.size()) {
        town.set(place.x, place.y, state.random.nextBoolean() ? 1 : 2);
        households.add(new Household(place));
      } else {
        free.add(place);
      }
    }
    state.schedule.scheduleRepeating(new RandomSequence(each(one -> unused -> one.move())), 0, 1);
    state.schedule.scheduleRepeating(new Sequence(each(one -> unused -> one.look())), 1, 1);
  }

  private Steppable[] each(Function<Household, Steppable> action) {
    return households.stream().map(action).toArray(Steppable[]::new);
  }

  @Override
  public void step() {
    state.schedule.step(state);
  }

  @Override
  public double[] measure() {
    return new double[] {
      100.0
          * households.stream().mapToInt(one -> one.similar).sum()
          / households.stream().mapToInt(one -> one.total).sum(),
      100.0 * households.stream().filter(Household::isUnhappy).count() / households.size()
    };
  }
}
