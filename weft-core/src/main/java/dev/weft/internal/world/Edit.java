package dev.weft.internal.world;

import static dev.weft.internal.base.Arguments.given;

import dev.weft.EntityEdit;

/** Collects a change to one entity. */
public final class Edit implements EntityEdit {
  private final Kernel kernel;
  private final long entity;
  private final Change change = new Change();

  public Edit(Kernel kernel, long entity) {
    this.kernel = kernel;
    this.entity = entity;
  }

  @Override
  public EntityEdit insert(Object component) {
    change.insert(kernel, component);
    return this;
  }

  @Override
  public <T> EntityEdit insert(Class<T> type, T component) {
    change.insert(kernel, type, component);
    return this;
  }

  @Override
  public EntityEdit remove(Class<?> type) {
    given(type, "type");
    change.put(kernel.store.types.of(type), null);
    return this;
  }

  @Override
  public void apply() {
    kernel.editor.apply(entity, change.copy(), false);
    kernel.flusher.settle();
  }
}
