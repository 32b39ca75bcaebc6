package dev.weft;

/**
 * A cursor over the events of one type. It sees each event once, in the order sent.
 *
 * <p>One thread may use a reader at a time: that of the system which was given it, or the world's.
 *
 * <pre>{@code
 * record Hit(int damage) {}
 *
 * World world = new World();
 * EventReader<Hit> hits = world.reader(Hit.class);
 * world.send(new Hit(3));
 * for (Hit hit : hits.read()) {
 *   assert hit.damage() == 3;
 * }
 * assert !hits.read().iterator().hasNext();
 * }</pre>
 *
 * @param <E> the event type
 */
public interface EventReader<E> {
  /**
   * Takes the events that this reader has not yet seen.
   *
   * <p>They count as read at once, even if a loop over them stops early. Only a system that throws
   * gets those that it had not reached again, at its next run. The result can be iterated more than
   * once, but is reused after the frame or the system's run ends: copy what you keep.
   *
   * @return the events, oldest first
   */
  Iterable<E> read();

  /**
   * Tells whether there is nothing to read, without taking anything.
   *
   * @return true if {@link #read} would give no event
   */
  boolean isEmpty();

  /**
   * Counts the events that ended their life before this reader had read them.
   *
   * @return the total since the reader was made
   */
  long missed();
}
