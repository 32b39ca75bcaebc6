package dev.weft;

/**
 * Sends events of one type from a system. Readers see them once the system has finished, and never
 * if it throws.
 *
 * <p>Only the system that was given a writer may use it, and only while it runs.
 *
 * @param <E> the event type
 */
public interface EventWriter<E> {
  /**
   * Sends an event.
   *
   * @param event the event, which all readers share
   */
  void send(E event);
}
