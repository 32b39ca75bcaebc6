package dev.weft.examples.models;

import dev.weft.Component;

/**
 * A direction, as a vector of length 1. Turning it takes only arithmetic and square roots, which
 * every JVM rounds alike.
 *
 * @param x the part along the first axis
 * @param y the part along the second
 */
@Component
public record Heading(double x, double y) {
  /** The heading at an angle from the first axis, which also stands for a turn by that angle. */
  public static Heading of(double degrees) {
    double radians = StrictMath.toRadians(degrees);
    return new Heading(StrictMath.cos(radians), StrictMath.sin(radians));
  }

  /** Turns towards a vector of any length, by at most a turn. A vector of 0 changes nothing. */
  public Heading towards(double toX, double toY, Heading most) {
    double length = Math.sqrt(toX * toX + toY * toY);
    double newX = x;
    double newY = y;
    if (x * toX + y * toY < most.x * length) {
      double sine = Math.copySign(most.y, x * toY - y * toX);
      newX = x * most.x - y * sine;
      newY = x * sine + y * most.x;
    } else if (length > 0) {
      newX = toX / length;
      newY = toY / length;
    }
    return new Heading(newX, newY);
  }

  /** Turns away from another heading by the angle between them, or by at most a turn. */
  public Heading awayFrom(double otherX, double otherY, Heading most) {
    double twice = 2 * (x * otherX + y * otherY);
    return towards(twice * x - otherX, twice * y - otherY, most);
  }
}
