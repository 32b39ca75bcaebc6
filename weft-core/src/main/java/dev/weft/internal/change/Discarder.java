package dev.weft.internal.change;

import dev.weft.internal.query.Guard;
import dev.weft.internal.rules.Discards;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.spi.Failures;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Follows the values that commands bring to each type's {@link Discards}, and releases what left.
 */
public final class Discarder {
  private record Position(int command, int operand) {}

  private static final Position START = new Position(0, 0);

  /** Gives the queues of an app's systems. */
  public Supplier<List<CommandQueue>> systemQueues = List::of;

  private final Guard guard;
  private final RuleRegistry rules;
  private final Bundles bundles;

  /** How far each queue has been searched for waiting values. Until it applies, it only grows. */
  private final Map<CommandQueue, Position> searched = new HashMap<>();

  public Discarder(Guard guard, RuleRegistry rules, Bundles bundles) {
    this.guard = guard;
    this.rules = rules;
    this.bundles = bundles;
  }

  /** Whether any type has an action for its discarded values. */
  boolean isNeeded() {
    return !rules.discards().isEmpty();
  }

  /** Notes the components of one command, whose operands begin at {@code first}. */
  void offer(CommandQueue queue, int command, int first) {
    if (!queue.op(command).bringsComponents()) {
      return;
    }
    ChangeSet parts = new ChangeSet();
    for (int at = first; at < first + queue.operandsOf(command); at++) {
      Object operand = queue.operands.array()[at];
      // A faulty bundle is reported when its command applies.
      new Failures().attempt(() -> bundles.flatten(operand, parts));
    }
    for (int at = 0; at < parts.size(); at++) {
      for (Discards<?> discards : rules.discards()) {
        discards.offer(Objects.requireNonNull(parts.values[at]));
      }
    }
  }

  /** Ends a command: what it brought and did not store has left. */
  void dropOffers() {
    rules.discards().forEach(Discards::dropOffers);
  }

  /** Call it for a queue whose commands will never apply. */
  public void dropping(CommandQueue queue) {
    if (isNeeded()) {
      emptying(queue);
      offerFrom(queue, START);
      dropOffers();
    }
  }

  /** Call it for commands that a restore has put back. They may share values with dropped ones. */
  public void keeping(CommandQueue queue) {
    if (isNeeded()) {
      offerFrom(queue, START);
      rules.discards().forEach(Discards::keepOffers);
    }
  }

  /** Call it before a queue's commands are taken out of it. */
  void emptying(CommandQueue queue) {
    if (searched.containsKey(queue)) {
      searched.clear();
      rules.discards().forEach(Discards::forgetWaiting);
    }
  }

  private Position offerFrom(CommandQueue queue, Position start) {
    int first = start.operand;
    for (int command = start.command; command < queue.size(); command++) {
      offer(queue, command, first);
      first += queue.operandsOf(command);
    }
    return new Position(queue.size(), first);
  }

  private void findWaiting(CommandQueue queue) {
    if (!queue.isEmpty()) {
      searched.put(queue, offerFrom(queue, searched.getOrDefault(queue, START)));
      rules.discards().forEach(Discards::keepOffersWaiting);
    }
  }

  /** Runs the actions, under the rules for observers, but not for what a queued command brings. */
  void release(CommandQueue worldQueue, Failures failures) {
    if (rules.discards().stream().noneMatch(Discards::anyLeaving)) {
      return;
    }
    findWaiting(worldQueue);
    systemQueues.get().forEach(this::findWaiting);
    guard.observers++;
    try {
      rules.discards().forEach(discards -> discards.release(failures));
    } finally {
      guard.observers--;
    }
  }
}
