package dev.weft.benchmarks;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.weft.benchmarks.report.Machine;
import dev.weft.benchmarks.report.Page;
import dev.weft.benchmarks.report.Report;
import dev.weft.benchmarks.report.Results;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Script;
import dev.weft.benchmarks.workload.Workload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    description = "Measures Weft, its last release, raw arrays and the JVM peers.")
@SuppressWarnings("NullAway.Init")
public final class Main implements Callable<Integer> {
  enum Action {
    QUICK,
    ALL,
    LOOP,
    LIST
  }

  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "quick|all|loop|list",
      description = {
        "quick: one fork of 12 rounds.",
        "all: two forks of 30 rounds.",
        "loop: runs one row for one contender, by default weft, in this JVM, for a profiler.",
        "list: names the rows and their contenders."
      })
  Action action;

  @Option(
      names = "--rows",
      split = ",",
      paramLabel = "ROW",
      description = "Only these rows or groups of rows; iterate stands for every iterate-...")
  List<String> rows = new ArrayList<>();

  @Option(
      names = "--contenders",
      split = ",",
      paramLabel = "NAME",
      description = "Only these contenders; weft stands for every weft-... too.")
  List<String> contenders = new ArrayList<>();

  @Option(
      names = "--entities",
      paramLabel = "N",
      description = "Entities in a living world (${DEFAULT-VALUE}).")
  int entities = Workload.MOVE.entities();

  @Option(
      names = "--tables",
      paramLabel = "N",
      description = "Tables in a living world (${DEFAULT-VALUE}).")
  int tables = Workload.TABLES;

  @Option(names = "--forks", paramLabel = "N", description = "JVMs that measure each row.")
  @Nullable Integer forks;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Turns of each contender in a fork; a still row has half.")
  @Nullable Integer rounds;

  @Option(
      names = "--millis",
      paramLabel = "N",
      description = "Length of a turn (${DEFAULT-VALUE}).")
  int millis = 20;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "Length of a loop (${DEFAULT-VALUE}).")
  int seconds = 10;

  @Option(names = "--jvm-arg", paramLabel = "FLAG", description = "A flag for the timed JVMs.")
  List<String> jvmArgs = new ArrayList<>();

  @Option(
      names = "--publish",
      description = "Merge the results into the table in docs/performance.md.")
  boolean publish;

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
    List<Seat> seats = seats();
    Plan plan = plan();
    Page page = page(plan);
    if (action == Action.LIST) {
      seats.forEach(
          s ->
              System.out.printf(
                  "%-9s%-21s%s%n", s.row().group().label(), s.row().label(), s.contender()));
      return 0;
    }
    if (action == Action.LOOP && (seats.size() > 1 || !jvmArgs.isEmpty())) {
      throw refusal(
          "loop needs one row in --rows, and at most one contender. It starts no JVM, so"
              + " give JVM flags in JDK_JAVA_OPTIONS.");
    }
    if (seats.stream().anyMatch(seat -> seat.library().equals(Entry.RELEASE))) {
      Release.build();
    }
    if (action == Action.LOOP) {
      PlainLoop.run(seats.get(0), plan.pace(), seconds);
      return 0;
    }
    return measure(seats, plan, page);
  }

  private int measure(List<Seat> seats, Plan plan, @Nullable Page page)
      throws IOException, InterruptedException {
    Map<String, List<Seat>> jvms =
        seats.stream().collect(groupingBy(Main::jvmOf, LinkedHashMap::new, toList()));
    Results results = new Results();
    boolean complete = true;
    for (int fork = 0; fork < plan.forks(); fork++) {
      for (Map.Entry<String, List<Seat>> jvm : jvms.entrySet()) {
        System.err.printf("fork %d of %d: %-21s", fork + 1, plan.forks(), jvm.getKey());
        long start = System.nanoTime();
        try {
          plan.fork(fork, jvm.getValue(), results);
          System.err.printf("%.0f s%n", (System.nanoTime() - start) / 1e9);
        } catch (RunnerException | IOException e) {
          e.printStackTrace(System.err);
          complete = false;
        }
      }
    }
    Report report = new Report(results, Machine.describe(), plan.pace().world());
    System.out.printf("%s. JMH %s.%n%n%s%n", report.machine(), plan.describe(), report.markdown());
    if (!complete) {
      System.err.println("Some forks failed, so these results are partial and not published.");
      return 1;
    }
    if (page != null) {
      page.publish(Runtime.version().feature(), report);
    }
    return 0;
  }

  /** A still row, or a model, shares a JVM only with its other sizes. */
  private static String jvmOf(Seat seat) {
    Workload row = seat.row();
    return row.group() == Workload.Group.STILL || row.group() == Workload.Group.MODELS
        ? row.label().replaceFirst("-\\d+[km]?$", "")
        : row.group().label();
  }

  private @Nullable Page page(Plan plan) throws IOException {
    if (!publish) {
      return null;
    }
    if (action != Action.ALL || plan.forks() < 2 || !contenders.isEmpty() || !jvmArgs.isEmpty()) {
      throw refusal(
          "--publish needs 'all', two forks or more, and neither --contenders nor --jvm-arg.");
    }
    return new Page(
        Checkout.resolve("docs/performance.md"), Checkout.resolve("benchmarks/results"));
  }

  private Plan plan() {
    int forkCount = forks != null ? forks : action == Action.ALL ? 2 : 1;
    int roundCount = rounds != null ? rounds : action == Action.ALL ? 30 : 12;
    if (forkCount < 1 || millis < 1 || seconds < 1) {
      throw refusal("--forks, --millis and --seconds must be 1 or more.");
    }
    if (roundCount < Match.MIN_ROUNDS || roundCount > 1_000) {
      throw refusal("--rounds must be from " + Match.MIN_ROUNDS + " to 1000.");
    }
    if (entities < 100 || entities > 1_000_000 || entities % 100 != 0) {
      throw refusal("--entities must be a multiple of 100, from 100 to 1000000.");
    }
    if (tables < 1 || tables > 1 << Script.MAX_MARKERS || Integer.bitCount(tables) != 1) {
      throw refusal(
          "--tables must be a power of two, from 1 to " + (1 << Script.MAX_MARKERS) + ".");
    }
    return new Plan(forkCount, new Pace(entities, tables, roundCount, millis), jvmArgs);
  }

  private List<Seat> seats() {
    boolean loop = action == Action.LOOP;
    List<Seat> seats =
        select(
            Contenders.seats(),
            rows,
            "--rows",
            s -> List.of(s.row().label(), s.row().group().label()));
    return select(
        seats,
        loop && contenders.isEmpty() ? List.of(Entry.WEFT) : contenders,
        "--contenders",
        s -> loop ? List.of(s.contender()) : List.of(s.contender(), s.library()));
  }

  /** Keeps the seats that have a wanted name. A name that none has may be the start of several. */
  private List<Seat> select(
      List<Seat> seats, List<String> wanted, String flag, Function<Seat, List<String>> namesOf) {
    List<String> known = seats.stream().map(namesOf).flatMap(List::stream).distinct().toList();
    List<String> chosen = new ArrayList<>();
    for (String one : wanted) {
      List<String> meant =
          known.contains(one)
              ? List.of(one)
              : known.stream().filter(name -> name.startsWith(one + "-")).toList();
      if (meant.isEmpty()) {
        throw refusal(flag + ": no '" + one + "' among " + String.join(", ", known) + ".");
      }
      chosen.addAll(meant);
    }
    return seats.stream()
        .filter(seat -> wanted.isEmpty() || namesOf.apply(seat).stream().anyMatch(chosen::contains))
        .toList();
  }

  private ParameterException refusal(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
