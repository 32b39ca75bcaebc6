package dev.weft.net.internal.schema;

/** Rounds a number to one of the equal steps from a least value to a greatest. */
public record Quantiser(double min, double max, double step) {
  /** Whether it has a step or more, and they can be counted in 32 bits. */
  public boolean isUsable() {
    return step > 0 && max - min >= step && (max - min) / step < 0xFFFFFFFFL;
  }

  private long lastStep() {
    return Math.round((max - min) / step);
  }

  int width() {
    return Long.SIZE - Long.numberOfLeadingZeros(lastStep());
  }

  /** A value outside the range counts as its nearer end, and NaN as the least. */
  int encode(double value) {
    double inside = value > min ? (value < max ? value : max) : min;
    return (int) (long) ((inside - min) / step + 0.5);
  }

  double decode(int steps) {
    return Math.min(max, min + Integer.toUnsignedLong(steps) * step);
  }
}
