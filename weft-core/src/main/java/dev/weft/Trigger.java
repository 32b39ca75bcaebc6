package dev.weft;

import java.util.Optional;

/**
 * An event on its way to observers. It is valid during the observer's call.
 *
 * @param <E> the type of event
 */
public interface Trigger<E> {
  /** Returns the event. */
  E event();

  /** Returns the entity that it was aimed at, if any. */
  Optional<Entity> target();

  /** Returns the entity that it has reached: the target or, as it bubbles, an ancestor. */
  Optional<Entity> current();

  /** Keeps it from bubbling further. The current entity's other observers still run. */
  void stop();
}
