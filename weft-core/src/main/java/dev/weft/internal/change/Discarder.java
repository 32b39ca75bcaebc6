package dev.weft.internal.change;

import dev.weft.internal.base.Failures;
import dev.weft.internal.query.Guard;
import dev.weft.internal.rules.Discards;
import dev.weft.internal.rules.RuleRegistry;
import java.util.Objects;

/**
 * Follows the values that commands bring to each type's {@link Discards}, and releases what left.
 */
public record Discarder(Guard guard, RuleRegistry rules, Bundles bundles) {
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
      offerAll(queue);
      dropOffers();
    }
  }

  /** Call it for commands that a restore has put back. They may share values with dropped ones. */
  public void keeping(CommandQueue queue) {
    if (isNeeded()) {
      offerAll(queue);
      rules.discards().forEach(Discards::keepOffers);
    }
  }

  private void offerAll(CommandQueue queue) {
    for (int command = 0, first = 0; command < queue.size(); command++) {
      offer(queue, command, first);
      first += queue.operandsOf(command);
    }
  }

  /** Runs the actions, under the rules for observers. */
  void release(Failures failures) {
    guard.observers++;
    try {
      rules.discards().forEach(discards -> discards.release(failures));
    } finally {
      guard.observers--;
    }
  }
}
