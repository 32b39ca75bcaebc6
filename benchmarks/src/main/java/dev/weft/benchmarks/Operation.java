package dev.weft.benchmarks;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The JMH benchmark of any entry. Each fork runs one entry, and its results stay in the heap. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class Operation {
  private static final long WINDOW = TimeUnit.MILLISECONDS.toNanos(300);
  private static final long IDLE_MILLIS = 5;
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(8);

  @Param("ITERATE_10K")
  public String workload;

  @Param(Entry.RAW)
  public String contender;

  private Trial trial;

  /** Frees a world after each operation, outside the time. */
  @State(Scope.Thread)
  public static class Discard {
    @TearDown(Level.Invocation)
    public void discard(Operation operation) {
      operation.trial.discard().run();
    }
  }

  @Setup
  public void setUp() {
    Entry entry = Contenders.get(Workload.valueOf(workload), contender);
    // A game's JVM has seen other systems, so code that they share cannot specialise on one.
    Trial others = Contenders.get(Workload.MIXED_FRAME, entry.library()).setUp().apply(500);
    for (int frame = 0; frame < 300; frame++) {
      others.operate();
    }
    trial = entry.setUp().apply(entry.workload().entities());
    // Compacts the objects, which is the best case for libraries that chase references.
    System.gc();
    awaitCompiler();
  }

  /**
   * Operates until the JIT compiler has little left to do. A hundred systems need seconds where one
   * loop needs almost nothing, and a contender timed too early looks many times slower than it is.
   */
  private void awaitCompiler() {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    long start = System.nanoTime();
    long compiling = Long.MAX_VALUE;
    while (compiler != null && compiling > IDLE_MILLIS && System.nanoTime() - start < PATIENCE) {
      long before = compiler.getTotalCompilationTime();
      long window = System.nanoTime();
      while (System.nanoTime() - window < WINDOW) {
        trial.operate();
        trial.discard().run();
      }
      compiling = compiler.getTotalCompilationTime() - before;
    }
  }

  @Benchmark
  public void lasting() {
    trial.operate();
  }

  @Benchmark
  public void discarded(Discard afterwards) {
    trial.operate();
  }
}
