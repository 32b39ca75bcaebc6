package dev.weft;

/**
 * {@link Links} that can also be changed, at once. A parallel loop uses {@link Commands#link}
 * instead.
 *
 * <p>Only Weft implements this, and a later release may add methods.
 *
 * @param <T> the type of the links' values
 */
public interface LinksMut<T> extends Links<T> {
  /**
   * Adds a link, or replaces its value, which keeps its place in the order.
   *
   * @throws WeftException {@code dead-entity}
   */
  void set(Entity source, Entity target, T value);

  /** Removes a link, and returns whether there was one. */
  boolean remove(Entity source, Entity target);
}
