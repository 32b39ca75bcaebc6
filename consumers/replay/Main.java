package replay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Prints the trace of seeded runs, which every version of Weft must repeat line for line.
 *
 * <p>{@code write FOLDER} writes saved files, and {@code run FOLDER} runs the scenarios and opens
 * those files. {@code -Dscenario=NAME} chooses one scenario. This program uses only what the oldest
 * supported release has.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    String only = System.getProperty("scenario", "");
    List<Scenario> scenarios =
        Scenario.ALL.stream().filter(s -> only.isEmpty() || s.name().equals(only)).toList();
    if (scenarios.isEmpty()) {
      throw new IllegalArgumentException("There is no scenario named " + only);
    }
    boolean failed = false;
    for (Scenario scenario : scenarios) {
      SavedFiles files = new SavedFiles(scenario, Path.of(args[1]));
      try {
        if (args[0].equals("run")) {
          run(scenario, files);
        } else if (scenario.has(Scenario.Option.SAVED)) {
          files.write();
        }
      } catch (RuntimeException | AssertionError e) {
        // The other scenarios still run, since which of them fail helps to find the cause.
        new AssertionError(scenario.name() + " failed", e).printStackTrace();
        failed = true;
      }
    }
    System.exit(failed ? 1 : 0);
  }

  private static void run(Scenario scenario, SavedFiles files) throws IOException {
    try (Run run = new Run(scenario, scenario.name())) {
      run.begin();
      run.steps(scenario.steps());
    }
    if (scenario.has(Scenario.Option.SAVED)) {
      files.open();
    }
  }
}
