package replay;

import dev.weft.App;
import dev.weft.Clock;
import dev.weft.Condition;
import dev.weft.History;
import dev.weft.Phase;
import dev.weft.Relationship;
import dev.weft.Rng;
import dev.weft.Snapshot;
import dev.weft.Storage;
import dev.weft.SystemDef;
import dev.weft.Time;
import dev.weft.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import replay.Parts.Alarm;
import replay.Parts.Badge;
import replay.Parts.Bag;
import replay.Parts.Burn;
import replay.Parts.Guards;
import replay.Parts.Hp;
import replay.Parts.Label;
import replay.Parts.Mood;
import replay.Parts.Note;
import replay.Parts.Offset;
import replay.Parts.Pos;
import replay.Parts.Rank;
import replay.Parts.Score;
import replay.Parts.Screen;
import replay.Parts.Tile;

/** One scenario's app, and the seeded steps that drive it. */
final class Run implements AutoCloseable {
  final App app = new App();
  final World world = app.world();
  final Trace trace;
  final Inputs in;

  private final Scenario scenario;
  private final Changes changes;
  private final Queries queries;
  private final List<Phase> failingPhases = new ArrayList<>();
  private final List<Runnable> operations = new ArrayList<>();
  private int nextOperation;
  private @Nullable Snapshot snapshot;

  Run(Scenario scenario, String name) {
    this.scenario = scenario;
    trace = new Trace(name, scenario.threads());
    in = new Inputs(world, scenario);
    registerTypes();
    Observers observers = new Observers(trace, world);
    if (scenario.has(Scenario.Option.OBSERVED)) {
      observers.register(app);
    }
    addSystems();
    changes = new Changes(world, in, trace, observers);
    queries = new Queries(world, in, trace);
    operations.addAll(changes.all());
    operations.addAll(queries.all());
    operations.addAll(
        List.of(
            this::fail,
            this::fail,
            this::fail,
            this::snapshotOrRestore,
            this::tidy,
            this::saveAndLoad,
            this::rollBack));
  }

  private void registerTypes() {
    world.setChecked(scenario.has(Scenario.Option.CHECKED));
    world.register(Note.class).storage(Storage.SPARSE);
    world.register(Mood.class).indexed();
    world.register(Guards.class).oneToOne(Relationship.Policy.REMOVE);
    world.register(Badge.class).unique();
    world.register(Bag.class).requires(Label.class, () -> new Label("bag"));
    if (scenario.has(Scenario.Option.REREGISTERED)) {
      world.register(Rank.class).storage(Storage.SPARSE);
      world.register(Offset.class).storage(Storage.SPARSE);
      world.register(Hp.class).indexed("points");
      world.register(Bag.class).indexed("coins");
    }
    world.insertResource(new Rng(scenario.seed()));
    world.insertResource(Clock.simulated());
    world.insertResource(new Score(0));
  }

  private void addSystems() {
    app.threads(scenario.threads()).allowWriteConflicts(true).addState(Screen.TOWN);
    Readers readers = new Readers(trace);
    List<SystemDef> systems = new ArrayList<>(new Writers(trace).systems());
    systems.addAll(new Indexing(trace).systems());

    systems.addAll(readers.filters());
    boolean steady = scenario.has(Scenario.Option.STEADY);
    List<SystemDef> structural = new Lifecycle(trace).systems();
    systems.addAll(structural);
    in.shuffle(systems);
    for (SystemDef system : systems) {
      int period = !steady ? 3 : structural.contains(system) ? 40 : 1;
      app.add(
          in.oneIn(4) ? Phase.UPDATE : Phase.FIXED, system.runIf(sometimes(system.name(), period)));
    }
    app.add(Phase.FIXED, ReadersSystems.events(readers))
        .add(Phase.LATE, ReadersSystems.gone(readers));
    for (SystemDef system : Failures.systems()) {
      Phase phase = Phase.onDemand(system.name());
      app.add(phase, system);
      failingPhases.add(phase);
    }
  }

