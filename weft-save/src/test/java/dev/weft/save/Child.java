package dev.weft.save;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a test's main method in a JVM of its own. */
final class Child {
  private Child() {}

  static Process start(List<String> wrapper, Class<?> main, String argument) throws IOException {
    List<String> command = new ArrayList<>(wrapper);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    Collections.addAll(
        command, "-Xmx48m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData");
    Collections.addAll(
        command, "-cp", System.getProperty("java.class.path"), main.getName(), argument);
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  /** All that a child prints, which is killed if it takes too long. */
  static String output(Process child, int seconds) throws IOException {
    var unused =
        child
            .onExit()
            .orTimeout(seconds, TimeUnit.SECONDS)
            .whenComplete((ended, late) -> child.toHandle().destroyForcibly());
    return new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }
}
