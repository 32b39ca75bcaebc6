package dev.weft.internal.world;

import dev.weft.internal.base.Handles;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The hash table of a {@link ValueIndex}. Beside each bucket it keeps the hash and, for a key with
 * one entity, that entity: most lookups then miss the cache once, where a {@code HashMap} does
 * three times.
 */
final class Buckets {
  private static final long TAKEN = 1L << 32;

  /** The entities of one key. Most keys have one, so it is held without an array. */
  static final class Bucket {
    private static final long[] NO_MORE = {};

    final @Nullable Object key;
    long head;
    long[] tail = NO_MORE;
    boolean sorted = true;
    int size;
    private int slot;

    private Bucket(@Nullable Object key) {
      this.key = key;
    }

    long get(int at) {
      return at == 0 ? head : tail[at - 1];
    }
  }

  private final boolean intKeys;
  private @Nullable Bucket[] table = new Bucket[16];

  // Two for each slot: the tag, which is 0 if the slot is free, and the only entity or none.
  private long[] fronts = new long[32];
  private int count;

  /** No two ints have one tag, so with {@code intKeys} no key is ever fetched to compare it. */
  Buckets(boolean intKeys) {
    this.intKeys = intKeys;
  }

  private static long tag(@Nullable Object key) {
    return TAKEN | Integer.toUnsignedLong(Objects.hashCode(key) * 0x9E3779B9);
  }

  private int home(long tag) {
    return (int) (((tag - TAKEN) * table.length) >>> 32);
  }

  /** The key's slot, or else the complement of the free one that it would get. */
  int slot(@Nullable Object key) {
    long tag = tag(key);
    boolean exact = intKeys && key instanceof Integer;
    for (int at = home(tag); ; at = (at + 1) & (table.length - 1)) {
      long found = fronts[2 * at];
      if (found == tag && (exact || Objects.equals(key, at(at).key))) {
        return at;
      }
      if (found == 0) {
        return ~at;
      }
    }
  }

  Bucket at(int slot) {
    return Objects.requireNonNull(table[slot]);
  }

  /** The entity of a slot's bucket if it has just one, and otherwise none. */
  long only(int slot) {
    return fronts[2 * slot + 1];
  }

  @Nullable Bucket find(@Nullable Object key) {
    int slot = slot(key);
    return slot < 0 ? null : table[slot];
  }

  /** The key's bucket, which is empty if it is new. */
  Bucket obtain(@Nullable Object key) {
    int slot = slot(key);
    if (slot >= 0) {
      return at(slot);
    }
    Bucket bucket = new Bucket(key);
    put(~slot, bucket, tag(key), Handles.NONE);
    if (++count > table.length / 8 * 3) {
      grow();
    }
    return bucket;
  }

  private void put(int slot, Bucket bucket, long tag, long only) {
    bucket.slot = slot;
    table[slot] = bucket;
    fronts[2 * slot] = tag;
    fronts[2 * slot + 1] = only;
  }

  private void grow() {
    @Nullable Bucket[] old = table;
    long[] oldFronts = fronts;
    table = new Bucket[2 * old.length];
    fronts = new long[2 * table.length];
    for (int from = 0; from < old.length; from++) {
      Bucket bucket = old[from];
      if (bucket != null) {
        int at = home(oldFronts[2 * from]);
        while (table[at] != null) {
          at = (at + 1) & (table.length - 1);
        }
        put(at, bucket, oldFronts[2 * from], oldFronts[2 * from + 1]);
      }
    }
  }

  /** Call it when a bucket has gained or lost an entity. An empty one is dropped. */
  void resized(Bucket bucket) {
    if (bucket.size == 0) {
      drop(bucket.slot);
    } else {
      fronts[2 * bucket.slot + 1] = bucket.size == 1 ? bucket.head : Handles.NONE;
    }
  }

  // Moves back each later bucket whose search would otherwise stop at the gap.
  private void drop(int slot) {
    int mask = table.length - 1;
    int gap = slot;
    for (int at = (gap + 1) & mask; table[at] != null; at = (at + 1) & mask) {
      if (((at - home(fronts[2 * at])) & mask) >= ((at - gap) & mask)) {
        put(gap, at(at), fronts[2 * at], only(at));
        gap = at;
      }
    }
    table[gap] = null;
    fronts[2 * gap] = 0;
    count--;
  }

  void clear() {
    Arrays.fill(table, null);
    Arrays.fill(fronts, 0);
    count = 0;
  }
}
