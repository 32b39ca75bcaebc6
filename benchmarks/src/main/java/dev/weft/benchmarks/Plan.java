package dev.weft.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.weft.benchmarks.report.Results;
import dev.weft.benchmarks.report.Sample;
import java.io.IOException;
import java.util.ArrayList;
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

  String describe() {
    return "forks: %d; rounds in each: up to %d, with turns of %d ms; living world: %,d entities in %d tables%s"
        .formatted(
            forks,
            pace.rounds(),
            pace.millis(),
            pace.entities(),
            pace.tables(),
            jvmArgs.isEmpty() ? "" : "; JVM flags: " + String.join(" ", jvmArgs));
  }

  /** Measures seats that share a JVM: those of any living rows, or of one other row. */
  void fork(int fork, List<Seat> seats, Results results)
      throws RunnerException, IOException, InterruptedException {
    switch (seats.get(0).row()) {
      // This collector, so set, leaves no dead object and no rounding in the count.
      case MEMORY ->
          ask(
              fork,
              seats,
              results,
              Footprint.class,
              "-XX:+UseSerialGC",
              "-XX:MarkSweepDeadRatio=0",
              "-XX:-UseTLAB",
              "-Xms2g",
              "-Xmx2g");
      case COLD_START -> ask(fork, seats, results, ColdStart.class);
      default -> time(fork, seats, results);
    }
  }

  private void time(int fork, List<Seat> seats, Results results) throws RunnerException {
    // A fixed heap, touched beforehand, keeps page faults out of such short turns.
    String heap = pace.entities(seats.get(0).row()) > 200_000 ? "5g" : "1500m";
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
  private static void ask(
      int fork, List<Seat> seats, Results results, Class<?> program, String... flags)
      throws IOException, InterruptedException {
    for (Seat seat : seats) {
      List<String> command = new ArrayList<>(List.of(Processes.tool("java")));
      command.addAll(List.of(flags));
      command.addAll(
          List.of(
              "-cp", System.getProperty("java.class.path"), program.getName(), seat.toString()));
      String output = Processes.run(command);
      double figure = Double.parseDouble(output.substring(output.lastIndexOf('\n') + 1));
      results.add(seat.row(), seat.contender(), new Sample(fork, figure, Double.NaN));
    }
  }
}
