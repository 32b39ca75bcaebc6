package dev.weft.internal.spi;

import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.internal.base.Capacity;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Entity handles in the form that the engine passes around: generation above, index below. */
public final class Handles {
  /** Stands for a null entity; generations start at 1, so no world issues it. */
  public static final long NONE = 0;

  /** The most slots that a world has. */
  public static final int SLOTS = 1 << 29;

  private static final long DANGLING = 1L << 31;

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

  /** A handle that no world issues, and that differs for different entities. */
  public static Entity dangling(Entity outside) {
    return Entity.fromLong(outside.toLong() | DANGLING);
  }

  /** The inverse of {@link #dangling}. It makes any other handle one that no world issues. */
  public static long undangled(long handle) {
    return handle ^ DANGLING;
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

  /**
   * The copy that a user gets of some entities: theirs to sort or edit, with no object for each.
   */
  private static final class EntityList extends AbstractList<Entity> implements RandomAccess {
    private long[] handles;
    private int size;

    EntityList(long[] handles) {
      this.handles = handles;
      size = handles.length;
    }

    @Override
    public int size() {
      return size;
    }

    @Override
    public Entity get(int at) {
      return Entity.fromLong(handles[Objects.checkIndex(at, size)]);
    }

    @Override
    public Entity set(int at, Entity entity) {
      Entity previous = get(at);
      handles[at] = entity.toLong();
      return previous;
    }

    @Override
    public void add(int at, Entity entity) {
      Objects.checkIndex(at, size + 1);
      long handle = entity.toLong();
      if (size == handles.length) {
        handles = Arrays.copyOf(handles, Capacity.grown(size, size + 1));
      }
      System.arraycopy(handles, at, handles, at + 1, size++ - at);
      handles[at] = handle;
      modCount++;
    }

    @Override
    public Entity remove(int at) {
      Entity previous = get(at);
      removeRange(at, at + 1);
      return previous;
    }

    @Override
    protected void removeRange(int from, int to) {
      System.arraycopy(handles, to, handles, from, size - to);
      size -= to - from;
      modCount++;
    }
  }
}
