package dev.weft;

import java.util.Map;

/**
 * What an entity held, and where, when it was inspected. Immutable, but for components that are
 * not.
 *
 * @param entity the entity
 * @param components its values by type, in the order of the types' names
 * @param table its table
 * @param row its row in that table
 */
public record EntityInfo(
    Entity entity, Map<Class<?>, Object> components, TableInfo table, int row) {
  /** Returns the entity and its components, for people. */
  @Override
  public String toString() {
    return entity + " " + components.values();
  }
}
