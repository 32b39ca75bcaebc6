package dev.weft.internal.frame;

import dev.weft.internal.binding.Binding;
import dev.weft.internal.binding.CurrentSystem;
import dev.weft.internal.binding.StepAccess;
import dev.weft.internal.run.GraphRun;
import dev.weft.internal.run.ParallelCostModel;
import dev.weft.internal.run.TaskDispatcher;
import dev.weft.internal.run.TaskGraph;
import dev.weft.internal.storage.Ticks;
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
  final ParallelCostModel costModel = new ParallelCostModel();
  private final Task[] tasks;
  private final TaskGraph graph;
  private final GraphRun run;
  private final long[] costs;
  private final SystemMonitor monitor;
  private long firstTick;

  /** Covers {@code steps} from {@code from} up to but excluding {@code to}. */
  Segment(Step[] steps, int from, int to, SystemMonitor monitor) {
    this.from = from;
    this.to = to;
    this.monitor = monitor;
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
    StepAccess mine = task.step.stepAccess;
    StepAccess theirs = earlier.step.stepAccess;
    if (task.publishes) {
      return earlier.publishes
          ? mine.sendsWhatItSends(theirs)
          : task.step.equals(earlier.step) || mine.sendsWhatItReads(theirs);
    }
    return earlier.publishes
        ? theirs.sendsWhatItReads(mine)
        : Step.conflict(earlier.step, task.step) != null;
  }

  int pieces() {
    return tasks.length;
  }

  void share(TaskDispatcher dispatcher, Ticks ticks, CurrentSystem currentSystem) {
    int count = to - from;
    firstTick = ticks.now();
    currentSystem.sharing(true);
    boolean finished = false;
    try {
      dispatcher.run(run);
      finished = true;
    } finally {
      currentSystem.sharing(false);
      ticks.advance(count);
      if (!finished) {
        publishLeftovers();
      }
    }
    long total = 0;
    for (long cost : costs) {
      total += cost;
    }
    costModel.shared(total, graph.criticalPath(costs), tasks.length);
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
      binding.output.splitter.task(index);
      try {
        if (monitor.active) {
          monitor.run(task.step, firstTick + task.offset);
        } else {
          task.step.run(firstTick + task.offset);
        }
      } finally {
        binding.output.splitter.task(TaskDispatcher.NO_TASK);
      }
    }
    costs[index] = System.nanoTime() - start;
  }
}
