package dev.weft.internal.binding;

import dev.weft.internal.change.CommandQueue;
import dev.weft.internal.change.CommandWriter;
import org.jspecify.annotations.Nullable;

/**
 * Commands for code that a library calls back: those of the running system, or else the world's.
 */
public final class CallbackCommands extends CommandWriter {
  private final WorldPort port;

  public CallbackCommands(WorldPort port) {
    super(port.scope.store.entities);
    this.port = port;
  }

  private @Nullable SystemOutput running() {
    return port.guard.inSystem && port.guard.observers == 0 ? port.currentSystem.output() : null;
  }

  @Override
  protected CommandQueue queue() {
    SystemOutput output = running();
    if (output != null) {
      return output.callbackQueue();
    }
    if (port.guard.observers == 0) {
      port.guard.owner("queue a command");
    }
    return port.queue;
  }

  @Override
  protected void awaitTurn() {
    SystemOutput output = running();
    if (output != null) {
      output.splitter.awaitTurn();
    }
  }
}
