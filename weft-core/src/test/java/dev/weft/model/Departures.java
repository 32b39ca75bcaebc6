package dev.weft.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values that have left a model during one operation, for the kinds with a discard action. */
final class Departures {
  private record Value(Kind kind, Object value) {}

  private final List<Value> left = new ArrayList<>();

  /** What the running command has brought and not yet stored. */
  private final List<Value> unstored = new ArrayList<>();

  private static List<Value> values(Map<Kind, Object> components) {
    List<Value> values = new ArrayList<>();
    components.forEach(
        (kind, value) -> {
          if (kind.discards && value != null) {
            values.add(new Value(kind, value));
          }
        });
    return values;
  }

  /** Notes that an entity's value has given way to another, or to none. */
  void replaced(Kind kind, @Nullable Object old, @Nullable Object value) {
    if (kind.discards) {
      unstored.remove(new Value(kind, value));
      if (old != null && !old.equals(value)) {
        left.add(new Value(kind, old));
      }
    }
  }

  void apply(Model.Command command) {
    unstored.addAll(values(command.brought()));
    command.action().run();
    left.addAll(unstored);
    unstored.clear();
  }

  void drop(Model.Command command) {
    left.addAll(values(command.brought()));
  }

  /** Notes that a restore has put a command back in the queue, with values that had left. */
  void requeue(Model.Command command) {
    for (Value value : values(command.brought())) {
      if (value.value() instanceof Body) {
        left.removeIf(value::equals);
      } else {
        left.remove(value);
      }
    }
  }

  /** Notes all that one model has and the one that replaces it lacks. */
  void restored(Model before, Model after) {
    before.entities.forEach(
        (entity, cells) -> {
          boolean stays = before.identities.get(entity).equals(after.identities.get(entity));
          cells.forEach(
              (kind, cell) ->
                  replaced(kind, cell.value(), stays ? after.value(entity, kind) : null));
        });
  }

  /** Returns the values that are due for release, and forgets them. A body leaves only once. */
  List<Object> take(Model model, List<Model.Command> queued) {
    List<Object> due = new ArrayList<>();
    for (Value gone : left) {
      Object value = gone.value();
      if (!(value instanceof Body)
          || (!due.contains(value)
              && model.holders(gone.kind(), value::equals).isEmpty()
              && queued.stream().noneMatch(command -> values(command.brought()).contains(gone)))) {
        due.add(value);
      }
    }
    left.clear();
    return due;
  }
}
