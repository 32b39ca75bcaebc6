package dev.weft.examples.models;

import java.util.stream.IntStream;

/** Sines and cosines of whole degrees, which are the same on every JVM. */
public final class Degrees {
  private static final double[] SINES =
      IntStream.range(0, 450).mapToDouble(d -> StrictMath.sin(StrictMath.toRadians(d))).toArray();

  private Degrees() {}

  /** The sine of 0 to 359 degrees. */
  public static double sin(int degrees) {
    return SINES[degrees];
  }

  /** The cosine of 0 to 359 degrees. */
  public static double cos(int degrees) {
    return SINES[degrees + 90];
  }
}
