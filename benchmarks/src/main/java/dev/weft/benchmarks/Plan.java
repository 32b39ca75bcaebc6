package dev.weft.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.weft.benchmarks.report.Results;
import dev.weft.benchmarks.report.Sample;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Workload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** How to measure, and the measuring of one fork. */
record Plan(int forks, Pace pace, List<String> jvmArgs) {

  /** This collector, so set, leaves no dead object and no rounding in the count. */
  private static final List<String> WEIGHING =
      List.of("-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB", "-Xms2g", "-Xmx2g");

  String describe() {
    return "forks: %d; rounds in each: up to %d, or half on a still row, with turns of %d ms; living world: %,d entities in %d tables%s"
        .formatted(
            forks,
            pace.rounds(),
            pace.millis(),
            pace.entities(),
            pace.tables(),
            jvmArgs.isEmpty() ? "" : "; JVM flags: " + String.join(" ", jvmArgs));
  }

  /**
   * Measures seats that share a JVM: those of one still row in all its sizes, or of another group's
   * rows.
   */
  void fork(int fork, List<Seat> seats, Results results)
      throws RunnerException, IOException, InterruptedException {
    Workload row = seats.get(0).row();
    if (!row.isMemory() && row != Workload.COLD_START) {
      time(fork, seats, results);
    } else if (fork == 0) {
      // Each of these figures comes from a JVM of its own, so further forks would add nothing.
      if (row.isMemory()) {
        ask(seats, results, Footprint.class, WEIGHING);
      } else {
        coldStart(seats, results);
      }
    }
  }

  /** Only Weft and the release go on after the first round, as a peer can take many seconds. */
  private static void coldStart(List<Seat> seats, Results results)
      throws IOException, InterruptedException {
    List<Seat> order = new ArrayList<>(seats);
    for (int round = 0; round < Match.MIN_ROUNDS; round++) {
      ask(order, results, ColdStart.class, List.of());
      order.removeIf(seat -> Entry.isPeer(seat.contender()));
      Collections.reverse(order);
    }
  }

  private void time(int fork, List<Seat> seats, Results results) throws RunnerException {
    // A fixed heap, touched beforehand, keeps page faults out of such short turns.
    boolean large =
        seats.stream()
            .anyMatch(
                seat -> pace.entities(seat.row()) > 200_000 || seat.row() == Workload.REPLICATE);
    boolean living = seats.get(0).row().group().hasLivingWorld();
    String heap = large ? "5g" : living ? "1500m" : "768m";
    List<String> flags =
        new ArrayList<>(List.of("-Xms" + heap, "-Xmx" + heap, "-XX:+AlwaysPreTouch"));
    flags.addAll(jvmArgs);
    Options options =
        new OptionsBuilder()
            .include(Turns.class.getName())
            .param("seats", seats.stream().map(Seat::toString).collect(joining(" ")))
            .param("entities", "" + pace.entities())
            .param("tables", "" + pace.tables())
            .param("rounds", "" + pace.rounds())
            .param("millis", "" + pace.millis())
            .mode(Mode.SingleShotTime)
            .timeUnit(TimeUnit.MICROSECONDS)
            .forks(1)
            .warmupIterations(0)
            .measurementIterations(seats.size() * pace.rounds())
            .jvmArgs(flags.toArray(String[]::new))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    for (IterationResult turn :
        new Runner(options).runSingle().getAggregatedResult().getIterationResults()) {
      double operations = fact(turn, "operations");
      if (operations > 0) {
        Seat seat = seats.get((int) fact(turn, "seat"));
        double micros = turn.getPrimaryResult().getScore();
        results.add(
            seat.row(),
            seat.contender(),
            new Sample(fork, micros / operations, fact(turn, "garbage") / operations));
      }
    }
  }

  private static double fact(IterationResult turn, String name) {
    return Objects.requireNonNull(turn.getSecondaryResults().get(name), name).getScore();
  }

  /** Runs a program in a new JVM for each seat, and takes the figure on its last line. */
  private static void ask(List<Seat> seats, Results results, Class<?> program, List<String> flags)
      throws IOException, InterruptedException {
    for (Seat seat : seats) {
      List<String> command = new ArrayList<>(List.of(Processes.tool("java")));
      command.addAll(flags);
      command.addAll(
          List.of(
              "-cp", System.getProperty("java.class.path"), program.getName(), seat.toString()));
      String output = Processes.run(command);
      double figure = Double.parseDouble(output.substring(output.lastIndexOf('\n') + 1));
      results.add(seat.row(), seat.contender(), new Sample(0, figure, Double.NaN));
    }
  }
}
