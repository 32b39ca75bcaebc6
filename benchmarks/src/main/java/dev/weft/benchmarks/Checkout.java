package dev.weft.benchmarks;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** The checkout that the benchmarks were built in. */
final class Checkout {
  private Checkout() {}

  /** The jar, or the folder of classes, lies in {@code benchmarks/target}. */
  static Path resolve(String path) {
    try {
      Path code =
          Path.of(Checkout.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return code.resolve("../../..").resolve(path).normalize();
    } catch (URISyntaxException e) {
      throw new IllegalStateException("cannot tell where the benchmarks were built", e);
    }
  }
}
