package dev.weft.internal.storage;

import dev.weft.WeftException;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.OutOfLine;
import dev.weft.internal.spi.Handles;
import java.util.Arrays;

/**
 * Issues handles and knows where each entity is. Reserving never changes the arrays, so systems may
 * read them meanwhile.
 */
public final class Entities {
  /** Ends the free list. */
  public static final int END = -1;

  private static final int LAST_GENERATION = -1;
  private static final int ROW_BITS = 21;
  private static final int PACKED_ROWS = 1 << ROW_BITS;
  private static final int PACKED_TABLES = 1 << (31 - ROW_BITS);
  private static final int WIDE = 2 << 30;
  private static final int FREE = 3 << 30;
  private static final int PAYLOAD = ~FREE;

  /**
   * By slot: the generation in the high half and the place in the low half, so that one load finds
   * an entity. A positive place is the table above the row. Where those do not fit, it is {@code
   * WIDE} with the table, and the row is in {@link #wideRows}. A slot in which nothing lives has 0,
   * or {@code FREE} with the next free slot plus one.
   */
  public long[] places = new long[0];

  /** By slot; empty until some place is wide. */
  private int[] wideRows = new int[0];

  /** Keeps the JIT from dropping the loads of {@link #touch}. */
  @SuppressWarnings("UnusedVariable")
  private long touched;

  /** How many slots have ever been handed out. */
  public int issued;

  /** The first free slot. */
  public int free = END;

  public int alive;

  /** How many reserved handles were given back without having lived. */
  public long abandoned;

  /** The generation of a slot's entity, or else of its next one. */
  public int generation(int index) {
    return Handles.generation(places[index]);
  }

  /** Takes a handle, which is not alive until it is placed. */
  public long reserve() {
    int index = free;
    if (index != END) {
      free = nextFree(index);
      return Handles.of(index, generation(index));
    }
    if (issued == Handles.SLOTS) {
      throw full();
    }
    return Handles.of(issued++, 1);
  }

  /** The slot that follows a free one in the free list. */
  public int nextFree(int index) {
    return ((int) places[index] & PAYLOAD) - 1;
  }

  /** Puts an empty slot at the head of the free list, with the generation of its next entity. */
  public void pushFree(int index, int generation) {
    places[index] = Handles.of(FREE | (free + 1), generation);
    free = index;
  }

  /** Makes sure that so many more handles can be reserved and placed. */
  public void expect(int more) {
    if (more > Handles.SLOTS - issued) {
      throw full();
    }
    cover(Math.min(issued + more, Math.max(issued, alive + more)) - 1);
  }

  private static WeftException full() {
    return new WeftException(
        "too-many-entities",
        "A world has room for " + Handles.SLOTS + " entities.",
        "Despawn some, or spread them over several worlds.");
  }

  /** Brings a reserved handle or, given none, a new one to life, and returns it. */
  public long place(long reserved, int table, int row) {
    if (reserved != Handles.NONE) {
      cover(Handles.index(reserved));
    } else if (free == END) {
      cover(upcomingIndex());
    }
    long entity = reserved == Handles.NONE ? reserve() : reserved;
    put(entity, table, row);
    alive++;
    return entity;
  }

  /** Notes where a living entity is now. */
  public void put(long entity, int table, int row) {
    int place = fits(table, row) ? table << ROW_BITS | row : widen(entity, table, row);
    places[Handles.index(entity)] = Handles.of(place, Handles.generation(entity));
  }

  /**
   * Gives an entity the place of another, which is in that row and has yet to be moved or ended.
   */
  void replace(long leaving, long filler, int row) {
    long[] all = places;
    int place = (int) all[Handles.index(leaving)];
    all[Handles.index(filler)] = Handles.of(place, Handles.generation(filler));
    if (place < 0) {
      wideRows[Handles.index(filler)] = row;
    }
  }

  private static boolean fits(int table, int row) {
    return table < PACKED_TABLES && row < PACKED_ROWS;
  }

  private int widen(long entity, int table, int row) {
    expectPlace(table, row);
    wideRows[Handles.index(entity)] = row;
    return WIDE | table;
  }

  /** Makes sure that {@link #put} needs no more memory for a table's rows up to this one. */
  public void expectPlace(int table, int row) {
    if (!fits(table, row) && wideRows.length < places.length) {
      wideRows = Arrays.copyOf(wideRows, places.length);
    }
  }

