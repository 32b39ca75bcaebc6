package dev.weft.internal.rules;

import dev.weft.WeftException;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entities of each key, for one type's whole value or one of its fields. */
final class ValueIndex<T> implements TypeIndex<T> {
  /** How many rows are brought into the cache at a time. */
  static final int BATCH = 128;

  private static final int WAITING_WORDS = 3;

  final @Nullable String field;

  private final ComponentType<T> type;
  private final IndexKeys<T> keys;
  private final IndexTable table;
  private final EntitySets sets = new EntitySets();
  private final boolean flat;
  private final int stride;
  private int size;

  // By entity index: whether it is in the index, and the key that it is under.
  private long[] presentBits = new long[0];
  private long[] heldWords = new long[0];
  private @Nullable Object[] heldObjects = new Object[0];

  // The rows that wait to be tracked, each as its entity and its key's words.
  private final long[] waiting = new long[WAITING_WORDS * BATCH];
  private final long[] found = new long[2 * BATCH];
  private int waitingCount;

  ValueIndex(ComponentType<T> type, @Nullable String field) {
    this.type = type;
    this.field = field;
    keys = new IndexKeys<>(type, field);
    table = new IndexTable(keys.words);
    flat = keys.words > 0;
    stride = Math.max(1, keys.words);
  }

  @Nullable Object key(T value) {
    return keys.of(value);
  }

  @Override
  public int size() {
    return size;
  }

  private long find(@Nullable Object key) {
    if (!flat) {
      return table.set(table.slot(Objects.hashCode(key), 0, key));
    }
    if (!keys.isKey(key)) {
      return EntitySets.EMPTY;
    }
    return stride == 1
        ? table.setOf(keys.wordOfKey(key, 0))
        : table.set(table.slot(keys.wordOfKey(key, 0), keys.wordOfKey(key, 1), null));
  }

  private long holdersOf(T value) {
    return flat
        ? table.set(table.slot(keys.word(value, 0), keys.word(value, 1), null))
        : find(key(value));
  }

  int count(@Nullable Object key) {
    return EntitySets.size(find(key));
  }

  /** The lowest handle with a key, or none. */
  long first(@Nullable Object key) {
    return sets.first(find(key));
  }

  /** The handles with a key, in order, since a rollback or a load does not repeat the writes. */
  long[] all(@Nullable Object key) {
    return sets.toArray(find(key));
  }

  /** Refuses a value whose key another entity has. */
  void check(long entity, T value) {
    long holders = holdersOf(value);
    if (EntitySets.size(holders) > 1 || (holders != EntitySets.EMPTY && holders != entity)) {
      throw duplicate(key(value));
    }
  }

  WeftException duplicate(@Nullable Object key) {
    return new WeftException(
        "duplicate-key",
        String.format(
            "%s%s is unique, but two entities would have %s.",
            type, (field == null ? "" : "." + field), key),
        "Give each its own value, or remove it from the other entity first.");
  }

  @Override
  public void track(long entity, @Nullable T value) {
    if (value == null) {
      remove(entity);
    } else if (flat) {
      put(entity, keys.word(value, 0), keys.word(value, 1), null);
    } else {
      Object key = key(value);
      put(entity, Objects.hashCode(key), 0, key);
    }
  }

  @Override
  public void trackSoon(Cells<T> column, int row) {
    long entity = column.owner.entities[row];
    if (!flat) {
      track(entity, column.get(row));
      return;
    }
    int at = WAITING_WORDS * waitingCount++;
    waiting[at] = entity;
    waiting[at + 1] = keys.word(column, row, 0);
    waiting[at + 2] = keys.word(column, row, 1);
    if (waitingCount == BATCH) {
      trackWaiting();
    }
  }

  /**
   * Each pass but the last is a short loop that only loads what the next will need. Its cache
   * misses overlap, where one update after another would wait for each in turn.
   */
  @Override
  public void trackWaiting() {
    int end = WAITING_WORDS * waitingCount;
    waitingCount = 0;
    long[] batch = waiting;
    int count = 0;
    for (int at = 0; at < end; at += WAITING_WORDS) {
      int index = Handles.index(batch[at]);
      boolean known = index * stride < heldWords.length;
      found[count++] = table.home(batch[at + 1], batch[at + 2]);
      found[count++] = known ? table.home(heldWords[index * stride], heldHigh(index)) : 0;
    }
    for (int i = 0; i < count; i++) {
      found[i] = table.set((int) found[i]);
    }
    for (int i = 0; i < count; i++) {
      found[i] = sets.touch(found[i]);
    }
    for (int at = 0; at < end; at += WAITING_WORDS) {
      put(batch[at], batch[at + 1], batch[at + 2], null);
    }
  }

  private boolean isPresent(int index) {
    return index >> 6 < presentBits.length && (presentBits[index >> 6] >>> index & 1) != 0;
  }

  private long heldHigh(int index) {
    return stride == 1 ? 0 : heldWords[2 * index + 1];
  }

  // If memory runs out, the entity is left out, and the rest of the index is whole.
  private void put(long entity, long low, long high, @Nullable Object key) {
    int index = Handles.index(entity);
    if (isPresent(index)
        && heldWords[index * stride] == low
        && heldHigh(index) == high
        && (flat || Objects.equals(heldObjects[index], key))) {
      return;
    }
    remove(entity);
    cover(index);
    int slot = table.slot(low, high, key);
    long more = sets.add(table.set(slot), entity);
    if (slot < 0) {
      table.add(slot, low, high, key, more);
    } else {
      table.replace(slot, more);
    }
    size++;
    presentBits[index >> 6] |= 1L << index;
    heldWords[index * stride + stride - 1] = high;
    heldWords[index * stride] = low;
    if (!flat) {
      heldObjects[index] = key;
    }
  }

  private void cover(int index) {
    if (index * stride >= heldWords.length) {
      int capacity = Capacity.atLeast(index + 1);
      presentBits = Arrays.copyOf(presentBits, (capacity + 63) >> 6);
      heldObjects = flat ? heldObjects : Arrays.copyOf(heldObjects, capacity);
      heldWords = Arrays.copyOf(heldWords, capacity * stride);
    }
  }

  private void remove(long entity) {
    int index = Handles.index(entity);
    if (isPresent(index)) {
      Object key = flat ? null : heldObjects[index];
      int slot = table.slot(heldWords[index * stride], heldHigh(index), key);
      table.replace(slot, sets.remove(table.set(slot), entity));
      size--;
      presentBits[index >> 6] ^= 1L << index;
      if (!flat) {
        heldObjects[index] = null;
      }
    }
  }

  @Override
  public void clear() {
    waitingCount = 0;
    table.clear();
    sets.clear();
    size = 0;
    Arrays.fill(presentBits, 0);
    Arrays.fill(heldObjects, null);
  }
}
