package dev.weft.app;

import dev.weft.App;
import dev.weft.Clock;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Links;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.Relationship;
import dev.weft.Storage;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Score;
import dev.weft.app.RandomSystems.A;
import dev.weft.app.RandomSystems.C;
import dev.weft.app.RandomSystems.Claim;
import dev.weft.app.RandomSystems.Likes;
import dev.weft.app.RandomSystems.Needs;
import dev.weft.app.RandomSystems.Rare;
import dev.weft.internal.app.Engine;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** An app whose world and schedule follow from a seed, and a trace of all that happens in it. */
final class RandomGame implements AutoCloseable {
  final App app;

  private final long seed;
  private final World world;
  private final World elsewhere = new World();
  private final Random random;
  private final RandomSystems systems;
  private final List<Object> trace = new ArrayList<>();

  RandomGame(long seed, int threads) {
    this.seed = seed;
    random = new Random(seed);
    app = new App().threads(threads).allowWriteConflicts(true);
    world = app.world();
    ((Engine) Kernel.of(world).app()).threadBudget.shareEagerly(seed % 4 != 0);
    populate();
    systems =
        new RandomSystems(app.callbackCommands(), List.copyOf(world.entities().subList(0, 40)));
    for (int i = 0, count = 1 + random.nextInt(10); i < count; i++) {
      app.add(random.nextInt(4) > 0 ? Phase.FIXED : Phase.UPDATE, systems.any("s" + i, random));
    }
    app.add(Phase.FIXED, systems.single("replaced", random), systems.single("removed", random));
    app.add(new Extension(systems.any("first", random)));
    app.add(Phase.LATE, Systems.of("hits", this::traceHits));
    if (seed % 5 < 2) {
      app.add(RandomSystemsSystems.entered());
      world.onExit(world.query(C.class), (e, commands) -> trace.add("exit " + e));
    }
  }

  private record Extension(SystemDef system) implements Plugin {
    @Override
    public void build(App app) {
      app.add(Phase.FIXED, system);
    }
  }

  private void populate() {
    world.setChecked(seed % 3 == 0);
    world.register(Rare.class).storage(Storage.SPARSE);
    world.register(Claim.class).oneToOne(Relationship.Policy.REMOVE);
    if (seed % 2 == 0) {
      Class<?> type = seed % 4 == 0 ? Rare.class : A.class;
      world.register(type).onDiscard(value -> trace.add(List.of("discard", value)));
    }
    world.insertResource(new Score(1));
    world.insertResource(Clock.simulated());
    for (int i = 0; i < 300; i++) {
      Entity e = world.spawn();
      RandomSystems.KINDS.stream()
          .filter(k -> random.nextBoolean())
          .forEach(k -> world.insert(e, k.make().apply(7)));
    }
  }

  private Runnable traceHits(Params params) {
    EventReader<Hit> hits = params.reader(Hit.class);
    return () -> hits.read().forEach(trace::add);
  }

  void changeSchedule() {
    app.replace("replaced", systems.single("successor", random));
    app.remove("removed");
    Plugin next = new Extension(systems.any("second", random));
    app.replace(next, next);
  }

  /** Runs frames, and returns what happened in them. */
  List<Object> play(int frames) {
    trace.clear();
    for (int frame = 0; frame < frames; frame++) {
      app.step(1);
      if (frame == 0) {
        world.query(Claim.class).first().ifPresent(this::moveOutAndBack);
      }
      traceWorld();
    }
    trace.add("hash " + world.stateHash());
    return List.copyOf(trace);
  }

  private void moveOutAndBack(Entity e) {
    world.remove(e, Claim.class);
    trace.add("moved to " + elsewhere.moveEntity(world.moveEntity(e, elsewhere), world));
  }

  private void traceWorld() {
    List<Entity> entities = world.entities();
    trace.add(world.resource(Score.class));
    trace.add(entities);
    world.query(Claim.class).forEach((e, claim) -> trace.add(List.of(e, claim)));
    for (Links<?> links : List.of(world.links(Likes.class), world.links(Needs.class))) {
      for (Entity e : entities) {
        links.forEachTarget(e, (target, value) -> trace.add(List.of(e, value, target)));
        links.forEachSource(e, (source, value) -> trace.add(List.of(e, "from", source)));
      }
    }
    RandomSystems.KINDS.forEach(kind -> traceValuesAndMarks(kind.type()));
  }

  private void traceValuesAndMarks(Class<?> javaType) {
    Store store = Kernel.of(world).store;
    ComponentType<?> type = store.types.of(javaType);
    var ticks = store.ticks.capture();
    world
        .query(javaType)
        .forEach(
            (e, value) -> {
              int table = store.entities.table(e.toLong());
              int row = type.row(e.toLong(), table, store.entities);
              long added = ticks.tickOf(type.cells(table).added.get(row));
              long changed = ticks.tickOf(type.cells(table).changed.get(row));
              trace.add(List.of(e, value, added, changed));
            });
  }

  @Override
  public void close() {
    app.close();
  }
}
