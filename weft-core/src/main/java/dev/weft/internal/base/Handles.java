package dev.weft.internal.base;

import dev.weft.Entity;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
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

  /** An unmodifiable list over an array that the caller gives up. */
  public static List<Entity> list(long[] handles) {
    return new Listed(handles);
  }

  private static final class Listed extends AbstractList<Entity> implements RandomAccess {
    private final long[] handles;

    Listed(long[] handles) {
      this.handles = handles;
    }

    @Override
    public Entity get(int at) {
      return Entity.fromLong(handles[at]);
    }

    @Override
    public int size() {
      return handles.length;
    }
  }
}
