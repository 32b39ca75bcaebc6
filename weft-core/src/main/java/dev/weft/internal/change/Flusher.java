package dev.weft.internal.change;

import dev.weft.Commands;
import dev.weft.Deadline;
import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.event.Events;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.ThreadClaim;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Store;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import java.util.function.Supplier;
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

  private final Store store;
  private final Guard guard;
  private final Observers observers;
  private final Spawner spawner;
  private final Editor editor;
  private final Despawner despawner;
  private final Discarder discarder;
  private final Events events;
  private final DeadlineScheduler deadlineScheduler;
  private final Supplier<World> world;
  private final CommandWriter.Effects effects = new Effects();
  private final Failures failures = new Failures();
  private final ArrayDeque<Runnable> afterwards = new ArrayDeque<>();
  private boolean flushing;
  private boolean settling;
  private long skipped;

  public Flusher(
      Store store,
      Guard guard,
      Observers observers,
      Spawner spawner,
      Editor editor,
      Despawner despawner,
      Discarder discarder,
      Events events,
      DeadlineScheduler deadlineScheduler,
      Supplier<World> world) {
    this.store = store;
    this.guard = guard;
    this.observers = observers;
    this.spawner = spawner;
    this.editor = editor;
    this.despawner = despawner;
    this.discarder = discarder;
    this.events = events;
    this.deadlineScheduler = deadlineScheduler;
    this.world = world;
    commands = new WorldCommands(store.entities, guard, queue, false);
    guard.settleWith(this::settle);
  }

  /** How many commands have been skipped because their entity had died. */
  public long skipped() {
    return skipped;
  }

  /** Whether commands are being applied. */
  public boolean isBusy() {
    return flushing || settling;
  }

  /**
   * Applies the world's own commands, then these queues in order, then whatever those queued.
   * Inside a flush it does nothing.
   */
  @SuppressWarnings("try") // The claim is only held.
  public void flush(CommandQueue... queues) {
    try (ThreadClaim unused = guard.claim()) {
      applyAll(queues);
    }
  }

  private void applyAll(CommandQueue[] queues) {
    guard.structure("apply commands");
    if (!flushing) {
      flushing = true;
      try {
        drain(queue, queues, failures);
      } finally {
        flushing = false;
      }
      releaseDiscarded(failures);
      if (guard.unsettled) {
        // A dropped value asks for settling after its command has had that.
        failures.attempt(guard::settle);
      }
      runAfterwards(failures);
      failures.throwIfAny();
    }
  }

  /** Does the work of {@link Guard#settle}. */
  private void settle() {
    if (settling || guard.observers != 0) {
      return;
    }
    if (guard.isIdle() && observers.queue.isEmpty() && afterwards.isEmpty()) {
      guard.unsettled = false;
      releaseDiscarded(observers.failures);
    } else if (guard.isIdle()) {
      settling = true;
      try {
        drain(observers.queue, NO_QUEUES, observers.failures);
      } finally {
        settling = false;
        guard.unsettled = false;
      }
      releaseDiscarded(observers.failures);
      runAfterwards(observers.failures);
    }
    observers.failures.throwIfAny();
  }

  // It waits for a flush's end, since a later command may put a value on another entity.
  private void releaseDiscarded(Failures thrown) {
    if (discarder.isNeeded() && !isBusy()) {
      discarder.release(queue, thrown);
    }
  }

  /** Drops a queue's commands. The handles that its spawns gave out are dead for good. */
  public void drop(CommandQueue dropped) {
    discarder.dropping(dropped);
    dropped.discard(store.entities);
  }

  /** Puts an action off until the commands that are being applied have all been applied. */
  public void afterwards(Runnable action) {
    afterwards.add(action);
  }

  private void runAfterwards(Failures thrown) {
    while (!afterwards.isEmpty() && !isBusy()) {
      thrown.attempt(afterwards.remove());
    }
  }

  private void drain(CommandQueue first, CommandQueue[] others, Failures thrown) {
    long pending = pending(first, others);
    long allowed = pending + FOLLOW_UP_LIMIT;
    for (; pending > 0; pending = pending(first, others)) {
      if (pending > allowed) {
        abandon(first, others, thrown);
        return;
      }
      allowed -= apply(first, thrown);
      for (CommandQueue other : others) {
        allowed -= apply(other, thrown);
      }
    }
  }

  private static long pending(CommandQueue first, CommandQueue[] others) {
    long total = first.size();
    for (CommandQueue other : others) {
      total += other.size();
    }
    return total;
  }

  private void abandon(CommandQueue first, CommandQueue[] others, Failures thrown) {
    drop(first);
    for (CommandQueue other : others) {
      drop(other);
    }
    thrown.add(
        new WeftException(
            "command-loop",
            String.format(
                "Commands went on to queue more than %s others; the rest were dropped.",
                FOLLOW_UP_LIMIT),
            "Look for a command or an observer that causes itself, or spread the work over frames."));
  }

  /**
   * Applies the commands that are there now; those that they add wait for the next round. That
   * takes three passes, each short enough for its cache misses to overlap: fetch the targets'
   * slots, settle the rows, and copy the values that moved. Anything that may read values finishes
   * the moves first.
   */
  private int apply(CommandQueue source, Failures thrown) {
    int count = source.size();
    int operand = 0;
    boolean discards = discarder.isNeeded();
    if (discards) {
      discarder.emptying(source);
    }
    for (int command = 0; command < count; command++) {
      if (command % BATCH == 0) {
        source.touchSlots(store.entities, command, Math.min(count, command + BATCH));
      }
      try {
        if (discards) {
          discarder.offer(source, command, operand);
        }
        apply(source, command, operand);
      } catch (Throwable failure) {
        thrown.add(failure);
      }
      if (discards) {
        discarder.dropOffers();
      }
      operand += source.operandsOf(command);
    }
    if (count > 0) {
      store.finishMoves();
      source.dropFirst(count, operand);
    }
    return count;
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // The writer checked each operand.
  private void apply(CommandQueue source, int command, int at) {
    CommandQueue.Op op = source.op(command);
    long entity = source.entity(command);
    Object[] operands = source.operands.array();
    boolean targeted = !op.reserves() && (!op.runsCode() || entity != Handles.NONE);
    if (targeted && !store.entities.isAlive(entity)) {
      skipped++;
      return;
    }
    if (op.reserves() || op.runsCode()) {
      store.finishMoves();
    }
    switch (op) {
      case SPAWN -> spawn(operands, at, source.operandsOf(command), entity);
      case DESPAWN -> despawner.despawn(entity, true);
      case INSERT -> editor.insert(entity, operands[at], true);
      case INSERT_AS -> editor.insert(entity, (Class<?>) operands[at], operands[at + 1], true);
      case INSERT_IF_ABSENT -> editor.insertIfAbsent(entity, operands[at], true);
      case TRY_INSERT -> editor.tryInsert(entity, operands[at]);
      case LINK -> link(entity, (Entity) operands[at], operands[at + 1]);
      case REMOVE -> editor.remove(entity, (Class<?>) operands[at], true);
      case SCHEDULE -> deadlineScheduler.enter(entity, (DeadlineScheduler.Request) operands[at]);
      case EFFECT -> ((Consumer<CommandWriter.Effects>) operands[at]).accept(effects);
      case RUN -> ((Consumer<World>) operands[at]).accept(world.get());
    }
  }

  private void link(long source, Entity target, Object value) {
    if (!editor.link(source, target.toLong(), value)) {
      skipped++;
    }
  }

  private void spawn(@Nullable Object[] operands, int at, int count, long reserved) {
    long before = store.structure.value;
    try {
      spawner.spawn(operands, at, count, reserved, true);
    } finally {
      if (reserved != Handles.NONE && store.structure.value == before) {
        store.entities.release(reserved);
      }
    }
  }

  private final class Effects implements CommandWriter.Effects {
    @Override
    public void trigger(@Nullable Entity target, Object event, boolean bubbles) {
      observers.trigger(target, event, bubbles);
    }

    @Override
    public void send(Object event) {
      events.channelOf(event).send(event);
    }

    @Override
    public void cancel(Deadline deadline) {
      deadlineScheduler.cancel(deadline);
    }

    @Override
    public void unlink(Entity source, Entity target, Class<?> type) {
      editor.unlink(source.toLong(), target.toLong(), type);
    }
  }
}