  /** If every writer ran on every tick, everything would always count as changed. */
  private static Condition sometimes(String name, int period) {
    return Condition.of(
        "sometimes",
        params -> {
          Time time = params.time();
          return () -> Writers.chosen(name.hashCode(), time, period);
        });
  }

  /**
   * Fills the world. A frame runs first, since the systems of release 0.1.0 missed what was removed
   * before it.
   */
  void begin() {
    app.step(1);
    refill();
    trace.endStep();
  }

  void steps(int count) {
    for (int step = 0; step < count; step++) {
      if (scenario.has(Scenario.Option.STEADY) && !in.oneIn(8)) {
        in.refresh();
        changes.few();
        queries.keptSelections();
      } else {
        for (int left = 1 + in.below(4); left > 0; left--) {
          operate();
        }
      }
      refill();
      trace.add("state.beforeFrame", world.stateHash());
      app.step(in.below(3));
      trace.add(
          "state",
          world.stateHash(),
          world.entities(),
          world.changeTick(),
          world.skippedCommands());
      trace.endStep();
    }
  }

  /** Every operation has its turn before any has a second. */
  private void operate() {
    if (nextOperation == 0) {
      in.shuffle(operations);
    }
    in.refresh();
    long before = world.advanceTick() - 1;
    operations.get(nextOperation).run();
    nextOperation = (nextOperation + 1) % operations.size();
    if (in.oneIn(3)) {
      queries.changesSince(Math.min(before, world.changeTick()));
    }
  }

  private void refill() {
    while (world.entityCount() < scenario.entities() * 3 / 4) {
      in.refresh();
      changes.spawnBatch();
      in.repeat(changes::spawnOne);
    }
    while (world.entityCount() > scenario.entities() * 3 / 2) {
      in.refresh();
      changes.despawn();
    }
  }

  private void fail() {
    Phase phase = in.pick(failingPhases);
    long before = world.advanceTick() - 1;
    trace.attempt(phase.name(), () -> app.runPhase(phase));
    queries.changesSince(before);
    queries.indexes();
  }

  /**
   * Only the latest snapshot is restored, since release 0.1.0 mixed up transient components between
   * branches.
   */
  private void snapshotOrRestore() {
    if (snapshot == null || in.oneIn(3)) {
      world.commands().spawnLater(new Hp(4), new Burn(1, 1));
      world.commands().insert(world.commands().spawn(new Pos(1, 1)), new Tile(0, 0));
      snapshot = snapshot == null ? world.snapshot() : world.snapshot(snapshot);
      changes.despawn();
      changes.spawnBatch();
      app.step(1);
    }
    world.restore(snapshot);
    trace.add("restore", world.stateHash(), world.changeTick());
    show();
  }

  private void rollBack() {
    History history = new History(app, 4);
    history.record();
    long start = app.time().tick();
    history.step();
    history.step();
    trace.add("history", history.ticks(), world.stateHash());
    history.resimulate(start, tick -> world.send(new Alarm((int) tick)));
    trace.add("history", history.ticks(), world.stateHash());
    snapshot = null;
  }

  private void tidy() {
    if (in.oneIn(3)) {
      world.clear();
      trace.add("clear", world.stateHash());
    }
    if (!in.oneIn(4)) {
      world.trim();
      trace.add("trim", world.stateHash());
    }
    if (scenario.has(Scenario.Option.SCATTERED) && app.time().tick() > scenario.steps() / 2) {
      world.register(Hp.class).indexed("points");
    }
  }

  private void saveAndLoad() {
    world.applyCommands();
    SavedFiles.saveAndLoad(app, in.oneIn(3));
    snapshot = null;
    trace.add("load", world.stateHash());
    show();
  }

  /** Adds what a restore or a load must rebuild. */
  void show() {
    in.refresh();
    queries.indexes();
    queries.links();
    queries.values();
  }

  @Override
  public void close() {
    // A step that failed still shows how far it got.
    trace.endStep();
    app.close();
  }
}
