package dev.weft.internal.frame;

import dev.weft.internal.binding.AppServices;
import dev.weft.internal.binding.ThreadBudget;
import dev.weft.internal.binding.WorldPort;
import dev.weft.internal.change.CommandQueue;
import dev.weft.internal.run.TaskDispatcher;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.storage.Ticks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one phase: its steps in order or shared between threads, and its flushes of commands. */
public final class PhaseRunner {
  public final PhaseKey key;
  public final Step[] steps;
  boolean running;

  private final WorldPort port;
  private final Ticks ticks;
  private final ThreadBudget threadBudget;
  private final SystemMonitor monitor;
  private final CommandQueue[] queues;

  private final String flushName;

  /** Made when first needed, since comparing every pair of systems is of no use on one thread. */
  private Segment @Nullable [] segments;

  PhaseRunner(PhaseKey key, List<Step> steps, AppServices services, SystemMonitor monitor) {
    this.key = key;
    this.steps = steps.toArray(new Step[0]);
    this.port = services.port();
    this.ticks = port.ticks;
    this.threadBudget = services.threadBudget();
    this.monitor = monitor;
    flushName = "commands of " + key.name();
    List<CommandQueue> allQueues = new ArrayList<>();

    for (Step step : steps) {

      if (step.binding != null) {
        step.binding.output.addQueueTo(allQueues);
      }
    }
    queues = allQueues.toArray(new CommandQueue[0]);
  }

  void run() {
    TaskDispatcher dispatcher = threadBudget.dispatcher();
    running = true;
    try {
      if (dispatcher == null) {
        runSteps(0, steps.length);
      } else {
        runShared(dispatcher);
      }
    } catch (Throwable t) {
      flushAfter(t);
      throw t;
    } finally {
      running = false;
    }
    flush();
  }

  /** Lets the readers' turns pass, for a phase that is not run. */
  void skip() {
    for (Step step : steps) {
      step.skip(!key.kind().draws());
    }
  }

  /** Gives the steps {@code [from, to)} their turns, on the calling thread. */
  public void runSteps(int from, int to) {
    for (int i = from; i < to; i++) {
      Step step = steps[i];
      if (step.flushesFirst) {
        flush();
      }
      try {
        if (monitor.active) {
          monitor.run(step, ticks.now());
        } else {
          step.run(ticks.now());
        }
      } finally {
        ticks.advance();
      }
      if (step.sends && step.binding != null) {
        step.binding.output.publish();
      }
      if (port.guard.unsettled) {
        port.settleObservers();
      }
    }
  }

  private void runShared(TaskDispatcher dispatcher) {
    int done = 0;
    for (Segment segment : segments()) {
      runSteps(done, segment.from);
      if (threadBudget.isEager() || segment.costModel.share(port.isSmall())) {
        segment.share(dispatcher, ticks, port.currentSystem);
      } else {
        long start = System.nanoTime();
        runSteps(segment.from, segment.to);
        segment.costModel.alone(System.nanoTime() - start, segment.pieces());
      }
      done = segment.to;
    }
    runSteps(done, steps.length);
  }

  private Segment[] segments() {
    if (segments == null) {
      List<Segment> found = new ArrayList<>();
      int from = 0;
      for (int i = 0; i <= steps.length && !key.kind().onCallingThread(); i++) {
        if (i == steps.length || steps[i].runsAlone()) {
          if (i - from > 1) {
            found.add(new Segment(steps, from, i, monitor));
          }
          from = i + 1;
        }
      }
      segments = found.toArray(new Segment[0]);
    }
    return segments;
  }

  public void flush() {
    if (monitor.active) {
      monitor.held(ticks.now(), flushName);
    }
    try {
      if (monitor.active && port.anyQueued(queues)) {
        monitor.flush(key.name(), flushName, () -> port.flush(queues));
      } else {
        port.flush(queues);
      }
    } finally {
      ticks.advance();
    }
  }

  /** Applies the commands of the systems that finished before another threw. */
  public void flushAfter(Throwable failure) {
    for (Step step : steps) {
      if (step.binding != null) {
        step.binding.output.releaseDropped();
      }
    }
    try {
      try {
        port.settleObservers();
      } finally {
        flush();
      }
    } catch (Throwable second) {
      if (!second.equals(failure)) {
        failure.addSuppressed(second);
      }
    }
  }
}
