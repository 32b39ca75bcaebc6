package dev.weft.internal.spi;

import dev.weft.Entity;
import dev.weft.WeftException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Entity handles in the form that the engine passes around: generation above, index below. */
public final class Handles {
  /** Stands for a null entity; generations start at 1, so no world issues it. */
  public static final long NONE = 0;

  /** The most slots that a world has. */
  public static final int SLOTS = 1 << 29;

  private Handles() {}

  public static long of(int index, int generation) {
    return (long) generation << 32 | Integer.toUnsignedLong(index);
  }

  public static int index(long handle) {
    return (int) handle;
  }

  public static int generation(long handle) {
    return (int) (handle >>> 32);
  }

  public static long pack(@Nullable Entity entity) {
    return entity == null ? NONE : entity.toLong();
  }

  public static @Nullable Entity unpack(long handle) {
    return handle == NONE ? null : Entity.fromLong(handle);
  }

  /** A list over an array that the caller gives up. Whoever gets the list may change it. */
  public static List<Entity> list(long[] handles) {
    return new EntityList(handles);
  }

  /** The error for an attempt, named as a verb phrase, on an entity that is not alive. */
  public static WeftException dead(long entity, String attempt) {
    return new WeftException(
        "dead-entity",
        "Cannot " + attempt + ": entity " + Entity.fromLong(entity) + " is not alive.",
        "Check isAlive first. An entity from Commands.spawn lives only once the commands apply.");
  }
}
