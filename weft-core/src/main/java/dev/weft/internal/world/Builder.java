package dev.weft.internal.world;

import static dev.weft.internal.base.Arguments.given;

import dev.weft.Entity;
import dev.weft.EntityBuilder;
import dev.weft.WeftException;
import dev.weft.internal.base.Handles;
import dev.weft.internal.query.ThreadClaim;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.SparseSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Spawns batches, filling one column at a time. */
public final class Builder implements EntityBuilder {
  private record Each(IntFunction<?> value) {}

  private final Kernel kernel;
  private final ChangeSet change;

  public Builder(Kernel kernel) {
    this.kernel = kernel;
    change = new ChangeSet(kernel);
  }

  @Override
  public EntityBuilder insert(Object component) {
    change.insert(component);
    return this;
  }

  @Override
  public <T> EntityBuilder insert(Class<T> type, T component) {
    change.insert(type, component);
    return this;
  }

  @Override
  public <T> EntityBuilder insertEach(Class<T> type, IntFunction<? extends T> component) {
    given(type, "type");
    given(component, "component");
    change.insert(kernel.store.types.use(type), new Each(component));
    return this;
  }

  @Override
  public Entity spawn() {
    return spawn(1).get(0);
  }

  @Override
  @SuppressWarnings("try") // The claim is only held.
  public List<Entity> spawn(int count) {
    try (ThreadClaim unused = kernel.guard.claim()) {
      return spawnAll(count);
    }
  }

  private List<Entity> spawnAll(int count) {
    kernel.guard.structure("spawn");
    if (count < 0) {
      throw new WeftException(
          "bad-count", "Cannot spawn " + count + " entities.", "Give a count of 0 or more.");
    }
    kernel.store.entities.expect(count);
    SpawnPlan plan = new SpawnPlan(kernel, change.types(), true);
    plan.reserve(count);
    fill(plan, count);
    long[] handles = kernel.store.appendAll(plan.table, count);
    for (SparseSet set : plan.sets) {
      for (long entity : handles) {
        kernel.store.appendSparse(set, entity);
      }
    }
    if (plan.hooked) {
      Object[] row = new Object[plan.types.length];
      for (int i = 0; i < count; i++) {
        kernel.spawner.track(plan, plan.read(i - count, row), 0, handles[i]);
      }
      for (int i = 0; i < count; i++) {
        kernel.spawner.announce(plan, plan.read(i - count, row), 0, handles[i]);
      }
    }
    kernel.flusher.settle();
    return Handles.list(handles);
  }

  // Users' functions run here, before anything counts, and must not change the structure.
  private void fill(SpawnPlan plan, int count) {
    boolean filled = false;
    kernel.guard.loops++;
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
      if (plan.hooked) {
        check(plan, count);
      }
      filled = true;
    } finally {
      kernel.guard.loops--;
      if (!filled) {
        for (Cells<?> column : plan.columns) {
          column.owner.abandon(count);
        }
        kernel.flusher.settle();
      }
    }
  }

  @SuppressWarnings("unchecked")
  private static <T> void fill(Cells<T> column, int count, IntFunction<?> values) {
    column.fill(column.owner.size, count, (IntFunction<T>) values);
  }

  private void check(SpawnPlan plan, int count) {
    Set<Object> claimed = new HashSet<>();
    Object[] row = new Object[plan.types.length];
    for (int i = 0; i < count; i++) {
      kernel.spawner.check(plan, plan.read(i, row), 0, Handles.NONE, false);
      for (int t = 0; t < row.length; t++) {
        if (plan.types[t].wholeOnly) {
          kernel.rules.of(plan.types[t]).claim(row[t], claimed);
        }
      }
    }
  }
}
