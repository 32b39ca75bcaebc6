package dev.weft.benchmarks;

import dev.weft.benchmarks.report.Machine;
import dev.weft.benchmarks.report.Measurement;
import dev.weft.benchmarks.report.Report;
import dev.weft.benchmarks.report.Results;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command line of the benchmarks. */
@Command(
    name = "./run benchmarks",
    sortOptions = false,
    description = "Measures Weft, raw arrays and the JVM peers, and compares with the targets.")
@SuppressWarnings("NullAway.Init")
public final class Main implements Callable<Integer> {
  enum Extent {
    QUICK,
    ALL,
    LIST
  }

  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "quick|all|list",
      description = {
        "quick: one fork; prints the results.",
        "all: two forks; with no selection, also writes docs/performance.md.",
        "list: names the rows and their contenders."
      })
  Extent extent;

  @Option(
      names = "--rows",
      split = ",",
      paramLabel = "ROW",
      description = "Only these rows; iterate stands for every iterate-...")
  List<String> rows = new ArrayList<>();

  @Option(
      names = "--contenders",
      split = ",",
      paramLabel = "NAME",
      description = "Only these contenders; weft stands for every weft-... too.")
  List<String> contenders = new ArrayList<>();

  @Option(names = "--forks", paramLabel = "N", description = "JVMs for each contender on each row.")
  @Nullable Integer forks;

  @Option(
      names = "--warmups",
      paramLabel = "N",
      description = "Warm-up iterations (${DEFAULT-VALUE}).")
  int warmups = 3;

  @Option(
      names = "--iterations",
      paramLabel = "N",
      description = "Measured iterations (${DEFAULT-VALUE}).")
  int iterations = 5;

  @Option(
      names = "--millis",
      paramLabel = "N",
      description = "Length of an iteration (${DEFAULT-VALUE}).")
  int millis = 150;

  @Option(names = "--jvm-arg", paramLabel = "FLAG", description = "A flag for the timed JVMs.")
  List<String> jvmArgs = new ArrayList<>();

  @Option(
      names = "--page",
      paramLabel = "FILE",
      description = "Write the tables into this Markdown page, and the chart beside it.")
  @Nullable Path page;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main()).setCaseInsensitiveEnumValuesAllowed(true);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Entry> entries = select(Contenders.all(), rows, e -> e.workload().label(), "--rows");
    entries = select(entries, contenders, Entry::contender, "--contenders");
    if (extent == Extent.LIST) {
      entries.forEach(e -> System.out.printf("%-21s%s%n", e.workload().label(), e.contender()));
      return 0;
    }
    int forkCount = forks != null ? forks : extent == Extent.ALL ? 2 : 1;
    if (forkCount < 1 || iterations < 1 || millis < 1 || warmups < 0) {
      throw refusal("--forks, --iterations and --millis must be 1 or more, --warmups 0 or more.");
    }
    Plan plan = new Plan(forkCount, warmups, iterations, millis, jvmArgs);
    Path target = page();

    Results results = new Results();
    boolean complete = true;
    for (Workload workload : Workload.values()) {
      List<Entry> row = entries.stream().filter(e -> e.workload() == workload).toList();
      // Contenders take turns, so that a slow minute does not fall on one alone.
      for (int fork = 0; fork < (workload == Workload.MEMORY ? 1 : plan.forks()); fork++) {
        for (Entry entry : row) {
          complete &= measure(plan, entry, results);
        }
      }
    }

    Report report = new Report(results, Machine.describe() + ". JMH " + plan.describe() + ".");
    System.out.println(report.markdown());
    if (!complete) {
      System.err.println("Some contenders failed, so these results are partial and not written.");
      return 1;
    }
    if (target != null) {
      report.writeInto(target, "jdk" + Runtime.version().feature());
      System.out.println("Wrote " + target + " and the chart beside it.");
    }
    return 0;
  }

  private static boolean measure(Plan plan, Entry entry, Results results)
      throws InterruptedException {
    System.err.printf("%-21s%-21s", entry.workload().label(), entry.contender());
    try {
      Measurement measurement = plan.fork(entry);
      results.add(measurement);
      System.err.println(measurement.text());
      return true;
    } catch (RunnerException | IOException e) {
      System.err.println("failed");
      e.printStackTrace(System.err);
      return false;
    }
  }

  /** Checked before the run, so that minutes of it are not lost to a wrong path. */
  private @Nullable Path page() {
    boolean whole = extent == Extent.ALL && rows.isEmpty() && contenders.isEmpty();
    Path target = page == null && whole ? Path.of("docs", "performance.md") : page;
    if (target != null
        && (Files.isDirectory(target) || !Files.isDirectory(target.resolveSibling(".")))) {
      throw refusal("Cannot write " + target + ". Run from the checkout's root, or give --page.");
    }
    return target;
  }

  private List<Entry> select(
      List<Entry> entries, List<String> wanted, Function<Entry, String> name, String flag) {
    List<String> names = entries.stream().map(name).distinct().toList();
    for (String one : wanted) {
      if (names.stream().noneMatch(known -> matches(known, one))) {
        throw refusal(flag + ": no '" + one + "' among " + String.join(", ", names) + ".");
      }
    }
    return entries.stream()
        .filter(e -> wanted.isEmpty() || wanted.stream().anyMatch(w -> matches(name.apply(e), w)))
        .toList();
  }

  private static boolean matches(String name, String wanted) {
    return name.equals(wanted) || name.startsWith(wanted + "-");
  }

  private ParameterException refusal(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
