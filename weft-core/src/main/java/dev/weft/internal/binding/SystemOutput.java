package dev.weft.internal.binding;

import dev.weft.Commands;
import dev.weft.EventWriter;
import dev.weft.WeftException;
import dev.weft.internal.change.CommandQueue;
import dev.weft.internal.change.CommandWriter;
import dev.weft.internal.event.Channel;
import dev.weft.internal.event.Outbox;
import dev.weft.internal.query.Scope;
import dev.weft.internal.spi.Unmodifiable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands and events of one system, buffered by batch while one of its loops is shared. */
public final class SystemOutput {
  public final LoopSplitter splitter;

  private final WorldPort port;
  private final Scope scope;
  private CommandQueue queue = new CommandQueue();
  private CommandQueue[] batchQueues = {};
  private Outbox<?>[] outboxes = {};
  private @Nullable Commands commands;
  private boolean dropped;

  SystemOutput(Scope scope, int number, WorldPort port, ThreadBudget threadBudget) {
    this.port = port;
    this.scope = scope;
    splitter = new LoopSplitter(scope, number, threadBudget, port, this);
  }

  /**
   * Makes its commands the world's, so that they keep their order among those and apply with them.
   */
  void useWorldQueue() {
    queue = port.queue;
  }

  Commands commands() {
    if (commands == null) {
      commands = new Writer();
    }
    return commands;
  }

  public boolean hasCommands() {
    return commands != null;
  }

  private CommandQueue currentQueue() {
    int batch = splitter.batch();
    return batch == LoopSplitter.NO_BATCH ? queue : batchQueues[batch];
  }

  /** The queue for a callback's command. Systems that may queue are ordered, so it must be one. */
  CommandQueue callbackQueue() {
    if (!hasCommands()) {
      throw new WeftException(
          "world-write",
          "A callback queued a command during "
              + scope.subject()
              + ", which has not taken Commands.",
          "Give that system a Commands parameter, even if it has no other use for it.");
    }
    return currentQueue();
  }

  public void addQueueTo(List<CommandQueue> queues) {
    if (hasCommands() && !queue.equals(port.queue)) {
      queues.add(queue);
    }
  }

  /** Two writers of one channel share a buffer, so that events keep the order sent. */
  @SuppressWarnings("unchecked") // The channel accepts the types of both.
  <E> EventWriter<E> writer(Class<E> type) {
    int at = channels().indexOf(port.events.channelFor(type));
    if (at < 0) {
      at = outboxes.length;
      outboxes = Arrays.copyOf(outboxes, at + 1);
      outboxes[at] = port.events.outbox(type);
    }
    Outbox<E> outbox = (Outbox<E>) outboxes[at];
    return event -> {
      int batch = splitter.batch();
      (batch == LoopSplitter.NO_BATCH ? outbox : outbox.chunk(batch)).send(event);
    };
  }

  List<Channel<?>> channels() {
    return Arrays.stream(outboxes).<Channel<?>>map(Outbox::channel).collect(Unmodifiable.list());
  }

  void openBatches(int count) {
    if (hasCommands() && batchQueues.length < count) {
      int known = batchQueues.length;
      batchQueues = Arrays.copyOf(batchQueues, count);
      for (int i = known; i < count; i++) {
        batchQueues[i] = new CommandQueue();
      }
    }
    for (Outbox<?> outbox : outboxes) {
      outbox.ensureChunks(count);
    }
  }

  void mergeBatches(int count) {
    for (int i = 0; hasCommands() && i < count; i++) {
      queue.append(batchQueues[i]);
    }
    for (Outbox<?> outbox : outboxes) {
      outbox.mergeChunks();
    }
  }

  public void publish() {
    for (Outbox<?> outbox : outboxes) {
      outbox.publish();
    }
  }

  /** Drops the events now, and the commands at {@link #releaseDropped}. Any thread may call it. */
  public void drop() {
    dropped = true;
    for (Outbox<?> outbox : outboxes) {
      outbox.discard();
    }
  }

  /** Frees the handles of dropped spawns, which only the calling thread may do. */
  public void releaseDropped() {
    if (dropped) {
      dropped = false;
      port.drop(queue);
    }
  }

  private final class Writer extends CommandWriter {
    Writer() {
      super(port.scope.store.entities);
    }

    @Override
    protected CommandQueue queue() {
      return currentQueue();
    }

    @Override
    protected void awaitTurn() {
      splitter.awaitTurn();
    }
  }
}
