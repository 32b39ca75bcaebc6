package dev.weft.internal.query;

import dev.weft.WeftException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Checked mode's watch for two threads that change one world at once. A thread holds it only for
 * the length of a change, so a world may pass from thread to thread between changes.
 */
public final class ThreadClaim implements AutoCloseable {
  private final AtomicReference<@Nullable Thread> holder = new AtomicReference<>();

  /** Returns this, to be closed when the change is over, or null if the thread holds it already. */
  @Nullable ThreadClaim take() {
    Thread current = Thread.currentThread();
    Thread other = holder.get();
    while (other == null && !holder.compareAndSet(null, current)) {
      other = holder.get();
    }
    if (other != null && !other.equals(current)) {
      throw new WeftException(
          "concurrent-change",
          String.format(
              "The thread \"%s\" tried to change a world while \"%s\" was changing it.",
              current.getName(), other.getName()),
          "Let one thread at a time own the world. Others can send it events through an Inbox.");
    }
    return other == null ? this : null;
  }

  @Override
  public void close() {
    holder.set(null);
  }
}
