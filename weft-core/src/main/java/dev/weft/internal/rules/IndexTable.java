package dev.weft.internal.rules;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The hash table of a {@link ValueIndex}: from a key to one of {@link EntitySets}' sets, in open
 * addressing. A flattened key lies beside its set, so most lookups miss the cache once.
 *
 * <p>A key is given as two words and an object. One that is held as an object has its hash code as
 * its first word; a flattened one has null as its object.
 */
final class IndexTable {
  private static final int INITIAL_SLOTS = 16;

  /** For each slot: the set, which is empty if the slot is free, and then the key's words. */
  private long[] entries;

  /** By slot; of length 0 if keys are flattened. */
  private @Nullable Object[] objects;

  private final int stride;
  private int mask = INITIAL_SLOTS - 1;
  private int shift = Long.numberOfLeadingZeros(mask);
  private int count;

  /** Takes the number of words in a flattened key, or 0. */
  IndexTable(int words) {
    stride = 1 + Math.max(1, words);
    entries = new long[stride * INITIAL_SLOTS];
    objects = new Object[words == 0 ? INITIAL_SLOTS : 0];
  }

  // Each half of a multiplier is an irrational fraction, which spreads a run of numbers in either
  // half of a word evenly.
  int home(long low, long high) {
    long hash = low * 0x9E3779B96A09E667L + high * 0xBB67AE85A54FF53BL;
    return (int) (hash >>> shift);
  }

  /** The key's slot, or else the complement of the free one that it would get. */
  int slot(long low, long high, @Nullable Object key) {
    long[] all = entries;
    for (int slot = home(low, high); ; slot = (slot + 1) & mask) {
      int at = slot * stride;
      if (all[at] == EntitySets.EMPTY) {
        return ~slot;
      }
      if (all[at + 1] == low
          && (stride == 2 || all[at + 2] == high)
          && (objects.length == 0 || Objects.equals(key, objects[slot]))) {
        return slot;
      }
    }
  }

  /** The set of a key that is flattened into one word, as most are. */
  long setOf(long word) {
    long[] all = entries;
    for (int at = 2 * home(word, 0); ; at += 2) {
      at &= all.length - 1;
      if (all[at + 1] == word || all[at] == EntitySets.EMPTY) {
        return all[at];
      }
    }
  }

  /** The set in what {@link #slot} gave. */
  long set(int slot) {
    return slot < 0 ? EntitySets.EMPTY : entries[slot * stride];
  }

  /** Adds a key that has no slot. If memory runs out, nothing changes. */
  void add(int missed, long low, long high, @Nullable Object key, long set) {
    int slot = ~missed;
    if (2L * (count + 1) > mask + 1) {
      grow();
      slot = freeSlot(low, high);
    }
    put(slot, low, high, key, set);
    count++;
  }

  /** Replaces a slot's set. With an empty one, the key is dropped. */
  void replace(int slot, long set) {
    if (set == EntitySets.EMPTY) {
      drop(slot);
    } else {
      entries[slot * stride] = set;
    }
  }

  private int freeSlot(long low, long high) {
    int slot = home(low, high);
    while (entries[slot * stride] != EntitySets.EMPTY) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void put(int slot, long low, long high, @Nullable Object key, long set) {
    int at = slot * stride;
    entries[at] = set;
    entries[at + 1] = low;
    if (stride > 2) {
      entries[at + 2] = high;
    }
    if (objects.length > 0) {
      objects[slot] = key;
    }
  }

  private long high(long[] from, int at) {
    return stride > 2 ? from[at + 2] : 0;
  }

  private static @Nullable Object object(@Nullable Object[] from, int slot) {
    return from.length == 0 ? null : from[slot];
  }

  private void grow() {
    long[] oldEntries = entries;
    @Nullable Object[] oldObjects = objects;
    @Nullable Object[] moreObjects = new Object[2 * oldObjects.length];
    entries = new long[Math.multiplyExact(2, oldEntries.length)];
    objects = moreObjects;
    mask = 2 * mask + 1;
    shift--;
    for (int at = 0, slot = 0; at < oldEntries.length; at += stride, slot++) {
      if (oldEntries[at] != EntitySets.EMPTY) {
        long low = oldEntries[at + 1];
        long high = high(oldEntries, at);
        put(freeSlot(low, high), low, high, object(oldObjects, slot), oldEntries[at]);
      }
    }
  }

  // Moves back each later key whose search would otherwise stop at the gap.
  private void drop(int dropped) {
    int gap = dropped;
    for (int slot = (gap + 1) & mask; set(slot) != EntitySets.EMPTY; slot = (slot + 1) & mask) {
      long low = entries[slot * stride + 1];
      long high = high(entries, slot * stride);
      if (((slot - home(low, high)) & mask) >= ((slot - gap) & mask)) {
        put(gap, low, high, object(objects, slot), set(slot));
        gap = slot;
      }
    }
    put(gap, 0, 0, null, EntitySets.EMPTY);
    count--;
  }

  void clear() {
    Arrays.fill(entries, EntitySets.EMPTY);
    Arrays.fill(objects, null);
    count = 0;
  }
}
