package dev.weft.examples.models;

import dev.weft.App;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.Space;
import dev.weft.Storage;
import dev.weft.Systems;
import dev.weft.With;
import dev.weft.World;
import dev.weft.processor.model.Parameter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Schelling's segregation, with the rule of NetLogo's "Segregation". A household moves if too few
 * of its neighbours have its colour. Even a mild wish divides the town.
 */
public final class Schelling implements Model {
  /** The share of the cells that are lived in. */
  public static final double DENSITY = 0.95;

  @Component
  record Home(int x, int y) {}

  @Component
  record Blue() {}

  @Component
  record Nearby(int similar, int total) {}

  @Component(storage = Storage.SPARSE)
  record Unhappy() {}

  record Wanted(double percent) {}

  @Row
  @With(Unhappy.class)
  interface Mover {
    HomeMut home();
  }

  @Row
  interface Household {
    Nearby nearby();
  }

  @EcsSystem
  static void move(Query<Mover> movers, Space<Home> town, ResMut<Rng> random, Commands commands) {
    Rng rng = random.get();
    movers.forEachShuffled(
        rng,
        mover -> {
          Space.Cell free = town.randomEmptyCell(rng).orElseThrow();
          mover.home().set(new Home(free.x(), free.y()));
          commands.remove(mover.home().entity(), Unhappy.class);
        });
  }

  @EcsSystem(parallel = true)
  static Nearby look(
      HomeRef home,
      @Nullable Blue blue,
      Space<Home> town,
      @With(Blue.class) Space<Home> blues,
      Res<Wanted> wanted,
      Commands commands) {
    int total = town.countAdjacent(home.x(), home.y());
    int blueOnes = blues.countAdjacent(home.x(), home.y());
    int similar = blue == null ? total - blueOnes : blueOnes;
    if (100 * similar < wanted.get().percent() * total) {
      commands.insert(home.entity(), new Unhappy());
    }
    return new Nearby(similar, total);
  }

  /** The side of the square town, which always has a free cell. */
  public static int side(int agents) {
    return Math.max(3, (int) Math.ceil(Math.sqrt(agents / DENSITY)));
  }

  @Override
  public App create(int agents, double percentWanted, long seed) {
    App app =
        new App().add(Phase.FIXED, Systems.chain(SchellingSystems.move(), SchellingSystems.look()));
    World world = app.world();
    Rng rng = new Rng(seed);
    int side = side(agents);
    world.register(Home.class).spatialWrapping(1, side, side);
    world.insertResource(rng);
    world.insertResource(new Wanted(percentWanted));
    for (int cell = 0, left = agents; left > 0; cell++) {
      if (rng.nextInt(side * side - cell) < left) {
        Home home = new Home(cell % side, cell / side);
        Entity household = world.spawn(home, new Nearby(0, 0));
        if (rng.nextBoolean()) {
          world.insert(household, new Blue());
        }
        left--;
      }
    }
    return app;
  }

  @Override
  public double[] measure(World world) {
    Query<Household> all = world.rows(Household.class);

    double neighbours = Math.max(1, all.sumParallel(row -> row.nearby().total()));
    return new double[] {
      100 * all.sumParallel(row -> row.nearby().similar()) / neighbours,
      100.0 * world.query(Unhappy.class).count() / all.count()
    };
  }

  @Override
  public List<String> measures() {
    return List.of("percent_similar", "percent_unhappy");
  }

  @Override
  public String name() {
    return "schelling";
  }

  @Override
  public int usualSize() {
    return 2_470;
  }

  @Override
  public Parameter parameter() {
    return new Parameter(
        "percent_wanted", 30, 100, List.of(10.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0));
  }
}
