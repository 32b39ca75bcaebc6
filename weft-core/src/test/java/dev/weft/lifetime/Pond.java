package dev.weft.lifetime;

import dev.weft.App;
import dev.weft.Bundle;
import dev.weft.Changed;
import dev.weft.ChildOf;
import dev.weft.Clock;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventWriter;
import dev.weft.Indexed;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.Relationship;
import dev.weft.ResMut;
import dev.weft.Storage;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.World;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** A steady population in which every step has births, deaths, links, events and deadlines. */
public final class Pond implements Callable<Object> {
  @Component
  record Age(int steps) {}

  @Component(storage = Storage.SPARSE)
  record Wet() {}

  record Serial(@Indexed(unique = true) long number) {}

  @Relationship(onTargetDespawn = Relationship.Policy.REMOVE)
  record Follows(Entity leader) {}

  record Frog(Age age, Serial serial) implements Bundle {}

  record Died(Entity frog) {}

  /** Nobody reads it. */
  record Croak() {}

  static final class Census {
    Entity youngest;
    long deaths;
  }

  @EcsSystem
  static void hatch(World world, Time time) {
    Census census = world.resource(Census.class);
    Entity frog = world.spawn(new Frog(new Age(0), new Serial(time.tick())), new Wet());
    world.spawn(new ChildOf(frog));
    if (census.youngest != null) {
      world.insert(frog, new Follows(census.youngest));
      world.remove(census.youngest, Wet.class);
    }
    census.youngest = frog;
    world.onDespawn(frog, (dying, commands) -> commands.send(new Died(dying)));
    world.scheduleAfter(0.1, new Croak());
    world.cancel(world.scheduleAfter(1e9, new Croak()));
  }

  @EcsSystem(parallel = true)
  static Age grow(Age age) {
    return new Age(age.steps() + 1);
  }

  @EcsSystem
  @Changed(Age.class)
  static void die(Entity frog, Age age, Commands commands, EventWriter<Croak> croaks) {
    if (age.steps() == 4) {
      croaks.send(new Croak());
      commands.despawn(frog);
    }
  }

  @EcsSystem
  static void count(EventReader<Died> deaths, ResMut<Census> census) {
    deaths.read().forEach(death -> census.get().deaths++);
  }

  static App app() {
    App app = new App();
    app.world().insertResource(new Census());
    app.world().insertResource(Clock.simulated());
    return app.add(
            Phase.FIXED, Systems.chain(PondSystems.hatch(), PondSystems.grow(), PondSystems.die()))
        .add(Phase.UPDATE, PondSystems.count());
  }

  /** Runs on two threads that must meet, rolls back, closes the app, and returns its world. */
  @Override
  public Object call() {
    try (App app = app().threads(2)) {
      app.add(Phase.LATE, meeting()).step(10);
      app.world().restore(app.world().snapshot());
      app.world().stateHash();
      app.describe();
      return app.world();
    }
  }

  /** Two systems that, the first time, each wait for the other. */
  static SystemDef[] meeting() {
    CyclicBarrier barrier = new CyclicBarrier(2);
    Function<Params, Runnable> meet =
        params -> {
          Time time = params.time();
          return () -> {
            try {
              if (time.frame() == 1) {
                barrier.await(20, TimeUnit.SECONDS);
              }
            } catch (Exception e) {
              throw new IllegalStateException("no worker ran", e);
            }
          };
        };
    return new SystemDef[] {Systems.of("left", meet), Systems.of("right", meet)};
  }
}
