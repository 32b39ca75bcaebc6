package dev.weft.snapshot;

import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.Clock;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.Condition;
import dev.weft.Despawned;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventWriter;
import dev.weft.Local;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.Relationship;
import dev.weft.Removed;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Rng;
import dev.weft.Selection;
import dev.weft.State;
import dev.weft.Storage;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.World;
import dev.weft.internal.app.Engine;
import dev.weft.internal.world.Kernel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** A simulation in which everything that an app can remember bears on the result. */
final class Colony {
  enum Season {
    SUMMER,
    WINTER
  }

  @Component
  record Ant(float x, int food) {}

  @Component(storage = Storage.SPARSE)
  record Sleepy(int since) {}

  @Relationship
  record Trails(Entity leader) {}

  @Component
  record Elder(List<Long> memories) {}

  record Hatch(Entity parent) {}

  /** A change tick, which depends on the number of frames and so must not be hashed. */
  record Since(long tick) {}

  record Fed(Entity ant) {}

  static final class Ledger {
    long total;

    void note(long value) {
      total = total * 31 + value;
    }
  }

  private Colony() {}

  static App create(long seed, int threads, int ants) {
    App app = new App().threads(threads).addState(Season.SUMMER);
    ((Engine) Kernel.of(app.world()).app()).threadBudget.shareEagerly(true);
    World world = app.world();
    world.insertResource(new Rng(seed));
    world.insertResource(Clock.simulated());
    world.insertResource(new Ledger());
    world.registerCopier(Since.class, since -> since, since -> 0);
    return app.add(
            Phase.STARTUP,
            Systems.exclusive(
                "found", w -> w.builder().insertEach(Ant.class, i -> new Ant(i, 0)).spawn(ants)))
        .add(
            Phase.onEnter(Season.WINTER),
            Systems.exclusive("snow", w -> w.spawn(new Ant(0, 0), State.scoped(Season.WINTER))))
        .add(
            Phase.FIXED,
            Systems.chain(
                Systems.of("audit", Colony::audit),
                Systems.of("walk", Colony::walk),
                Systems.of("hatch", Colony::hatch),
                Systems.of("fate", Colony::fate),
                Systems.of("seasons", Colony::seasons),
                Systems.of("remember", Colony::remember).runIf(Condition.inState(Season.WINTER))));
  }

  /** Runs first, so that what it reads was written in the step before, across any snapshot. */
  private static Runnable audit(Params params) {
    Selection.Of1<Ant> changed = params.query(Ant.class).changed(Ant.class);
    Selection.Of1<Sleepy> added = params.query(Sleepy.class).added(Sleepy.class);
    EventReader<Fed> fed = params.reader(Fed.class);
    Removed<Sleepy> woken = params.removed(Sleepy.class);
    Despawned despawned = params.despawned();
    ResMut<Ledger> ledger = params.resMut(Ledger.class);
    return () -> {
      Ledger book = ledger.get();
      changed.forEach((entity, ant) -> book.note(entity.toLong()));
      added.forEach((entity, sleepy) -> book.note(sleepy.since()));
      fed.read().forEach(event -> book.note(event.ant().toLong()));
      woken.read().forEach(entity -> book.note(entity.toLong()));
      despawned.read().forEach(entity -> book.note(entity.toLong()));
    };
  }

  private static Runnable walk(Params params) {
    Selection.Of1<Ant> ants =
        params.query(Ant.class).without(Sleepy.class).writes(Ant.class).parallel();
    Res<Rng> rng = params.res(Rng.class);
    Time time = params.time();
    return () ->
        ants.update(
            (entity, ant) -> {
              float luck = rng.get().floatFor(entity, time.tick());
              return luck < 0.5f ? null : new Ant(ant.x() + luck, ant.food());
            });
  }

  private static Runnable hatch(Params params) {
    EventReader<Hatch> due = params.reader(Hatch.class);
    Commands commands = params.commands();
    return () ->
        due.read().forEach(egg -> commands.spawn(new Ant(0, 1), new ChildOf(egg.parent())));
  }

  private static Runnable fate(Params params) {
    Selection.Of1<Ant> ants = params.query(Ant.class);
    ResMut<Rng> rng = params.resMut(Rng.class);
    EventWriter<Fed> fed = params.writer(Fed.class);
    Commands commands = params.commands();
    Local<ArrayDeque<Entity>> sleepers = params.local(ArrayDeque::new);
    return () -> {
      Rng dice = rng.get().stream("fate");
      List<Entity> all = ants.entities();
      for (int i = 0; i < 4 && !all.isEmpty(); i++) {
        Entity ant = dice.pick(all);
        switch (dice.nextInt(8)) {
          case 0 -> commands.despawn(ant);
          case 1, 2 -> commands.scheduleAfter(dice.nextDouble(0, 0.2), new Hatch(ant));
          case 3 -> commands.insert(ant, new Trails(dice.pick(all)));
          case 4 -> {
            commands.insert(ant, new Sleepy(sleepers.get().size()));
            sleepers.get().add(ant);
          }
          case 5 -> commands.insertIfAbsent(ant, new Elder(new ArrayList<>()));
          default -> fed.send(new Fed(ant));
        }
      }
      if (sleepers.get().size() > 3) {
        commands.remove(sleepers.get().remove(), Sleepy.class);
      }
    };
  }

  private static Runnable seasons(Params params) {
    State<Season> season = params.state(Season.class);
    Local<Integer> days = params.local(() -> 0);
    return () -> {
      days.set(days.get() + 1);
      if (days.get() % 7 == 0) {
        season.request(season.get() == Season.SUMMER ? Season.WINTER : Season.SUMMER);
      }
    };
  }

  private static Runnable remember(Params params) {
    World world = params.world();
    Local<Since> last = params.local(() -> new Since(0));
    return () -> {
      long gone = world.despawnedSince(last.get().tick()).size();
      last.set(new Since(world.changeTick()));
      world
          .query(Elder.class)
          .forEach(
              (entity, elder) -> {
                elder.memories().add(gone);
                world.sources(entity, Trails.class).forEach(e -> elder.memories().add(e.toLong()));
                world.children(entity).forEach(e -> elder.memories().add(e.toLong()));
              });
    };
  }
}
