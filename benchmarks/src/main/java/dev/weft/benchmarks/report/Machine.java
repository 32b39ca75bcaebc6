package dev.weft.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The hardware and the JVM that a run was made on. */
public final class Machine {
  private Machine() {}

  public static String describe() throws IOException {
    return "%s, %d cores, %s, %s %s"
        .formatted(
            processor(),
            Runtime.getRuntime().availableProcessors(),
            System.getProperty("os.name"),
            System.getProperty("java.vm.name"),
            System.getProperty("java.version"));
  }

  private static String processor() throws IOException {
    Path linux = Path.of("/proc/cpuinfo");
    return (Files.isReadable(linux) ? Files.readString(linux) : "")
        .lines()
        .filter(line -> line.startsWith("model name"))
        .map(line -> line.substring(line.indexOf(':') + 1).strip())
        .findFirst()
        .orElse(System.getProperty("os.arch"));
  }
}
