package dev.weft;

/**
 * Code that runs at once when a component is added or removed. Like the other observers declared
 * here, it may read the world, changes it only through the commands that it is given, and runs on
 * the thread that made the change.
 *
 * @param <T> the component type
 */
@FunctionalInterface
public interface Observer<T> {
  /** Called with the value in place: after an add, and before a remove. */
  void observe(Entity entity, T value, Commands commands);

  /**
   * Observes a component being replaced by handle.
   *
   * @param <T> the component type
   */
  @FunctionalInterface
  interface Overwrite<T> {
    /** Called with the new value in place. */
    void observe(Entity entity, T previous, T value, Commands commands);
  }

  /** Observes despawns. */
  @FunctionalInterface
  interface Despawn {
    /** Called while the entity is still whole, before its components' remove observers. */
    void observe(Entity entity, Commands commands);
  }

  /**
   * Observes triggers.
   *
   * @param <E> the type of event
   */
  @FunctionalInterface
  interface Triggered<E> {
    /** Called once for each entity that the trigger reaches. */
    void observe(Trigger<E> trigger, Commands commands);
  }

  /** Observes entities that begin or cease to match a query. */
  @FunctionalInterface
  interface Match {
    /** Called once the change is over. An entity that has exited may be dead. */
    void observe(Entity entity, Commands commands);
  }

  /** A registered observer. */
  interface Subscription {
    /** Stops the observer, at once and for good. Calling it again does nothing. */
    void cancel();
  }
}
