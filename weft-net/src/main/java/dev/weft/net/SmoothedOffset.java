package dev.weft.net;

/** The difference between two counts of steps, as noisy measurements show it. */
final class SmoothedOffset {
  /** A measurement that is so many steps off is taken for a new truth, and not for noise. */
  private static final double JUMP = 20;

  /** It is the mean of the first so many measurements, and each later one has that share. */
  private static final int MOST_COUNTED = 20;

  private double value;
  private int count;

  void add(double measured) {
    count = Math.abs(measured - value) > JUMP ? 1 : Math.min(count + 1, MOST_COUNTED);
    value += (measured - value) / count;
  }

  double value() {
    return value;
  }
}
