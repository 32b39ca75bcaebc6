package dev.weft.internal.change;

import dev.weft.internal.query.Guard;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Edge;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;

/** Removes one component, for the editor and for the policies of relationships. */
public record Remover(Store store, Guard guard, RuleRegistry rules, Observers observers) {

  /**
   * Removes a type with hooks, if the entity has it, and runs observers. The caller then settles.
   */
  boolean removeWithRules(long entity, ComponentType<?> type) {
    if (!store.has(entity, type)) {
      return false;
    }
    guard.structure("remove", type, entity);
    store.finishMoves();
    observers.removing(entity, type);
    removePlain(entity, type, false);
    rules.of(type).track(entity, null);
    return true;
  }

  /** Removes a type, if the entity has it, with no observer and no tracking. */
  boolean removePlain(long entity, ComponentType<?> type, boolean later) {
    long now = store.ticks.now();
    SparseSet set = type.sparse;
    if (set != null) {
      int row = set.rowOfAny(entity);
      if (row < 0) {
        return false;
      }
      guard.structure("remove", type, entity);
      type.removals.add(entity, now);
      store.removeSparse(set, entity, row);
    } else {
      int table = store.entities.table(entity);
      if (type.column(table) == null) { // A dead entity has table 0, which has no columns.
        return false;
      }
      guard.structure("remove", type, entity);
      Edge edge = store.tables.toggle(table, type);
      store.prepareMove(edge, later);
      type.removals.add(entity, now);
      store.move(entity, edge, later);
    }
    return true;
  }
}
