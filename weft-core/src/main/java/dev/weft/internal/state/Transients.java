package dev.weft.internal.state;

import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.TickState;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.SourceLists;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Stamps;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Ticks;
import dev.weft.internal.storage.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;

/**
 * Carries transient components across a restore: each stays on its entity if that lives on both
 * sides. The marks of those that stay are brought back to the restored tick.
 */
final class Transients {
  /** The value of a transient component that is kept in tables. */
  private record Held(long entity, ComponentType<?> type, Object value) {}

  private final Store store;
  private final TickState before;
  private final List<SparseSet> sets = new ArrayList<>();
  private final List<Held> held = new ArrayList<>();

  /** Whether a world has met a transient component type. */
  static boolean mayExist(Types types) {
    return types.all.stream().anyMatch(type -> types.isTransient(type.javaType));
  }

  /** Drops those of the entities that do not stay. */
  Transients(Store store, RuleRegistry rules, LongPredicate stays) {
    this.store = store;
    before = store.ticks.capture();
    for (ComponentType<?> type : store.types.all) {
      if (type.used && store.types.isTransient(type.javaType)) {
        if (type.sparse != null) {
          prune(rules, type, type.sparse, stays);
          sets.add(type.sparse);
        } else {
          hold(type, type.hasHooks && rules.of(type).hasChecks() ? entity -> false : stays);
        }
      }
    }
  }

  private void prune(
      RuleRegistry rules, ComponentType<?> type, SparseSet set, LongPredicate stays) {
    SourceLists links = type.links;
    for (int row = set.size - 1; row >= 0; row--) {
      long entity = set.entities[row];
      long target = links == null ? Handles.NONE : rules.target(type, set.columns[0].get(row));
      if (!stays.test(entity) || (target != Handles.NONE && !stays.test(target))) {
        store.removeSparse(set, entity, row);
        if (links != null) {
          links.unlink(Handles.index(entity));
        }
      }
    }
  }

  // A restore decides which entities have such a type, but those that keep it keep their values.
  private void hold(ComponentType<?> type, LongPredicate stays) {
    for (int table = 1; table < type.columns.length; table++) {
      Cells<?> column = type.column(table);
      for (int row = 0; column != null && row < column.owner.size; row++) {
        if (stays.test(column.owner.entities[row])) {
          held.add(new Held(column.owner.entities[row], type, column.get(row)));
        }
      }
    }
  }

  /** Call it once the rows and the ticks have been restored. */
  void putBack() {
    for (Held one : held) {
      int table = store.entities.table(one.entity());
      Cells<?> column = table == 0 ? null : one.type().column(table);
      if (column != null) {
        column.store(store.entities.row(one.entity()), one.value());
      }
    }
    Ticks ticks = store.ticks;
    boolean renumbered = ticks.capture().offset() != before.offset();
    for (SparseSet set : sets) {
      // A row is never added or born later than it was last changed, so one test covers all three.
      if (renumbered || set.columns[0].changed.anyAbove(ticks.stamp())) {
        for (Stamps stamps : set.stamps) {
          stamps.restamp(stamp -> ticks.stampOf(Math.min(before.tickOf(stamp), ticks.now())));
        }
      }
    }
  }
}
