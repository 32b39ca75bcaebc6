package dev.weft;

/**
 * A {@link Lookup} that also writes. As a parameter it declares that a system writes this component
 * on any entity. It never adds or removes a component.
 *
 * @param <T> the component type
 */
public interface LookupMut<T> extends Lookup<T> {
  /** Replaces the component, or fails with {@code dead-entity} or {@code missing-component}. */
  void set(Entity entity, T value);

  /** Marks the component as changed, after a mutable object was changed in place. */
  void markChanged(Entity entity);
}
