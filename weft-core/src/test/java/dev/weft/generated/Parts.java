package dev.weft.generated;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Indexed;
import dev.weft.Relationship;

/** The components that this package's tests share. */
final class Parts {
  private Parts() {}

  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float dx, float dy) {}

  @Component
  record Mass(int kg) {}

  @Component
  record Frozen() {}

  @Component
  record Health(int points) {
    Health {
      if (points < 0) {
        throw new IllegalArgumentException("negative health");
      }
    }
  }

  @Component
  @Relationship
  record Follows(Entity leader) {}

  @Component
  record Badge(@Indexed(unique = true) int number) {}

  @Component
  record Tile(@Indexed int cell) {}

  /** Held as an object. */
  record Label(String text) {}

  /** Held as an object, and changed in place. */
  static final class Tally {
    int count;
  }
}
