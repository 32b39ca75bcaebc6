package dev.weft.examples.arena;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * On macOS only a process's first thread may open a window, and Java runs {@code main} there only
 * if it was started with a flag. A jar cannot ask for that, so the game starts itself again.
 */
final class FirstThread {
  private static final String RELAUNCHED = "arena.relaunched";

  private FirstThread() {}

  static boolean isNeeded() {
    // The launcher sets this variable when it was given the flag.
    String marker = "JAVA_STARTED_ON_FIRST_THREAD_" + ProcessHandle.current().pid();
    return System.getProperty("os.name").startsWith("Mac")
        && !"1".equals(System.getenv(marker))
        && !Boolean.getBoolean(RELAUNCHED);
  }

  /** Runs the game in a second JVM, and returns its exit code. */
  static int relaunch(List<String> args) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XstartOnFirstThread");
    command.add("--enable-native-access=ALL-UNNAMED");
    command.add("-D" + RELAUNCHED + "=true");
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(args);
    Process game = new ProcessBuilder(command).inheritIO().start();
    Runtime.getRuntime().addShutdownHook(new Thread(game::destroy));
    return game.waitFor();
  }
}
