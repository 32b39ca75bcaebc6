package dev.weft;

/**
 * Sends events of one type from a system. Readers see them once the system has finished, and never
 * if it throws.
 *
 * <p>Only the system that was given a writer may use it, and only while it runs.
 *
 * <pre>{@code
 * record Alarm(long tick) {}
 *
 * class Rules {
 *   @EcsSystem
 *   static void ring(Time time, EventWriter<Alarm> alarms) {
 *     alarms.send(new Alarm(time.tick()));
 *   }
 * }
 *
 * App app = new App().add(Phase.FIXED, RulesSystems.ring());
 * EventReader<Alarm> alarms = app.world().reader(Alarm.class);
 * app.step(1);
 * assert alarms.read().iterator().hasNext();
 * }</pre>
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
