package dev.weft.benchmarks.weft;

import static dev.weft.benchmarks.workload.Entry.WEFT;

import dev.weft.App;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Rules;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.List;

/** The rows in which an app runs systems over entities that stay as they are. */
final class WeftLoops {
  private WeftLoops() {}

  static List<Entry> entries() {
    return List.of(
        new Entry(Workload.ITERATE_10K, WEFT, n -> iterate(n, MotionSystems.move())),
        new Entry(Workload.ITERATE_10K, "weft-views", n -> iterate(n, MotionSystems.moveViews())),
        new Entry(
            Workload.ITERATE_10K,
            "weft-foreach",
            n -> Data.frames(named(n, MotionSystems.forEach()))),
        new Entry(
            Workload.ITERATE_10K,
            "weft-for-loop",
            n -> Data.frames(named(n, MotionSystems.forLoop()))),
        new Entry(Workload.ITERATE_10K, "weft-for-loop-4-tables", WeftLoops::forLoopOverTables),
        new Entry(Workload.ITERATE_1M, WEFT, n -> iterate(n, MotionSystems.move())),
        new Entry(Workload.ITERATE_10M, WEFT, n -> iterate(n, MotionSystems.move())),
        new Entry(Workload.LARGE_BODY, WEFT, n -> iterate(n, MotionSystems.largeViews())),
        new Entry(Workload.LARGE_BODY, "weft-values", n -> iterate(n, MotionSystems.largeValues())),
        new Entry(Workload.FRAGMENTED, WEFT, WeftLoops::fragmented),
        new Entry(Workload.TABLES_100, WEFT, WeftLoops::tables),
        new Entry(Workload.TABLES_10K, WEFT, WeftLoops::tables),
        new Entry(Workload.FEW_SCATTERED, WEFT, n -> fewChanges(n, Start.scattered(n))),
        new Entry(Workload.FEW_CLUSTERED, WEFT, n -> fewChanges(n, Start.clustered(n))),
        new Entry(Workload.SCHEDULE, WEFT, n -> schedule(n, 1)),
        new Entry(Workload.SCHEDULE, "weft-2-threads", n -> schedule(n, 2)),
        new Entry(Workload.HEAVY_COMPUTE, WEFT, n -> heavy(n, 1)),
        new Entry(Workload.HEAVY_COMPUTE, "weft-2-threads", n -> heavy(n, 2)),
        new Entry(Workload.HEAVY_COMPUTE, "weft-2-systems", WeftLoops::heavyHalves));
  }

  private static App app(int n, SystemDef... systems) {
    App app = new App().add(Phase.FIXED, systems);
    Data.four(app.world()).spawn(n);
    return app;
  }

  private static Trial iterate(int n, SystemDef system) {
    return Data.frames(app(n, system));
  }

  private static App named(int n, SystemDef system) {
    // Three other systems have used the row type first.
    app(100, Systems.chain(MotionSystems.lift(), MotionSystems.halt(), MotionSystems.flatten()))
        .step(2_000);
    return app(n, system);
  }

  private static Trial forLoopOverTables(int n) {
    App app = named(n, MotionSystems.forLoop());
    Tags.spread(app.world());
    return Data.frames(app);
  }

  private static Trial fragmented(int n) {
    App app = new App().add(Phase.FIXED, MotionSystems.doubled());
    for (int serial = 0; serial < n; serial++) {
      app.world().spawn(Data.parts(serial, Start.fragment(serial), Start.frames(serial)));
    }
    return Data.frames(app);
  }

  private static Trial tables(int n) {
    App app = new App().add(Phase.FIXED, MotionSystems.raised());
    for (int table = 0; table < n / Start.TABLE_ROWS; table++) {
      int first = table * Start.TABLE_ROWS;
      Tags.add(app.world().builder(), table)
          .insertEach(Data.Health.class, row -> Data.health(first + row))
          .spawn(Start.TABLE_ROWS);
    }
    return Data.frames(app);
  }

  private static Trial fewChanges(int n, int[] written) {
    App app =
        new App().add(Phase.FIXED, Systems.chain(MotionSystems.nudge(), MotionSystems.follow()));
    List<Entity> all = Data.four(app.world()).spawn(n);
    app.world()
        .insertResource(
            new Motion.Chosen(Arrays.stream(written).mapToObj(all::get).toArray(Entity[]::new)));
    return Data.frames(app);
  }

  private static Trial schedule(int n, int threads) {
    SystemDef[] systems = new SystemDef[Rules.SMALL_SYSTEMS];
    Arrays.setAll(systems, Small::copy);
    App app = new App().threads(threads).add(Phase.FIXED, Systems.chain(systems));
    app.world().builder().insertEach(Data.Health.class, Data::health).spawn(n);
    return Data.frames(app);
  }

  private static Trial heavy(int n, int threads) {
    return Data.frames(app(n, MotionSystems.heavy()).threads(threads));
  }

  private static Trial heavyHalves(int n) {
    App app = app(n, MotionSystems.heavyFirstHalf(), MotionSystems.heavySecondHalf()).threads(2);
    for (Entity entity : app.world().entities().subList(n / 2, n)) {
      app.world().insert(entity, new Motion.SecondHalf());
    }
    return Data.frames(app);
  }
}
