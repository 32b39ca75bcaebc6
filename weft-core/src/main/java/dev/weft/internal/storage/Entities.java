package dev.weft.internal.storage;

import dev.weft.WeftException;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.Handles;
import java.util.Arrays;

/**
 * Issues handles and knows where each entity is.
 *
 * <p>A slot is three ints: the generation, the table (0 while nothing lives there), and the row or
 * else the next free slot. Reserving never changes the array, so systems may read it meanwhile.
 */
public final class Entities {
  /** The most slots that a world has. */
  public static final int LIMIT = 1 << 29;

  public static final int STRIDE = 3;
  public static final int GENERATION = 0;
  public static final int TABLE = 1;
  public static final int ROW = 2;

  /** Ends the free list; also the row of a slot that has retired. */
  public static final int END = -1;

  private static final int LAST_GENERATION = -1;

  public int[] slots = new int[0];

  /** How many slots have ever been handed out. */
  public int issued;

  /** The first free slot. */
  public int free = END;

  public int alive;

  /** How many reserved handles were given back without having lived. */
  public long abandoned;

  /** Takes a handle, which is not alive until it is placed. */
  public long reserve() {
    int index = free;
    if (index != END) {
      free = slots[index * STRIDE + ROW];
      return Handles.of(index, slots[index * STRIDE + GENERATION]);
    }
    if (issued == LIMIT) {
      throw full();
    }
    return Handles.of(issued++, 1);
  }

  /** Makes sure that so many more handles can be reserved and placed. */
  public void expect(int more) {
    if (more > LIMIT - issued) {
      throw full();
    }
    cover(Math.min(issued + more, Math.max(issued, alive + more)) - 1);
  }

  private static WeftException full() {
    return new WeftException(
        "too-many-entities",
        "A world has room for " + LIMIT + " entities.",
        "Despawn some, or spread them over several worlds.");
  }

  /** Brings a reserved handle to life. */
  public void place(long entity, int table, int row) {
    int index = Handles.index(entity);
    cover(index);
    int at = index * STRIDE;
    slots[at + GENERATION] = Handles.generation(entity);
    slots[at + TABLE] = table;
    slots[at + ROW] = row;
    alive++;
  }

  /** Reserves a handle and places it. */
  long create(int table, int row) {
    int[] all = slots;
    int index = free;
    int generation = 1;
    if (index != END) {
      generation = all[index * STRIDE + GENERATION];
      free = all[index * STRIDE + ROW];
    } else if (issued < all.length / STRIDE && issued < LIMIT) {
      index = issued++;
      all[index * STRIDE + GENERATION] = generation;
    } else {
      long entity = reserve();
      place(entity, table, row);
      return entity;
    }
    alive++;
    all[index * STRIDE + TABLE] = table;
    all[index * STRIDE + ROW] = row;
    return Handles.of(index, generation);
  }

  /** Reserves handles and places them in consecutive rows, after {@link #expect}. */
  long[] placeAll(int table, int firstRow, int count) {
    long[] handles = new long[count];
    int reused = 0;
    for (; reused < count && free != END; reused++) {
      handles[reused] = create(table, firstRow + reused);
    }
    int first = issued - reused;
    issued = first + count;
    alive += count - reused;
    cover(issued - 1);
    int[] all = slots;
    for (int i = reused; i < count; i++) {
      int at = (first + i) * STRIDE;
      all[at + GENERATION] = 1;
      all[at + TABLE] = table;
      all[at + ROW] = firstRow + i;
      handles[i] = Handles.of(first + i, 1);
    }
    return handles;
  }

  /** Ends a living or reserved handle for good. */
  public void release(long entity) {
    int index = Handles.index(entity);
    cover(index);
    int at = index * STRIDE;
    if (slots[at + TABLE] != 0) {
      slots[at + TABLE] = 0;
      alive--;
    } else {
      abandoned++;
    }
    recycle(slots, entity);
  }

  private void recycle(int[] all, long entity) {
    int at = Handles.index(entity) * STRIDE;
    int generation = Handles.generation(entity);
    if (generation == LAST_GENERATION) {
      all[at + ROW] = END;
    } else {
      all[at + ROW] = free;
      all[at + GENERATION] = generation + 1;
      free = Handles.index(entity);
    }
  }

  /** Grows the array to hold a slot. */
  public void cover(int index) {
    if (index * STRIDE >= slots.length) {
      slots = Arrays.copyOf(slots, Capacity.grown(slots.length / STRIDE, index + 1) * STRIDE);
    }
  }

  /** The id of the entity's table, or 0 if it is not alive. */
  public int table(long entity) {
    int[] all = slots;
    int index = Handles.index(entity);
    int at = index * STRIDE;
    if (index < 0 || index >= LIMIT || at >= all.length) {
      return 0;
    }
    return all[at + GENERATION] == Handles.generation(entity) ? all[at + TABLE] : 0;
  }

  public boolean isAlive(long entity) {
    return table(entity) != 0;
  }

  /** The row of a living entity. */
  public int row(long entity) {
    return slots[Handles.index(entity) * STRIDE + ROW];
  }

  /** The handle of the entity that lives in a slot, or none. */
  public long at(int index) {
    int at = index * STRIDE;
    return at < slots.length && slots[at + TABLE] != 0
        ? Handles.of(index, slots[at + GENERATION])
        : Handles.NONE;
  }

  /** Ends a living entity. If it was last in its table, it is also its gap's filler. */
  void died(long filler, int gap, long entity) {
    int[] all = slots;
    alive--;
    all[Handles.index(filler) * STRIDE + ROW] = gap;
    all[Handles.index(entity) * STRIDE + TABLE] = 0;
    recycle(all, entity);
  }

  /** Notes that an entity has changed tables. If it was last, it is also its gap's filler. */
  void moved(long filler, int gap, long entity, int table, int row) {
    int[] all = slots;
    int at = Handles.index(entity) * STRIDE;
    all[Handles.index(filler) * STRIDE + ROW] = gap;
    all[at + TABLE] = table;
    all[at + ROW] = row;
  }

  /** The handles that so many calls of {@link #reserve} would give. */
  public long[] upcoming(int count) {
    expect(count);
    long[] handles = new long[count];
    int next = free;
    int unused = issued;
    for (int i = 0; i < count; i++) {
      if (next == END) {
        handles[i] = Handles.of(unused++, 1);
      } else {
        handles[i] = Handles.of(next, slots[next * STRIDE + GENERATION]);
        next = slots[next * STRIDE + ROW];
      }
    }
    return handles;
  }

  /** Becomes equal to another allocator, in its own array where that is large enough. */
  public void copyFrom(Entities other) {
    int used = Math.min(other.issued * STRIDE, other.slots.length);
    if (slots.length < used) {
      slots = other.slots.clone();
    } else {
      System.arraycopy(other.slots, 0, slots, 0, used);
      Arrays.fill(slots, used, Math.max(used, Math.min(issued * STRIDE, slots.length)), 0);
    }
    issued = other.issued;
    free = other.free;
    alive = other.alive;
  }
}
