package dev.weft.internal.change;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.EntityBuilder;
import dev.weft.WeftException;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.ThreadClaim;
import dev.weft.internal.rules.ChangeValidator;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Spawns batches, filling one column at a time. */
public final class BatchSpawner implements EntityBuilder {
  private record Each(IntFunction<?> value) {}

  private final Store store;
  private final Guard guard;
  private final RuleRegistry rules;
  private final Bundles bundles;
  private final Spawner spawner;
  private final ChangeSet change = new ChangeSet();
  private final SharingCheck sharingCheck;

  /** How many of the values have been given to some entity. */
  private int valuesUsed;

  public BatchSpawner(
      Store store,
      Guard guard,
      RuleRegistry rules,
      Bundles bundles,
      Spawner spawner,
      SharingCheck sharingCheck) {
    this.store = store;
    this.guard = guard;
    this.rules = rules;
    this.bundles = bundles;
    this.spawner = spawner;
    this.sharingCheck = sharingCheck;
  }

  @Override
  public EntityBuilder insert(Object component) {
    bundles.insert(component, change);
    return this;
  }

  @Override
  public <T> EntityBuilder insert(Class<T> type, T component) {
    ComponentType<T> resolved = store.types.use(given(type, "type"));
    change.insert(resolved, resolved.checked(component));
    return this;
  }

  @Override
  public <T> EntityBuilder insertEach(Class<T> type, IntFunction<? extends T> component) {
    given(type, "type");
    given(component, "component");
    change.insert(store.types.use(type), new Each(component));
    return this;
  }

  @Override
  public Entity spawn() {
    return spawn(1).get(0);
  }

  @Override
  @SuppressWarnings("try") // The claim is only held.
  public List<Entity> spawn(int count) {
    try (ThreadClaim unused = guard.claim()) {
      guard.structure("spawn");
      if (count < 0) {
        throw new WeftException(
            "bad-count", "Cannot spawn " + count + " entities.", "Give a count of 0 or more.");
      }
      store.entities.expect(count);
      SpawnPlan plan = new SpawnPlan(store, rules, change.types(), true);
      plan.reserve(count);
      fill(plan, count);
      long[] handles = store.appendAll(plan.table, count);
      checkSharing(count);
      for (SparseSet set : plan.sets) {
        for (long entity : handles) {
          store.appendSparse(set, entity);
        }
      }
      if (plan.hasHooks) {
        Object[] row = new Object[plan.types.length];
        for (int i = 0; i < count; i++) {
          spawner.track(plan, plan.read(i - count, row), 0, handles[i]);
        }
        for (int i = 0; i < count; i++) {
          spawner.announce(plan, plan.read(i - count, row), 0, handles[i]);
        }
      }
      guard.settle();
      return Handles.list(handles);
    }
  }

  private void checkSharing(int count) {
    for (int i = 0; i < (count > 1 ? change.size() : count * valuesUsed); i++) {
      if (!(change.values[i] instanceof Each)) {
        sharingCheck.shared(change.type(i), Objects.requireNonNull(change.values[i]));
      }
    }
    valuesUsed = count > 0 ? change.size() : valuesUsed;
  }

  // Users' functions run here, before anything counts, and must not change the structure.
  private void fill(SpawnPlan plan, int count) {
    boolean filled = false;
    guard.loops++;
    try {
      for (int i = 0; i < plan.columns.length; i++) {
        if (i >= change.size()) {
          Supplier<?> required = plan.defaults.get(i - change.size());
          fill(plan.columns[i], count, at -> required.get());
        } else if (change.values[i] instanceof Each each) {
          fill(plan.columns[i], count, each.value());
        } else if (count > 0) {
          plan.columns[i].repeat(count, Objects.requireNonNull(change.values[i]));
        }
      }
      if (plan.hasHooks) {
        check(plan, count);
      }
      filled = true;
    } finally {
      guard.loops--;
      if (!filled) {
        for (Cells<?> column : plan.columns) {
          column.owner.abandon(count);
        }
        guard.settle();
      }
    }
  }

  @SuppressWarnings("unchecked")
  private static <T> void fill(Cells<T> column, int count, IntFunction<?> values) {
    column.fill(column.owner.size, count, (IntFunction<T>) values);
  }

  private void check(SpawnPlan plan, int count) {
    ChangeValidator validator = new ChangeValidator(store, rules, entity -> false);
    Object[] row = new Object[plan.types.length];
    for (int i = 0; i < count; i++) {
      plan.read(i, row);
      for (int t = 0; t < row.length; t++) {
        validator.check(Handles.NONE, plan.types[t], row[t]);
      }
    }
  }
}
