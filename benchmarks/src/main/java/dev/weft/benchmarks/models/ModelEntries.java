package dev.weft.benchmarks.models;

import dev.weft.App;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import dev.weft.examples.models.Flocking;
import dev.weft.examples.models.Model;
import dev.weft.examples.models.Schelling;
import dev.weft.examples.models.WolfSheep;
import java.util.ArrayList;
import java.util.List;

/** The rows of the models. Weft's contender is the example itself. */
public final class ModelEntries {
  private static final int STEPS = 5;

  /** Sets up a model for so many agents, from a seed. */
  interface Version {
    Simulation create(int agents, long seed);
  }

  /** The three versions of one model. */
  record Versions(Workload small, Workload large, Version raw, Version weft, Version mason) {}

  static final List<Versions> MODELS =
      List.of(
          new Versions(
              Workload.SCHELLING_10K,
              Workload.SCHELLING_1M,
              RawSchelling::new,
              example(new Schelling()),
              MasonSchelling::new),
          new Versions(
              Workload.WOLF_SHEEP_10K,
              Workload.WOLF_SHEEP_1M,
              RawWolfSheep::new,
              example(new WolfSheep()),
              MasonWolfSheep::new),
          new Versions(
              Workload.FLOCKING_10K,
              Workload.FLOCKING_1M,
              RawFlocking::new,
              example(new Flocking()),
              MasonFlocking::new));

  private ModelEntries() {}

  public static List<Entry> all() {
    List<Entry> entries = new ArrayList<>();
    for (Versions model : MODELS) {
      for (Workload row : List.of(model.small(), model.large())) {
        entries.add(new Entry(row, Entry.RAW, agents -> trial(model.raw(), agents)));
        entries.add(new Entry(row, Entry.WEFT, agents -> trial(model.weft(), agents)));
        entries.add(new Entry(row, "mason", agents -> trial(model.mason(), agents)));
      }
    }
    return entries;
  }

  private static Version example(Model model) {
    return (agents, seed) -> {
      App app = model.create(agents, model.parameter().usual(), seed);
      return new Simulation() {
        @Override
        public void step() {
          app.step(1);
        }

        @Override
        public double[] measure() {
          return model.measure(app.world());
        }
      };
    };
  }

  private static Trial trial(Version version, int agents) {
    Simulation[] current = new Simulation[1];
    Runnable restart =
        () -> {
          current[0] = version.create(agents, 1);
          current[0].step();
          if (agents > 100_000) {
            System.gc(); // Or the next turn would pay for collecting the last world.
          }
        };
    restart.run();
    return Trial.of(
            () -> {
              for (int step = 0; step < STEPS; step++) {
                current[0].step();
              }
            },
            digest -> digest.part(0, "measures", current[0].measure()))
        .discardedBy(restart);
  }
}
