package dev.weft.examples.models;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command line of the models. */
@Command(
    name = "./run models",
    sortOptions = false,
    description = "Runs agent-based models, and writes a CSV and a plot of each.")
@SuppressWarnings("NullAway.Init")
public final class Main implements Callable<Integer> {
  private static final int MOST_AGENTS = 10_000_000;
  private static final int BYTES_PER_AGENT = 400;

  @Spec CommandSpec spec;

  @Parameters(paramLabel = "NAME", description = "schelling, wolf-sheep or flocking (all three).")
  List<String> names = new ArrayList<>();

  @Option(names = "--size", paramLabel = "N", description = "Agents at the start (as in NetLogo).")
  @Nullable Integer size;

  @Option(names = "--seed", paramLabel = "N", description = "Random seed (${DEFAULT-VALUE}).")
  long seed = 1;

  @Option(names = "--steps", paramLabel = "N", description = "Steps to run (${DEFAULT-VALUE}).")
  int steps = 500;

  @Option(
      names = "--parameter",
      paramLabel = "X",
      description =
          "The percent of similar neighbours wanted (30), the steps that grass takes to regrow (30), or the birds' vision (5).")
  @Nullable Double parameter;

  @Option(
      names = "--sweep",
      description = "Run several values of the parameter, with several seeds.")
  boolean sweep;

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description = "Seeds in a sweep, counted from --seed (${DEFAULT-VALUE}).")
  int seeds = 4;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads (all cores); the files are the same for any.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Where the files go (${DEFAULT-VALUE}).")
  Path folder = Path.of("models-out");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Runs the command. */
  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    System.exit(new CommandLine(new Main()).execute(args));
  }

  @Override
  public Integer call() throws InterruptedException, ExecutionException {
    checkRange("--steps", steps, 1, 1_000_000);
    checkRange("--seeds", seeds, 1, 10_000);
    checkRange("--threads", threads, 1, 256);
    List<Model> models = names.isEmpty() ? Model.ALL : names.stream().map(this::named).toList();
    List<Run> runs = models.stream().map(this::runOf).toList();
    try {
      Study study =
          new Study(Files.createDirectories(folder), threads, spec.commandLine().getOut());
      for (Run run : runs) {
        if (sweep) {
          study.sweep(run.sweep(seeds));
        } else {
          study.single(run);
        }
      }
      return 0;
    } catch (IOException e) {
      spec.commandLine()
          .getErr()
          .println("Cannot write into " + folder + " (" + e + "). Try another --out.");
      return 1;
    }
  }

  private Model named(String name) {
    return Model.named(name)
        .orElseThrow(
            () ->
                refusal(
                    "There is no model named '"
                        + name
                        + "'. Use one of "
                        + Model.ALL.stream().map(Model::name).toList()
                        + "."));
  }

  private Run runOf(Model model) {
    int agents = size == null ? model.usualSize() : size;
    checkRange("--size", agents, 1, MOST_AGENTS);
    if ((long) agents * BYTES_PER_AGENT * (sweep ? threads : 1)
        > Runtime.getRuntime().maxMemory()) {
      throw refusal(
          "--size "
              + agents
              + " needs more memory. Use a smaller one, or give java a larger -Xmx.");
    }
    if (sweep && parameter != null) {
      throw refusal("--parameter cannot go with --sweep, which tries several. Leave one out.");
    }
    double value = parameter == null ? model.parameter().usual() : parameter;
    checkRange("--parameter", value, 0, (int) model.parameter().most());
    return new Run(model.name(), agents, value, seed, steps);
  }

  private void checkRange(String flag, Number value, int least, int most) {
    if (!(value.doubleValue() >= least && value.doubleValue() <= most)) {
      throw refusal(flag + " must be from " + least + " to " + most + ", not " + value + ".");
    }
  }

  private ParameterException refusal(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
