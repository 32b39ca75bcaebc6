package dev.weft.internal.run;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Executor;
import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.Test;

/** Explores the interleavings of the hand-offs between the calling thread and a worker. */
class TaskDispatcherLincheckTest {
  private static final int INTERLEAVINGS = 30;

  /** Starts a thread for each request, so that the checker schedules every worker. */
  private static final class Threads implements Executor {
    private final List<Thread> started = new ArrayList<>();

    @Override
    public synchronized void execute(Runnable job) {
      Thread thread = new Thread(job);
      started.add(thread);
      thread.start();
    }

    private synchronized Thread next() {
      return started.isEmpty() ? null : started.remove(0);
    }

    void join() {
      try {
        for (Thread thread = next(); thread != null; thread = next()) {
          thread.join();
        }
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private static TaskGraph independent(int tasks) {
    List<BitSet> waitsFor = new ArrayList<>();
    for (int i = 0; i < tasks; i++) {
      waitsFor.add(new BitSet());
    }
    BitSet all = new BitSet();
    all.set(0, tasks);
    return new TaskGraph(
        waitsFor.size(), (task, earlier) -> waitsFor.get(task).get(earlier), new BitSet(), all);
  }

  /** Three tasks, the middle one split in two; each piece appends a digit to an unguarded sum. */
  private static void takeTurns(boolean waitForTurn) {
    Threads threads = new Threads();
    TaskDispatcher dispatcher = new TaskDispatcher(2, threads, 0);
    int[] digits = {0};
    SplitRun[] split = new SplitRun[1];
    split[0] =
        new SplitRun(
            batch -> {
              if (waitForTurn) {
                dispatcher.awaitTurn(1, split[0]);
              }
              digits[0] = digits[0] * 10 + 2 + batch;
            });
    dispatcher.run(
        new GraphRun(
            independent(3),
            task -> {
              if (task == 1) {
                dispatcher.split(split[0], 1, 2);
                return;
              }
              if (waitForTurn) {
                dispatcher.awaitTurn(task, null);
              }
              digits[0] = digits[0] * 10 + (task == 0 ? 1 : 4);
            }));
    int seen = digits[0];
    threads.join();
    if (seen != 1234) {
      throw new IllegalStateException("out of turn: " + seen);
    }
  }

  @Test
  void tasksAndBatchesTakeTheirTurnsInOrderInEveryInterleaving() {
    Lincheck.runConcurrentTest(INTERLEAVINGS, () -> takeTurns(true));
  }

  @Test
  void theCheckerFindsTheRaceWhenNobodyWaits() {
    assertThatThrownBy(() -> Lincheck.runConcurrentTest(INTERLEAVINGS, () -> takeTurns(false)))
        .hasMessageContaining("out of turn");
  }

  @Test
  void theEarliestFailureReachesTheCallerAfterEveryStartedTaskHasStopped() {
    Lincheck.runConcurrentTest(
        INTERLEAVINGS,
        () -> {
          Threads threads = new Threads();
          TaskDispatcher dispatcher = new TaskDispatcher(2, threads, 0);
          int[] progress = new int[3];
          String caught = "nothing";
          try {
            dispatcher.run(
                new GraphRun(
                    independent(3),
                    task -> {
                      progress[task]++;
                      progress[task]++;
                      if (task > 0) {
                        throw new IllegalArgumentException(task == 1 ? "first" : "second");
                      }
                    }));
          } catch (IllegalArgumentException e) {
            caught = e.getMessage();
          }
          boolean stopped = progress[0] == 2 && progress[1] == 2 && progress[2] != 1;
          threads.join();
          if (!stopped || !"first".equals(caught)) {
            throw new IllegalStateException("caught " + caught + ", stopped " + stopped);
          }
        });
  }
}
