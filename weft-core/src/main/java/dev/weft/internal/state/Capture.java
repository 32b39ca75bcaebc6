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
  Image image = new Image();

  /** The store of the world that it was taken from. Null until the first capture has succeeded. */
  @Nullable Store origin;

  /** See {@link Layouts}. */
  Object layout = new Object();

  Map<Class<?>, RemovalLog.Memory> removals = Map.of();
  RemovalLog.Memory despawns = RemovalLog.Memory.EMPTY;
  CommandQueue commands = new CommandQueue();

  /** For each copy of a generator or a clock, the original. */
  Map<Object, Object> sources = Map.of();

  HandleHistory.Position position = new HandleHistory.Position();

  /** How many restores of this wait for the end of a frame. */
  int awaited;

  protected Capture() {}

  /** Another capture with the same arrays. */
  final Capture share() {
    Capture twin = new Capture();
    twin.image = image;
    twin.origin = origin;
    twin.layout = layout;
    twin.removals = removals;
    twin.despawns = despawns;
    twin.commands = commands;
    twin.sources = sources;
    twin.position = position;
    return twin;
  }

  /** Leaves the arrays to those that share them; the next capture makes new ones. */
  final void detach() {
    image = new Image();
    layout = new Object();
    position = new HandleHistory.Position();
  }
}
