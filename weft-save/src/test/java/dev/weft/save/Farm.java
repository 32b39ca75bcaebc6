package dev.weft.save;

import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.Clock;
import dev.weft.Component;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Indexed;
import dev.weft.Local;
import dev.weft.Name;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.Relationship;
import dev.weft.Rng;
import dev.weft.State;
import dev.weft.Storage;
import dev.weft.Systems;
import dev.weft.Transient;
import dev.weft.World;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;

/** A small game that keeps every kind of state. The fixtures of format 1 are saves of it. */
final class Farm {
  enum Mood {
    CALM,
    HUNGRY,
    ANGRY
  }

  enum Season {
    SUMMER,
    WINTER
  }

  record Vec(float x, float y) {}

  sealed interface Job {
    record Idle() implements Job {}

    record Chase(Entity prey, double speed) implements Job {}
  }

  @Component
  record Body(Vec at, float speed, Mood mood, Entity friend) {}

  @Component
  record Tame() {}

  @Component(storage = Storage.SPARSE)
  record Sleepy(int turns) {}

  @Component
  @Relationship
  record Follows(Entity leader) {}

  @Component
  record Brand(@Indexed(unique = true) long number, String owner) {}

  record Mind(Job job, List<Mood> past, Map<String, Integer> tricks) {}

  @Transient
  record Sprite(String file) {}

  record Tally(long meals, long changes, long losses) {}

  record Fed(Entity animal, int amount) {}

  record Alarm(int number) {}

  static final SaveFormat FORMAT = builder().build();

  private Farm() {}

  static SaveFormat.Builder builder() {
    return SaveFormat.builder()
        .saved(Body.class, Tame.class, Sleepy.class, Follows.class, Brand.class, Mind.class)
        .saved(Tally.class, Fed.class, Alarm.class, Season.class);
  }

  static App app(long seed) {
    App app = new App().addState(Season.SUMMER);
    app.add(
        Phase.STARTUP,
        Systems.exclusive(
            "found",
            world -> {
              world.insertResource(new Rng(seed));
              world.insertResource(Clock.simulated());
              world.insertResource(new Tally(0, 0, 0));
              world.spawn(new Name("barn"), new Disabled());
            }));
    app.add(
        Phase.onEnter(Season.WINTER),
        Systems.exclusive(
            "snow", world -> world.spawn(new Name("snow"), State.scoped(Season.WINTER))));
    app.add(
        Phase.FIXED,
        Systems.chain(Systems.of("count", Farm::count), Systems.of("live", Farm::live)));
    return app;
  }

  /** Runs before the writer, so that events, removals and changes cross from step to step. */
  private static Runnable count(Params p) {
    var fed = p.reader(Fed.class);
    var alarms = p.reader(Alarm.class);
    var woken = p.removed(Sleepy.class);
    var gone = p.despawned();
    var moved = p.query(Body.class).changed(Body.class);
    var born = p.query(Mind.class).added(Mind.class);
    var tally = p.resMut(Tally.class);
    var season = p.state(Season.class);
    Local<ArrayDeque<Entity>> recent = p.local(ArrayDeque::new);
    return () -> {
      Tally old = tally.peek();
      long meals = old.meals();
      long losses = old.losses();
      for (Fed meal : fed.read()) {
        meals = 31 * meals + meal.amount() + meal.animal().index();
        recent.get().add(meal.animal());
      }
      while (recent.get().size() > 3) {
        meals += recent.get().remove().generation();
      }
      for (Alarm alarm : alarms.read()) {
        season.request(alarm.number() % 2 == 0 ? Season.WINTER : Season.SUMMER);
      }
      for (Iterable<Entity> log : List.of(woken.read(), gone.read())) {
        for (Entity entity : log) {
          losses = 31 * losses + entity.toLong();
        }
      }
      tally.set(new Tally(meals, 7 * old.changes() + moved.count() + 3L * born.count(), losses));
    };
  }

  private static Runnable live(Params p) {
    World world = p.world();
    Local<Long> brands = p.local(() -> 0L);
    return () -> {
      Rng rng = world.resource(Rng.class).stream("life");
      brands.set(brands.get() + 1);
      List<Entity> all = world.query(Body.class).entities();
      Entity other = all.isEmpty() ? null : all.get(rng.nextInt(all.size()));
      Entity young =
          world.spawn(
              new Body(
                  rng.nextInt(4) == 0 ? null : new Vec(rng.nextFloat(), -0f), 1, Mood.CALM, other),
              new Brand(brands.get(), "farm"),
              new Sprite("calf.png"));
      for (int i = 0; other != null && i < 3; i++) {
        Entity one = all.get(rng.nextInt(all.size()));
        if (world.isAlive(one) && world.isAlive(young)) {
          act(world, rng, one, young);
        }
      }
      world
          .query(Sleepy.class)
          .first()
          .filter(e -> rng.nextInt(4) == 0)
          .ifPresent(e -> world.remove(e, Sleepy.class));
    };
  }

  private static void act(World world, Rng rng, Entity one, Entity young) {
    switch (rng.nextInt(10)) {
      case 0 -> world.despawn(one);
      case 1 -> world.insert(one, new Sleepy(rng.nextInt(9)));
      case 2 -> world.insert(one, new Tame());
      case 3 -> world.insert(young, new ChildOf(one));
      case 4 -> world.insert(one, new Follows(young));
      case 5 -> world.scheduleAfter(rng.nextFloat() / 4, new Alarm(rng.nextInt(9)));
      case 6 ->
          world.send(
              new Fed(
                  one,
                  world.children(one).hashCode() + world.sources(one, Follows.class).hashCode()));
      case 7 ->
          world.insert(
              one,
              new Mind(
                  new Job.Chase(young, rng.nextDouble()), List.of(Mood.HUNGRY), Map.of("sit", 2)));
      case 8 ->
          world.update(
              one, Body.class, b -> new Body(b.at(), b.speed() + 1, Mood.ANGRY, b.friend()));
      default -> world.send(new Fed(one, 1));
    }
  }
}
