package dev.weft.internal.spi;

/**
 * Tells one listener what has changed since it last asked. A world can have any number of feeds.
 *
 * <p>A feed reads the world's change marks and logs, so it adds nothing to a write and holds no
 * memory. Only links start a log for it. A poll costs one step for each change and each column, and
 * one for each 16 rows of a column that was written in part.
 */
public interface ChangeFeed {
  /**
   * Gets the changes, in the order of these methods. It must not change the world's structure. A
   * removal or a despawn is told even if the component has come back, or the entity was never told
   * of. Of spawns and writes, only those that still stand are told.
   */
  interface Listener {
    default void despawned(long entity) {}

    default void spawned(long entity) {}

    /** The entity lost a component other than by despawning. */
    default void removed(Class<?> type, long entity) {}

    /** A component was written, or else {@code added}, which a spawn also does. */
    default void written(Class<?> type, long entity, boolean added) {}

    /** A link from the entity was added, removed or given a value. */
    default void linksChanged(Class<?> type, long source) {}
  }

  /**
   * Tells the changes, and advances the change tick. It returns false if some may be missing,
   * because the state was replaced or a log has overflowed. The listener must then look at the
   * whole world.
   */
  boolean poll(Listener listener);
}