  /** Reserves handles and places them in consecutive rows, after {@link #expect}. */
  long[] placeAll(int table, int firstRow, int count) {
    expectPlace(table, firstRow + count);
    long[] handles = new long[count];
    int reused = 0;
    for (; reused < count && free != END; reused++) {
      handles[reused] = place(Handles.NONE, table, firstRow + reused);
    }
    int first = issued - reused;
    issued = first + count;
    alive += count - reused;
    cover(issued - 1);
    for (int i = reused; i < count; i++) {
      handles[i] = Handles.of(first + i, 1);
    }
    if (fits(table, firstRow + count)) {
      long[] own = places;
      long place = Handles.of(table << ROW_BITS | firstRow, 1);
      for (int i = reused; i < count; i++) {
        own[first + i] = place + i;
      }
    } else {
      for (int i = reused; i < count; i++) {
        put(handles[i], table, firstRow + i);
      }
    }
    return handles;
  }

  /** Ends a living or reserved handle for good. */
  public void release(long entity) {
    int index = Handles.index(entity);
    cover(index);
    if (isTaken(index)) {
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
    } else {
      pushFree(index, generation + 1);
    }
  }

  /** Grows the arrays to hold a slot. */
  public void cover(int index) {
    if (index >= places.length) {
      OutOfLine.run(() -> grow(index + 1));
    }
  }

  private void grow(int slots) {
    resize(Capacity.grown(places.length, slots));
  }

  private void resize(int capacity) {
    if (wideRows.length > 0) {
      wideRows = Arrays.copyOf(wideRows, capacity);
    }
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
    if ((place ^ entity) >>> 32 != 0) {
      return 0;
    }
    int low = (int) place;
    return low >= 0 ? low >> ROW_BITS : low < FREE ? low & PAYLOAD : 0;
  }

  public boolean isAlive(long entity) {
    return table(entity) != 0;
  }

  /**
   * Brings the slots of every so many handles of an array into the cache. The loop is so short that
   * its misses overlap, where the work that follows would wait for each in turn.
   */
  public void touch(long[] handles, int from, int to, int step) {
    long[] all = places;
    long sum = 0;
    for (int at = from; at < to; at += step) {
      int index = Handles.index(handles[at]);
      sum += index >= 0 && index < all.length ? all[index] : 0;
    }
    touched = sum;
  }

  /** The row of a living entity. */
  public int row(long entity) {
    int index = Handles.index(entity);
    int low = (int) places[index];
    return low >= 0 ? low & (PACKED_ROWS - 1) : wideRows[index];
  }

  /** The handle of the entity that lives in a slot, or none. */
  public long at(int index) {
    return index < places.length && isTaken(index)
        ? Handles.of(index, generation(index))
        : Handles.NONE;
  }

  private boolean isTaken(int index) {
    int low = (int) places[index];
    return low > 0 || low < FREE;
  }

  /** Ends a living entity, whose row has been given up. */
  void died(long entity) {
    alive--;
    recycle(entity);
  }

  /** The slot that {@link #reserve} would give. */
  public int upcomingIndex() {
    return free == END ? Math.min(issued, Handles.SLOTS - 1) : free;
  }

  /** The handles that so many calls of {@link #reserve} would give. */
  public long[] upcoming(int count) {
    expect(count);
    return upcoming(count, new long[count]);
  }

  /** As {@link #upcoming(int)}, into an array that is long enough, after {@link #expect}. */
  public long[] upcoming(int count, long[] handles) {
    int next = free;
    int unused = issued;
    for (int i = 0; i < count; i++) {
      if (next == END) {
        handles[i] = Handles.of(unused++, 1);
      } else {
        handles[i] = Handles.of(next, generation(next));
        next = nextFree(next);
      }
    }
    return handles;
  }

  /** Makes the room that {@link #copyFrom} will need. */
  public void expectCopy(Entities other) {
    if (places.length < Math.min(other.issued, other.places.length)) {
      resize(other.places.length);
    }
    if (other.wideRows.length > 0) {
      expectPlace(PACKED_TABLES, 0);
    }
  }

  /** Becomes equal to another allocator, in its own arrays where those are large enough. */
  public void copyFrom(Entities other) {
    int used = Math.min(other.issued, other.places.length);
    expectCopy(other);
    System.arraycopy(other.places, 0, places, 0, used);
    Arrays.fill(places, used, Math.max(used, Math.min(issued, places.length)), 0);
    System.arraycopy(other.wideRows, 0, wideRows, 0, Math.min(used, other.wideRows.length));
    issued = other.issued;
    free = other.free;
    alive = other.alive;
  }
}
