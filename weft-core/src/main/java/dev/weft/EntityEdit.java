package dev.weft;

/**
 * Several changes to one entity, made together in one move. Of an insert and a remove of the same
 * type, the later counts. For the thread that owns the world.
 */
public interface EntityEdit {
  /** Adds or overwrites a component or a bundle. */
  EntityEdit insert(Object component);

  /** Adds or overwrites a component under an explicit type. */
  <T> EntityEdit insert(Class<T> type, T component);

  /** Removes a component, if the entity has it. */
  EntityEdit remove(Class<?> type);

  /** Makes all of the changes, or none. */
  void apply();
}
