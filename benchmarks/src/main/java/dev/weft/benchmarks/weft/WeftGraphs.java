package dev.weft.benchmarks.weft;

import static dev.weft.benchmarks.workload.Entry.WEFT;

import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Index;
import dev.weft.Indexed;
import dev.weft.Phase;
import dev.weft.World;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.List;

/** The rows of hierarchies, observers and indexes. */
final class WeftGraphs {
  @Component
  record NetId(@Indexed(unique = true) int id) {}

  private WeftGraphs() {}

  static List<Entry> entries() {
    return List.of(
        new Entry(Workload.PROPAGATE_10K, WEFT, WeftGraphs::propagate),
        new Entry(Workload.PROPAGATE_100K, WEFT, WeftGraphs::propagate),
        new Entry(Workload.TREE_CHURN_10K, WEFT, WeftGraphs::treeChurn),
        new Entry(Workload.TREE_CHURN_100K, WEFT, WeftGraphs::treeChurn),
        new Entry(Workload.OBSERVED_CHURN_10K, WEFT, WeftGraphs::observedChurn),
        new Entry(Workload.OBSERVED_CHURN_100K, WEFT, WeftGraphs::observedChurn),
        new Entry(Workload.INDEX_LOOKUP_10K, WEFT, WeftGraphs::indexLookup),
        new Entry(Workload.INDEX_LOOKUP_100K, WEFT, WeftGraphs::indexLookup));
  }

  private static void spawnTree(World world, Entity[] nodes) {
    nodes[0] = Data.spawnFour(world, 0);
    for (int s = 1; s < nodes.length; s++) {
      ChildOf link = new ChildOf(nodes[Start.parent(s)]);
      nodes[s] =
          world.spawn(Data.position(s), Data.velocity(s), Data.rotation(s), Data.scale(s), link);
    }
  }

  private static Trial propagate(int n) {
    App app = new App().add(Phase.FIXED, MotionSystems.propagate());
    spawnTree(app.world(), new Entity[n]);
    return Data.frames(app);
  }

  private static Trial treeChurn(int n) {
    World world = new World();
    Entity[] nodes = new Entity[n];
    return Data.trial(world, () -> spawnTree(world, nodes)).undoneBy(() -> world.despawn(nodes[0]));
  }

  private static Trial observedChurn(int n) {
    World world = new World();
    long[] total = {0};
    world.onAdd(
        Data.Position.class, (e, p, commands) -> total[0] += Float.floatToRawIntBits(p.x()));
    return WeftStructure.churn(world, n).alsoHolding(digest -> digest.total(total[0]));
  }

  private static Trial indexLookup(int n) {
    World world = new World();
    world.builder().insertEach(NetId.class, serial -> new NetId(Start.netId(serial))).spawn(n);
    Index<Integer> byId = world.index(NetId.class, "id", Integer.class);
    Integer[] ids = Start.netIds(n);
    long[] total = {0};
    return Trial.of(
        () -> {
          long sum = 0;
          for (Integer id : ids) {
            sum += byId.find(id).orElseThrow().index();
          }
          total[0] += sum;
        },
        digest -> digest.total(total[0]));
  }
}
