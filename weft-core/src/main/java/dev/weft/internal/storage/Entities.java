package dev.weft.internal.storage;

import dev.weft.WeftException;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.Handles;
import java.util.Arrays;

/**
 * Issues handles and knows where each entity is. Reserving never changes the arrays, so systems may
 * read them meanwhile.
 */
public final class Entities {
  /** The most slots that a world has. */
  public static final int LIMIT = 1 << 29;

  /** Ends the free list; also the row of a slot that has retired. */
  public static final int END = -1;

  private static final int LAST_GENERATION = -1;

  /**
   * By slot: its handle, with the table in place of the index, so that one comparison checks both
   * generation and table. The table is 0 while nothing lives there.
   */
  public long[] places = new long[0];

  /** By slot: the row, or else the next free slot. */
  public int[] rows = new int[0];

  /** How many slots have ever been handed out. */
  public int issued;

  /** The first free slot. */
  public int free = END;

  public int alive;

  /** How many reserved handles were given back without having lived. */
  public long abandoned;

  /** What {@link #places} holds for an entity in a table. */
  public static long placeOf(long entity, int table) {
    return Handles.of(table, Handles.generation(entity));
  }

  /** The generation of a slot's entity, or else of its next one. */
  public int generation(int index) {
    return Handles.generation(places[index]);
  }

  /** Takes a handle, which is not alive until it is placed. */
  public long reserve() {
    int index = free;
    if (index != END) {
      free = rows[index];
      return Handles.of(index, generation(index));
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
    alive++;
    places[index] = placeOf(entity, table);
    rows[index] = row;
  }

  /** Reserves handles and places them in consecutive rows, after {@link #expect}. */
  long[] placeAll(int table, int firstRow, int count) {
    long[] handles = new long[count];
    int reused = 0;
    for (; reused < count && free != END; reused++) {
      handles[reused] = reserve();
      place(handles[reused], table, firstRow + reused);
    }
    int first = issued - reused;
    issued = first + count;
    alive += count - reused;
    cover(issued - 1);
    Arrays.fill(places, first + reused, issued, Handles.of(table, 1));
    int[] own = rows;
    for (int i = reused; i < count; i++) {
      own[first + i] = firstRow + i;
      handles[i] = Handles.of(first + i, 1);
    }
    return handles;
  }

  /** Ends a living or reserved handle for good. */
  public void release(long entity) {
    int index = Handles.index(entity);
    cover(index);
    if ((int) places[index] != 0) {
      alive--;
    } else {
      abandoned++;
    }
    recycle(entity);
  }

  private void recycle(long entity) {
    int index = Handles.index(entity);
    int generation = Handles.generation(entity);
    if (generation == LAST_GENERATION) {
      places[index] = Handles.of(0, generation);
      rows[index] = END;
    } else {
      places[index] = Handles.of(0, generation + 1);
      rows[index] = free;
      free = index;
    }
  }

  /** Grows the arrays to hold a slot. */
  public void cover(int index) {
    if (index >= places.length) {
      grow(index + 1);
    }
  }

  private void grow(int slots) {
    int capacity = Capacity.grown(places.length, slots);
    rows = Arrays.copyOf(rows, capacity);
    places = Arrays.copyOf(places, capacity);
  }

  /** The id of the entity's table, or 0 if it is not alive. */
  public int table(long entity) {
    long[] all = places;
    int index = Handles.index(entity);
    if (index < 0 || index >= all.length) {
      return 0;
    }
    long place = all[index];
    return (place ^ entity) >>> 32 == 0 ? (int) place : 0;
  }

  public boolean isAlive(long entity) {
    return table(entity) != 0;
  }

  /** The row of a living entity. */
  public int row(long entity) {
    return rows[Handles.index(entity)];
  }

  /** The handle of the entity that lives in a slot, or none. */
  public long at(int index) {
    return index < places.length && (int) places[index] != 0
        ? Handles.of(index, generation(index))
        : Handles.NONE;
  }

  /** Ends a living entity. If it was last in its table, it is also its gap's filler. */
  void died(long filler, int gap, long entity) {
    alive--;
    rows[Handles.index(filler)] = gap;
    recycle(entity);
  }

  /** Notes that an entity has changed tables. If it was last, it is also its gap's filler. */
  void moved(long filler, int gap, long entity, int table, int row) {
    int[] own = rows;
    places[Handles.index(entity)] = placeOf(entity, table);
    own[Handles.index(filler)] = gap;
    own[Handles.index(entity)] = row;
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
        handles[i] = Handles.of(next, generation(next));
        next = rows[next];
      }
    }
    return handles;
  }

  /** Becomes equal to another allocator, in its own arrays where those are large enough. */
  public void copyFrom(Entities other) {
    int used = Math.min(other.issued, other.places.length);
    if (places.length < used) {
      rows = other.rows.clone();
      places = other.places.clone();
    } else {
      System.arraycopy(other.places, 0, places, 0, used);
      System.arraycopy(other.rows, 0, rows, 0, used);
      Arrays.fill(places, used, Math.max(used, Math.min(issued, places.length)), 0);
    }
    issued = other.issued;
    free = other.free;
    alive = other.alive;
  }
}
