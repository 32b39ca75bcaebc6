package dev.weft.examples.swarm;

import dev.weft.App;
import dev.weft.Condition;
import dev.weft.EntityBuilder;
import dev.weft.Phase;
import dev.weft.Rng;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.examples.swarm.Components.Habitat;
import dev.weft.examples.swarm.Components.Position;
import dev.weft.examples.swarm.Components.Predator;
import dev.weft.examples.swarm.Components.Prey;
import dev.weft.examples.swarm.Components.Velocity;

/** Puts the simulation together. */
final class Swarm {
  private static final float AGENTS_PER_CELL = 1;
  private static final int AGENTS_PER_PREDATOR = 500;

  private Swarm() {}

  static App create(int agents, long seed) {
    // The inspector can remove it. The agents then stay where they are until it is back.
    Condition hasHabitat = Condition.resourceExists(Habitat.class);
    App app =
        new App()
            .add(
                Phase.FIXED,
                Systems.chain(
                    SteeringSystems.tidy().every(0.5),
                    SteeringSystems.flock(),
                    SteeringSystems.hunt(),
                    SteeringSystems.cruise(),
                    SteeringSystems.move().runIf(hasHabitat),
                    LifeSystems.feed(),
                    LifeSystems.age(),
                    LifeSystems.breed().runIf(hasHabitat)));
    populate(app.world(), agents, new Rng(seed));
    return app;
  }

  private static void populate(World world, int agents, Rng rng) {
    int side = Math.max(8, (int) Math.sqrt(agents / AGENTS_PER_CELL));
    int predators = agents / AGENTS_PER_PREDATOR;
    world.insertResource(new Habitat(side, agents));
    world.insertResource(rng);
    scattered(world, side, rng).insert(new Prey()).spawn(agents - predators);
    scattered(world, side, rng).insert(new Predator(Life.NEWBORN_ENERGY)).spawn(predators);
    world.sortBySpace(Position.class);
  }

  private static EntityBuilder scattered(World world, int side, Rng rng) {
    return world
        .builder()
        .insertEach(
            Position.class, i -> new Position(rng.nextFloat(0, side), rng.nextFloat(0, side)))
        .insertEach(Velocity.class, i -> new Velocity(rng.nextFloat(-1, 1), rng.nextFloat(-1, 1)));
  }
}
