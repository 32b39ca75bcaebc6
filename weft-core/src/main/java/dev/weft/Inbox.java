package dev.weft;

import java.util.function.Consumer;

/**
 * The way into a world from other threads, such as a network's or a loader's. What is posted is
 * carried out at the start of the next frame, in the order posted.
 *
 * <p>Safe on any thread, and it never waits for a frame. Past 1,048,576 waiting messages a post
 * fails with {@code inbox-full}, and once the app is closed with {@code app-closed}.
 */
public interface Inbox {
  /** Posts an event. */
  void send(Object event);

  /** Posts an action, which may do anything to the world. */
  void run(Consumer<World> action);
}
