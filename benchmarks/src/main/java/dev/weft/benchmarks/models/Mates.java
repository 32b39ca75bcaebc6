package dev.weft.benchmarks.models;

import dev.weft.examples.models.Flocking;
import dev.weft.examples.models.Heading;

/** What one bird makes of those that it sees, for the contenders other than Weft. */
final class Mates {
  static final double VISION = 5;

  private double alongX;
  private double alongY;
  private double towardsX;
  private double towardsY;
  private double least = 1;
  private double closestX;
  private double closestY;

  void see(double dx, double dy, double headingX, double headingY) {
    double distance = Math.sqrt(dx * dx + dy * dy);
    alongX += headingX;
    alongY += headingY;
    towardsX += dx / distance;
    towardsY += dy / distance;
    if (distance < least) {
      least = distance;
      closestX = headingX;
      closestY = headingY;
    }
  }

  /** Puts the new heading into two places of an array, and forgets the mates. */
  void steer(double x, double y, double[] into, int at) {
    if (least < 1) {
      Heading away = new Heading(x, y).awayFrom(closestX, closestY, Flocking.SEPARATE);
      into[at] = away.x();
      into[at + 1] = away.y();
    } else {
      Heading turned =
          new Heading(x, y)
              .towards(alongX, alongY, Flocking.ALIGN)
              .towards(towardsX, towardsY, Flocking.COHERE);
      into[at] = turned.x();
      into[at + 1] = turned.y();
    }
    alongX = 0;
    alongY = 0;
    towardsX = 0;
    towardsY = 0;
    least = 1;
  }
}
