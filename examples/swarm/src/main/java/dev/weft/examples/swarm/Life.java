package dev.weft.examples.swarm;

import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.LookupMut;
import dev.weft.Query;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.Time;
import dev.weft.With;
import dev.weft.examples.swarm.Components.Caught;
import dev.weft.examples.swarm.Components.Habitat;
import dev.weft.examples.swarm.Components.Predator;
import dev.weft.examples.swarm.Components.Prey;
import dev.weft.examples.swarm.Components.Velocity;

/** Births and deaths. */
final class Life {
  static final float NEWBORN_ENERGY = 6;

  private static final float MEAL = 0.5f;
  private static final float FERTILITY = 2;

  @Row
  interface Agent {
    PositionRef position();

    VelocityRef velocity();
  }

  private Life() {}

  @EcsSystem
  static void feed(EventReader<Caught> caught, LookupMut<Predator> predators) {
    for (Caught meal : caught.read()) {
      // An event from the inspector can name anything, or nothing.
      Entity by = meal.by();
      if (by != null && predators.has(by)) {
        predators.set(by, new Predator(predators.get(by).energy() + MEAL));
      }
    }
  }

  /** Predators tire faster the more of them there are, which keeps their number in bounds. */
  @EcsSystem
  static void age(
      PredatorMut predator,
      PositionRef p,
      VelocityRef v,
      @With(Prey.class) Query<Agent> prey,
      @With(Predator.class) Query<Agent> predators,
      Time time,
      Commands commands) {
    float crowding = 300f * predators.count() / (prey.count() + 1);
    predator.energy(predator.energy() - (0.2f + crowding) * time.dt());
    if (predator.energy() <= 0) {
      commands.despawn(predator.entity());
    } else if (predator.energy() >= 2 * NEWBORN_ENERGY) {
      predator.energy(NEWBORN_ENERGY);
      commands.spawnLater(p.get(), new Velocity(-v.dx(), -v.dy()), new Predator(NEWBORN_ENERGY));
    }
  }

  /** Prey breed the faster, the further they are below what the habitat can feed. */
  @EcsSystem
  static void breed(
      @With(Prey.class) Query<Agent> prey,
      Res<Habitat> habitat,
      ResMut<Rng> random,
      Time time,
      Commands commands) {
    Rng rng = random.get();
    float chance = (1 - (float) prey.count() / habitat.get().capacity()) * FERTILITY * time.dt();
    prey.forEachBlock(
        block -> {
          int births = (int) ((block.to() - block.from()) * chance + rng.nextFloat());
          for (int i = 0; i < births; i++) {
            Agent parent =
                prey.get(Entity.fromLong(block.entity(rng.nextInt(block.from(), block.to()))));
            commands.spawnLater(
                parent.position().get(),
                new Velocity(
                    parent.velocity().dx() + rng.nextFloat(-1, 1),
                    parent.velocity().dy() + rng.nextFloat(-1, 1)),
                new Prey());
          }
        });
  }
}
