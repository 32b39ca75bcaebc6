package dev.weft.internal.app;

import dev.weft.internal.base.Ticks;
import dev.weft.internal.run.Board;
import dev.weft.internal.run.GraphRun;
import dev.weft.internal.run.Payoff;
import dev.weft.internal.run.TaskGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A stretch of a phase in which no step runs alone, as a graph of tasks.
 *
 * <p>Publishing a system's events is a task of its own, which alone writes the channel. So two
 * senders can run at once, and still every reader sees what it would on one thread.
 */
final class Segment {
  private record Task(Step step, int offset, boolean publishes) {}

  final int from;
  final int to;
  final Payoff payoff = new Payoff();
  private final Task[] tasks;
  private final TaskGraph graph;
  private final GraphRun run;
  private final long[] costs;
  private final Probe probe;
  private long firstTick;

  /** Covers {@code steps} from {@code from} up to but excluding {@code to}. */
  Segment(Step[] steps, int from, int to, Probe probe) {
    this.from = from;
    this.to = to;
    this.probe = probe;
    List<Task> list = new ArrayList<>();
    for (int i = from; i < to; i++) {
      list.add(new Task(steps[i], i - from, false));
      if (steps[i].sends) {
        list.add(new Task(steps[i], i - from, true));
      }
    }
    tasks = list.toArray(new Task[0]);
    graph = graphOf(tasks);
    run = new GraphRun(graph, this::runTask);
    costs = new long[tasks.length];
  }

  private static TaskGraph graphOf(Task[] tasks) {

    BitSet callerOnly = new BitSet();
    BitSet takesTurns = new BitSet();
    for (int i = 0; i < tasks.length; i++) {
      Task task = tasks[i];
      Binding binding = task.step.binding;
      callerOnly.set(i, !task.publishes && task.step.callingThread);
      takesTurns.set(i, !task.publishes && binding != null && binding.output.hasCommands());
    }
    return new TaskGraph(
        tasks.length,
        (task, earlier) -> waits(tasks[task], tasks[earlier]),
        callerOnly,
        takesTurns);
  }

  private static boolean waits(Task task, Task earlier) {
    Footprint mine = task.step.footprint;
    Footprint theirs = earlier.step.footprint;
    if (task.publishes) {
      return earlier.publishes
          ? mine.sendsWhatItSends(theirs)
          : task.step.equals(earlier.step) || mine.sendsWhatItReads(theirs);
    }
    return earlier.publishes
        ? theirs.sendsWhatItReads(mine)
        : Obstacles.between(earlier.step, task.step) != null;
  }

  int pieces() {
    return tasks.length;
  }

  void share(Board board, Ticks ticks, Sentry sentry) {
    int count = to - from;
    firstTick = ticks.now();
    sentry.sharing(true);
    boolean finished = false;
    try {
      board.run(run);
      finished = true;
    } finally {
      sentry.sharing(false);
      ticks.advance(count);
      if (!finished) {
        publishLeftovers();
      }
    }
    long total = 0;
    for (long cost : costs) {
      total += cost;
    }
    payoff.shared(total, graph.criticalPath(costs), tasks.length);
  }

  private void publishLeftovers() {
    for (Task task : tasks) {
      if (task.publishes && task.step.binding != null) {
        task.step.binding.output.publish();
      }
    }
  }

  private void runTask(int index) {
    Task task = tasks[index];
    Binding binding = task.step.binding;
    long start = System.nanoTime();
    if (binding == null) {
      task.step.run(firstTick + task.offset);
    } else if (task.publishes) {
      binding.output.publish();
    } else {
      binding.output.sharing.task(index);
      try {
        if (probe.active) {
          probe.run(task.step, firstTick + task.offset);
        } else {
          task.step.run(firstTick + task.offset);
        }
      } finally {
        binding.output.sharing.task(Board.NO_TASK);
      }
    }
    costs[index] = System.nanoTime() - start;
  }
}
