package dev.weft.internal.base;

import dev.weft.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Entity handles in the form that the engine passes around: generation above, index below. */
public final class Handles {
  /** Stands for a null entity; generations start at 1, so no world issues it. */
  public static final long NONE = 0;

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
}
