package dev.weft.examples.swarm;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Requires;
import dev.weft.Spatial;

/** What an agent is made of. Distances are in units of sight, and times in seconds. */
final class Components {
  private Components() {}

  @Component
  @Spatial(cell = 1)
  record Position(float x, float y) {}

  @Component
  @Requires(Turn.class)
  record Velocity(float dx, float dy) {}

  /** This step's acceleration. It waits here, so that no agent sees a neighbour's new velocity. */
  @Component
  record Turn(float dx, float dy) {}

  @Component
  record Prey() {}

  /** It starves at an energy of 0, and splits in two when well fed. */
  @Component
  record Predator(float energy) {}

  /** An event: a predator has caught something. */
  record Caught(Entity by) {}

  /** A resource: the square, wrapped at its edges, and the number of prey that it can feed. */
  record Habitat(int side, int capacity) {
    Habitat {
      if (side < 1 || capacity < 1) {
        throw new IllegalArgumentException("side and capacity are at least 1");
      }
    }
  }
}
