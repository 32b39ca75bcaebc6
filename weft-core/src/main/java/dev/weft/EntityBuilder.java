package dev.weft;

import java.util.List;
import java.util.function.IntFunction;

/**
 * Collects components, and spawns one entity or many from them, any number of times. Entities share
 * the objects given, so give mutable ones with {@link #insertEach}. For the thread that owns the
 * world.
 */
public interface EntityBuilder {
  /** Adds a component or a bundle. */
  EntityBuilder insert(Object component);

  /** Adds a component under an explicit type. */
  <T> EntityBuilder insert(Class<T> type, T component);

  /** Adds a component that is made for each entity, from its position in the batch. */
  <T> EntityBuilder insertEach(Class<T> type, IntFunction<? extends T> component);

  /** Spawns one entity. */
  Entity spawn();

  /** Spawns a batch, column by column, which is the fastest way; all of it or none. */
  List<Entity> spawn(int count);
}
