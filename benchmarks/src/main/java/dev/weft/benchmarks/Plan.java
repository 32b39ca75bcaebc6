package dev.weft.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.benchmarks.report.Measurement;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** How long to measure, and the measuring of one fork. */
record Plan(int forks, int warmups, int iterations, int millis, List<String> jvmArgs) {

  String describe() {
    return "forks: %d; iterations in each: %d to warm up and %d measured, of at least %d ms%s"
        .formatted(
            forks,
            warmups,
            iterations,
            millis,
            jvmArgs.isEmpty() ? "" : "; JVM flags: " + String.join(" ", jvmArgs));
  }

  Measurement fork(Entry entry) throws RunnerException, IOException, InterruptedException {
    return switch (entry.workload()) {
      // This collector, so set, leaves no dead object and no rounding in the count.
      case MEMORY ->
          ask(
              entry,
              Footprint.class,
              "-XX:+UseSerialGC",
              "-XX:MarkSweepDeadRatio=0",
              "-XX:-UseTLAB",
              "-Xms2g",
              "-Xmx2g");
      case COLD_START -> ask(entry, ColdStart.class);
      default -> time(entry);
    };
  }

  private Measurement time(Entry entry) throws RunnerException {
    // A fixed heap, touched beforehand, keeps page faults out of such short iterations.
    boolean large =
        entry.workload().entities() > 100_000 || entry.workload() == Workload.SAVE_LOAD_100K;
    String heap = large ? "2g" : "512m";
    List<String> flags =
        new ArrayList<>(List.of("-Xms" + heap, "-Xmx" + heap, "-XX:+AlwaysPreTouch"));
    flags.addAll(jvmArgs);
    String method = entry.workload() == Workload.INSERT ? "discarded" : "lasting";
    Options options =
        new OptionsBuilder()
            .include(Operation.class.getName() + "." + method)
            .param("workload", entry.workload().name())
            .param("contender", entry.contender())
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.MICROSECONDS)
            .forks(1)
            .warmupIterations(warmups)
            .warmupTime(TimeValue.milliseconds(millis))
            .measurementIterations(iterations)
            .measurementTime(TimeValue.milliseconds(millis))
            .jvmArgs(flags.toArray(String[]::new))
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    List<Double> times = new ArrayList<>();
    List<Double> garbage = new ArrayList<>();
    for (IterationResult iteration :
        new Runner(options).runSingle().getAggregatedResult().getIterationResults()) {
      times.add(iteration.getPrimaryResult().getScore());
      var allocated = iteration.getSecondaryResults().get("gc.alloc.rate.norm");
      if (allocated != null) {
        garbage.add(allocated.getScore());
      }
    }
    return new Measurement(entry.workload(), entry.contender(), times, garbage);
  }

  /** Runs a program in a new JVM, and takes the figure on its last line. */
  private static Measurement ask(Entry entry, Class<?> program, String... flags)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(flags));
    command.addAll(
        List.of(
            "-cp", System.getProperty("java.class.path"), program.getName(), entry.contender()));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new IOException("its JVM ended with status " + process.exitValue());
    }
    double figure = Double.parseDouble(output.substring(output.lastIndexOf('\n') + 1));
    return new Measurement(entry.workload(), entry.contender(), List.of(figure), List.of());
  }
}
