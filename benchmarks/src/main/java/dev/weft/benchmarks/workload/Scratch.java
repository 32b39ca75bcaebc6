package dev.weft.benchmarks.workload;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the save workloads write. */
public final class Scratch {
  private Scratch() {}

  /** A new empty file, deleted when the JVM exits. */
  public static Path file(String suffix) {
    try {
      Path file = Files.createTempFile("weft-benchmark", suffix);
      file.toFile().deleteOnExit();
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
