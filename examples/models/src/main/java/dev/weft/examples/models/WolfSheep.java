package dev.weft.examples.models;

import dev.weft.App;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.LookupMut;
import dev.weft.Neighbours;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.Space;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.With;
import dev.weft.World;
import dev.weft.processor.model.Parameter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * NetLogo's "Wolf Sheep Predation", with grass. Animals wander, tire, eat, starve and breed. The
 * sheep take their turn, and then the wolves.
 */
public final class WolfSheep implements Model {
  @Component
  record Walk(double x, double y, int heading) {
    Walk onward(int towards, Torus land) {
      return new Walk(
          land.wrap(x + Degrees.sin(towards)), land.wrap(y + Degrees.cos(towards)), towards);
    }
  }

  @Component
  record Patch(int x, int y) {}

  @Component
  record Energy(float amount) {}

  @Component
  record Sheep(boolean eaten) {}

  @Component
  record Wolf() {}

  @Row
  interface Animal {
    Entity entity();

    WalkRef walk();

    PatchRef patch();

    EnergyMut energy();
  }

  @EcsSystem(parallel = true)
  static void wander(WalkMut walk, PatchMut patch, Res<Torus> land, Res<Rng> rng, Time time) {
    int turns = rng.get().intFor(walk.entity(), time.tick(), 50 * 50);
    walk.set(walk.get().onward((walk.heading() + turns / 50 - turns % 50 + 360) % 360, land.get()));
    patch.set(new Patch((int) walk.x(), (int) walk.y()));
  }

  @EcsSystem
  static void graze(
      @With(Sheep.class) Query<Animal> flock,
      ResMut<Grass> meadow,
      Res<Torus> torus,
      ResMut<Rng> random,
      Time time,
      Commands commands) {
    Rng rng = random.get();
    Grass grass = meadow.get();
    Torus land = torus.get();
    flock.forEachShuffled(
        rng,
        sheep -> {
          boolean fed = grass.eat(sheep.patch().x(), sheep.patch().y(), time.tick());
          live(sheep, fed ? 4 : 0, rng.chance(0.04) ? new Sheep(false) : null, land, rng, commands);
        });
  }

  @EcsSystem
  static void hunt(
      @With(Wolf.class) Query<Animal> pack,
      @With(Sheep.class) Space<Patch> flock,
      LookupMut<Sheep> sheep,
      Res<Torus> torus,
      ResMut<Rng> random,
      Commands commands) {
    Rng rng = random.get();
    Torus land = torus.get();
    pack.forEachShuffled(
        rng,
        wolf -> {
          long prey = 0;
          int seen = 0;
          for (Neighbours here = flock.around(wolf.patch().x(), wolf.patch().y(), 0);
              here.next(); ) {
            if (!sheep.get(here.handle()).eaten() && rng.nextInt(++seen) == 0) {
              prey = here.handle();
            }
          }
          if (seen > 0) {
            sheep.set(
                Entity.fromLong(prey),
                new Sheep(true)); // Other wolves meet it until the command applies.
            commands.despawn(Entity.fromLong(prey));
          }
          live(wolf, seen > 0 ? 20 : 0, rng.chance(0.05) ? new Wolf() : null, land, rng, commands);
        });
  }

  /** Pays for the step, and then starves or shares its energy with a young one of that kind. */
  private static void live(
      Animal animal, int gain, @Nullable Record young, Torus land, Rng rng, Commands commands) {
    float energy = animal.energy().amount() - 1 + gain;
    if (energy < 0) {
      commands.despawn(animal.entity());
    } else if (young != null) {
      energy /= 2;
      Walk walk = animal.walk().get().onward(rng.nextInt(360), land);
      commands.spawnLater(
          walk, new Patch((int) walk.x(), (int) walk.y()), new Energy(energy), young);
    }
    animal.energy().amount(energy);
  }

  /** The land for so many animals. */
  public static Torus land(int agents) {
    return Torus.scaled(agents, 150, 51);
  }

  @Override
  public App create(int agents, double regrowth, long seed) {
    App app = new App();
    app.add(
        Phase.FIXED,
        Systems.chain(
            WolfSheepSystems.wander(),
            WolfSheepSystems.graze(),
            Systems.sync(),
            WolfSheepSystems.hunt()));
    World world = app.world();
    Rng rng = new Rng(seed);
    Torus land = land(agents);
    world.register(Patch.class).spatialWrapping(4, land.side(), land.side());
    world.insertResource(rng);
    world.insertResource(land);
    world.insertResource(Grass.sown(land.side(), (int) regrowth, rng));
    for (int i = 0; i < agents; i++) {
      boolean wolf = i % 3 == 2;
      Walk walk =
          new Walk(
              rng.nextDouble(0, land.side()), rng.nextDouble(0, land.side()), rng.nextInt(360));
      Energy energy = new Energy(rng.nextInt(wolf ? 40 : 8));
      world.spawn(
          walk,
          new Patch((int) walk.x(), (int) walk.y()),
          energy,
          wolf ? new Wolf() : new Sheep(false));
    }
    return app;
  }

  @Override
  public double[] measure(World world) {
    return new double[] {world.query(Sheep.class).count(), world.query(Wolf.class).count()};
  }

  @Override
  public List<String> measures() {
    return List.of("sheep", "wolves");
  }

  @Override
  public String name() {
    return "wolf-sheep";
  }

  @Override
  public int usualSize() {
    return 150;
  }

  @Override
  public Parameter parameter() {
    return new Parameter("grass_regrowth_steps", 30, 1_000, List.of(15.0, 20.0, 30.0, 40.0, 50.0));
  }
}
