package dev.weft.examples.arena.game;

import dev.weft.Bundle;
import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.Time;
import dev.weft.Via;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.examples.arena.game.Combat.Health;

/** Where things are and how they move. The arena's centre is the origin, and y points up. */
public final class Motion {
  public static final float HALF_WIDTH = 880;
  public static final float HALF_HEIGHT = 560;

  /** A place in the arena. */
  @Component
  public record Position(float x, float y) {
    float distanceTo(Position other) {
      return length(other.x - x, other.y - y);
    }

    // StrictMath gives the same bits on every machine, and so the same game.
    float angleTo(Position other) {
      return (float) StrictMath.atan2(other.y - y, other.x - x);
    }

    Position towards(float angle, float distance) {
      return new Position(x + cos(angle) * distance, y + sin(angle) * distance);
    }

    Position within(float margin) {
      return new Position(clamp(x, HALF_WIDTH - margin), clamp(y, HALF_HEIGHT - margin));
    }
  }

  /** The position a step ago, so that a frame can be drawn between the two. */
  @Component
  public record Previous(float x, float y) {}

  /** Units a second. */
  @Component
  public record Velocity(float dx, float dy) {
    static Velocity of(float angle, float speed) {
      return new Velocity(cos(angle) * speed, sin(angle) * speed);
    }

    Velocity plus(Velocity other) {
      return new Velocity(dx + other.dx, dy + other.dy);
    }

    /** Closes a share of the gap to {@code goal}, which gives things weight. */
    Velocity easedTo(Velocity goal, float share) {
      return new Velocity(dx + (goal.dx - dx) * share, dy + (goal.dy - dy) * share);
    }

    float angle() {
      return (float) StrictMath.atan2(dy, dx);
    }
  }

  /** The circle that collides. */
  @Component
  public record Body(float radius) {}

  /** Circles the parent, at {@code speed} radians a second. */
  @Component
  public record Orbit(float angle, float distance, float speed) {}

  /** Puts a new entity somewhere, without its first frame sliding in from elsewhere. */
  public record Place(Position position, Previous previous) implements Bundle {
    public Place(Position position) {
      this(position, new Previous(position.x(), position.y()));
    }
  }

  private Motion() {}

  @EcsSystem(parallel = true)
  static void remember(PositionRef position, PreviousMut previous) {
    previous.x(position.x());
    previous.y(position.y());
  }

  @EcsSystem(parallel = true)
  static Position move(Position p, Velocity v, Time time) {
    return new Position(p.x() + v.dx() * time.dt(), p.y() + v.dy() * time.dt());
  }

  @EcsSystem
  @With(Health.class)
  static Position confine(Position position, Body body) {
    return position.within(body.radius());
  }

  @EcsSystem
  static void spin(OrbitMut orbit, Time time) {
    orbit.angle((orbit.angle() + orbit.speed() * time.dt()) % (float) (2 * Math.PI));
  }

  /**
   * A prefab cannot know where its parent will be, so its orbiting children start with no place.
   */
  @EcsSystem
  @Without(Position.class)
  static void enterOrbit(
      Entity child, Orbit orbit, @Via(ChildOf.class) Position parent, Commands commands) {
    commands.insert(child, new Place(parent.towards(orbit.angle(), orbit.distance())));
  }

  @EcsSystem(parentFirst = true)
  static void orbit(
      Orbit orbit, PositionMut position, FacingMut facing, @Via(ChildOf.class) Position parent) {
    facing.angle(orbit.angle());
    position.set(parent.towards(orbit.angle(), orbit.distance()));
  }

  static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y);
  }

  static float randomAngle(Rng rng) {
    return rng.nextFloat(0, (float) (2 * Math.PI));
  }

  private static float cos(float angle) {
    return (float) StrictMath.cos(angle);
  }

  private static float sin(float angle) {
    return (float) StrictMath.sin(angle);
  }

  private static float clamp(float value, float limit) {
    return Math.max(-limit, Math.min(limit, value));
  }
}
