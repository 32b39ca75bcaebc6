package dev.weft.internal.spi;

import dev.weft.Entity;
import dev.weft.internal.base.Capacity;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/** The copy that a user gets of some entities: theirs to sort or edit, with no object for each. */
final class EntityList extends AbstractList<Entity> implements RandomAccess {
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
