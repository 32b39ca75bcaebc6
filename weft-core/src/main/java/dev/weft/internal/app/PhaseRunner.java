package dev.weft.internal.app;

import dev.weft.internal.base.Ticks;
import dev.weft.internal.event.Cursor;
import dev.weft.internal.run.Board;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.world.CommandQueue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one phase: its steps in order or shared between threads, and its flushes of commands. */
final class PhaseRunner {
  final PhaseKey key;
  final Step[] steps;
  boolean running;

  private final WorldPort port;
  private final Ticks ticks;
  private final Crew crew;
  private final Probe probe;
  private final CommandQueue[] queues;
  private final Cursor<?>[] cursors;
  private final String flushName;

  /** Made when first needed, since comparing every pair of systems is of no use on one thread. */
  private Segment @Nullable [] segments;

  PhaseRunner(PhaseKey key, List<Step> steps, WorldPort port, Crew crew, Probe probe) {
    this.key = key;
    this.steps = steps.toArray(new Step[0]);
    this.port = port;
    this.ticks = port.ticks;
    this.crew = crew;
    this.probe = probe;
    flushName = "commands of " + key.name();
    List<CommandQueue> allQueues = new ArrayList<>();
    List<Cursor<?>> allCursors = new ArrayList<>();
    for (Step step : steps) {
      allCursors.addAll(List.of(step.cursors));
      if (step.binding != null) {
        step.binding.output.addQueueTo(allQueues);
      }
    }
    queues = allQueues.toArray(new CommandQueue[0]);
    cursors = allCursors.toArray(new Cursor<?>[0]);
  }

  void run() {
    Board board = crew.board;
    running = true;
    try {
      if (board == null) {
        runSteps(0, steps.length);
      } else {
        runShared(board);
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
    for (Cursor<?> cursor : cursors) {
      cursor.turn();
    }
  }

  void runSteps(int from, int to) {
    for (int i = from; i < to; i++) {
      Step step = steps[i];
      if (step.flushesFirst) {
        flush();
      }
      try {
        if (probe.active) {
          probe.run(step, ticks.now());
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

  private void runShared(Board board) {
    int done = 0;
    for (Segment segment : segments()) {
      runSteps(done, segment.from);
      if (crew.eager || segment.payoff.share(port.isSmall())) {
        segment.share(board, ticks, port.sentry);
      } else {
        long start = System.nanoTime();
        runSteps(segment.from, segment.to);
        segment.payoff.alone(System.nanoTime() - start, segment.pieces());
      }
      done = segment.to;
    }
    runSteps(done, steps.length);
  }

  private Segment[] segments() {
    Segment[] known = segments;
    if (known == null) {
      List<Segment> found = new ArrayList<>();
      int from = 0;
      for (int i = 0; i <= steps.length && !key.kind().onCallingThread(); i++) {
        if (i == steps.length || steps[i].runsAlone()) {
          if (i - from > 1) {
            found.add(new Segment(steps, from, i, probe));
          }
          from = i + 1;
        }
      }
      known = found.toArray(new Segment[0]);
      segments = known;
    }
    return known;
  }

  void flush() {
    if (probe.active) {
      probe.held(ticks.now(), flushName);
    }
    try {
      port.flush(queues);
    } finally {
      ticks.advance();
    }
  }

  /** Applies the commands of the systems that finished before another threw. */
  void flushAfter(Throwable failure) {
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
