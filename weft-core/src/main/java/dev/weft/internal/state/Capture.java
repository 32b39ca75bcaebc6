package dev.weft.internal.state;

import dev.weft.internal.change.CommandQueue;
import dev.weft.internal.storage.RemovalLog;
import dev.weft.internal.storage.Store;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a snapshot holds: an image with arrays of its own, which the next capture uses again.
 *
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes @hidden on a type.
public class Capture {
  /**
   * One moment of a world.
   *
   * @param origin the store of the world that it was taken from
   * @param layout see {@link Layouts}
   * @param logs see {@link Store#forEachLog}
   * @param sources for each copy of a generator or a clock, the original
   */
  record Content(
      Image image,
      Store origin,
      Object layout,
      Map<Class<?>, RemovalLog.Memory> logs,
      CommandQueue commands,
      Map<Object, Object> sources,
      HandleHistory.Position position) {}

  /** Null until the first capture has succeeded. */
  @Nullable Content content;

  /** How many restores of this wait for the end of a frame, and so still need its arrays. */
  int awaited;

  protected Capture() {}
}
