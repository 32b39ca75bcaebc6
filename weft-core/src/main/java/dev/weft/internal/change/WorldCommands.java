package dev.weft.internal.change;

import dev.weft.internal.query.Guard;
import dev.weft.internal.storage.Entities;

/** The commands that belong to no system: those of the world's owner, or those of its observers. */
final class WorldCommands extends CommandWriter {
  private final Guard guard;
  private final CommandQueue target;
  private final boolean forObservers;

  WorldCommands(Entities entities, Guard guard, CommandQueue target, boolean forObservers) {
    super(entities);
    this.guard = guard;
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
