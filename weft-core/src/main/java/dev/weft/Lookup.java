package dev.weft;

import java.util.Optional;

/**
 * Reads one component type by handle, as fast as it can be done. Get one from the world and keep
 * it, or take it as a parameter of a system. It stays valid as long as its world. Use it on the
 * thread that owns the world, or in the system that was given it.
 *
 * @param <T> the component type
 */
public interface Lookup<T> {
  /** Returns the component, or fails with {@code dead-entity} or {@code missing-component}. */
  T get(Entity entity);

  /** The same as {@link #get(Entity)}, for a handle from {@link Entity#toLong()}. */
  T get(long entity);

  /** Returns the component, if the entity is alive and has it. */
  Optional<T> find(Entity entity);

  /** Returns whether the entity is alive and has the component. */
  boolean has(Entity entity);
}
