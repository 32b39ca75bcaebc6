package dev.weft.internal.frame;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Inbox;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.event.Events;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.storage.Refusals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Holds what other threads post until the start of a frame. */
public final class Mailbox implements Inbox {
  private static final int CAPACITY = 1 << 20;

  private List<Consumer<World>> waiting = new ArrayList<>();
  private boolean closed;

  /** Lets a frame skip the lock. */
  private volatile boolean any;

  @Override
  public void send(Object event) {
    Events.requireEvent(event);
    run(world -> world.send(event));
  }

  @Override
  public synchronized void run(Consumer<World> action) {
    given(action, "action");
    if (closed) {
      throw Refusals.appClosed("post to its inbox");
    }
    if (waiting.size() >= CAPACITY) {
      throw new WeftException(
          "inbox-full",
          "The inbox already holds " + CAPACITY + " messages, and this one was not added.",
          "Keep the app running frames, or post less.");
    }
    waiting.add(action);
    any = true;
  }

  /** Carries out what was waiting; what that posts in turn waits for the next frame. */
  void drain(World world) {
    if (!any) {
      return;
    }
    Failures failures = new Failures();
    for (Consumer<World> action : take()) {
      failures.attempt(() -> action.accept(world));
    }
    failures.throwIfAny();
  }

  private synchronized List<Consumer<World>> take() {
    List<Consumer<World>> taken = waiting;
    waiting = new ArrayList<>();
    any = false;
    return taken;
  }

  synchronized void close() {
    closed = true;
    waiting.clear();
  }
}
