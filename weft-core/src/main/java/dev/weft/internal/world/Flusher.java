package dev.weft.internal.world;

import dev.weft.Commands;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.base.Failures;
import dev.weft.internal.base.Handles;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.ThreadClaim;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Applies commands: the world's and the systems' when asked, and the observers' as soon as it may.
 */
public final class Flusher {
  /** How many commands may be queued by the commands of one flush, and by those, and so on. */
  public static final int FOLLOW_UP_LIMIT = 5_000_000;

  private static final CommandQueue[] NO_QUEUES = {};

  /** How many commands have their targets' slots brought into the cache at a time. */
  private static final int BATCH = 128;

  /** The world's own queue. */
  public final CommandQueue queue = new CommandQueue();

  public final Commands commands;
  public long skipped;

  final Commands observerCommands;
  final Failures observerFailures = new Failures();

  private final Kernel kernel;
  private final CommandQueue observerQueue = new CommandQueue();
  private final Failures failures = new Failures();
  private final ArrayDeque<Runnable> afterwards = new ArrayDeque<>();
  private boolean flushing;
  private boolean settling;

  Flusher(Kernel kernel) {
    this.kernel = kernel;
    commands = new Direct(kernel, queue, false);
    observerCommands = new Direct(kernel, observerQueue, true);
    kernel.guard.settle = this::settle;
  }

  /** Whether commands are being applied. */
  public boolean isBusy() {
    return flushing || settling;
  }

  /** Applies the world's queue and the first {@code count} of these. Inside a flush it waits. */
  @SuppressWarnings("try") // The claim is only held.
  public void flush(CommandQueue[] queues, int count) {
    try (ThreadClaim unused = kernel.guard.claim()) {
      applyAll(queues, count);
    }
  }

  private void applyAll(CommandQueue[] queues, int count) {
    kernel.guard.structure("apply commands");
    if (!flushing) {
      flushing = true;
      try {
        drain(queue, queues, count, failures);
      } finally {
        flushing = false;
      }
      runAfterwards(failures);
      failures.throwIfAny();
    }
  }

  /**
   * Ends a change that may have run observers: applies their commands unless a loop or a system is
   * in the way, and throws what they threw. Call it also when such a system has ended.
   */
  public void settle() {
    Guard guard = kernel.guard;
    if (!guard.unsettled || settling || guard.observers != 0) {
      return;
    }
    if (guard.isIdle() && observerQueue.isEmpty() && afterwards.isEmpty()) {
      guard.unsettled = false;
    } else if (guard.isIdle()) {
      settling = true;
      try {
        drain(observerQueue, NO_QUEUES, 0, observerFailures);
      } finally {
        settling = false;
        guard.unsettled = false;
      }
      runAfterwards(observerFailures);
    }
    observerFailures.throwIfAny();
  }

  /** Puts an action off until the commands that are being applied have all been applied. */
  public void afterwards(Runnable action) {
    afterwards.add(action);
  }

  private void runAfterwards(Failures thrown) {
    while (!afterwards.isEmpty() && !isBusy()) {
      try {
        afterwards.remove().run();
      } catch (Throwable failure) {
        thrown.add(failure);
      }
    }
  }

  private void drain(CommandQueue first, CommandQueue[] others, int count, Failures thrown) {
    long pending = pending(first, others, count);
    long allowed = pending + FOLLOW_UP_LIMIT;
    for (; pending > 0; pending = pending(first, others, count)) {
      if (pending > allowed) {
        abandon(first, others, count, thrown);
        return;
      }
      allowed -= apply(first, thrown);
      for (int i = 0; i < count; i++) {
        allowed -= apply(others[i], thrown);
      }
    }
  }

  private static long pending(CommandQueue first, CommandQueue[] others, int count) {
    long total = first.size();
    for (int i = 0; i < count; i++) {
      total += others[i].size();
    }
    return total;
  }

  private void abandon(CommandQueue first, CommandQueue[] others, int count, Failures thrown) {
    first.discard(kernel.store.entities);
    for (int i = 0; i < count; i++) {
      others[i].discard(kernel.store.entities);
    }
    thrown.add(
        new WeftException(
            "command-loop",
            "Commands went on to queue more than "
                + FOLLOW_UP_LIMIT
                + " others; the rest were dropped.",
            "Look for a command or an observer that causes itself, or spread the work over frames."));
  }

  // Applies the commands that are there now; those that they add wait for the next round. That
  // takes
  // three passes, each short enough for its cache misses to overlap: fetch the targets' slots,
  // settle
  // the rows, and copy the values that moved. Anything that may read values finishes the moves
  // first.
  private int apply(CommandQueue source, Failures thrown) {
    int count = source.size();
    int operand = 0;
    for (int command = 0; command < count; command++) {
      if (command % BATCH == 0) {
        source.touchSlots(kernel.store.entities, command, Math.min(count, command + BATCH));
      }
      try {
        apply(source, command, operand);
      } catch (Throwable failure) {
        thrown.add(failure);
      }
      operand += source.operandsOf(command);
    }
    if (count > 0) {
      kernel.store.finishMoves();
      source.dropFirst(count, operand);
    }
    return count;
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // The writer checked each operand.
  private void apply(CommandQueue source, int command, int at) {
    CommandQueue.Op op = source.op(command);
    long entity = source.entity(command);
    Object[] operands = source.operands.array();
    boolean targeted = !op.reserves() && (op != CommandQueue.Op.RUN || entity != Handles.NONE);
    if (targeted && !kernel.store.entities.isAlive(entity)) {
      skipped++;
      return;
    }
    if (op.reserves() || op == CommandQueue.Op.RUN) {
      kernel.store.finishMoves();
    }
    switch (op) {
      case SPAWN -> spawn(operands, at, source.operandsOf(command), entity);
      case DESPAWN -> kernel.despawner.despawn(entity, true);
      case INSERT -> kernel.editor.insert(entity, operands[at], true);
      case INSERT_AS ->
          kernel.editor.insert(entity, (Class<?>) operands[at], operands[at + 1], true);
      case INSERT_IF_ABSENT -> kernel.editor.insertIfAbsent(entity, operands[at], true);
      case REMOVE -> kernel.editor.remove(entity, (Class<?>) operands[at], true);
      case SCHEDULE -> kernel.timetable.enter(entity, (Timetable.Request) operands[at]);
      case RUN -> ((Consumer<World>) operands[at]).accept(kernel.world());
    }
  }

  private void spawn(@Nullable Object[] operands, int at, int count, long reserved) {
    long before = kernel.store.structure.value;
    try {
      kernel.spawner.spawn(operands, at, count, reserved, true);
    } finally {
      if (reserved != Handles.NONE && kernel.store.structure.value == before) {
        kernel.store.entities.release(reserved);
      }
    }
  }

  private static final class Direct extends CommandWriter {
    private final Guard guard;
    private final CommandQueue target;
    private final boolean forObservers;

    Direct(Kernel kernel, CommandQueue target, boolean forObservers) {
      super(kernel);
      guard = kernel.guard;
      this.target = target;
      this.forObservers = forObservers;
    }

    @Override
    protected CommandQueue queue() {
      if (guard.observers == 0) {
        guard.owner("queue a command");
      }
      guard.unsettled |= forObservers;
      return target;
    }
  }
}
