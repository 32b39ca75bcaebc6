package dev.weft.internal.base;

import org.jspecify.annotations.Nullable;

/** A map from classes that is quick to read from any thread while one thread at a time adds. */
public final class ClassMap<V> {
  private record Entry<V>(Class<?> key, V value) {}

  // Entries are immutable, so a racing reader sees a whole one or none.
  private volatile @Nullable Entry<?>[] entries = new Entry<?>[128];
  private int size;

  // The same array. A stale read of it only misses, and a volatile one would make the JIT load
  // everything again in the caller's loop.
  private @Nullable Entry<?>[] unordered = entries;

  @SuppressWarnings("unchecked")
  public @Nullable V get(Class<?> key) {
    @Nullable Entry<?>[] table = unordered;
    Entry<?> entry = table[key.hashCode() & (table.length - 1)];
    return entry != null && entry.key == key ? (V) entry.value : search(key);
  }

  @SuppressWarnings("unchecked")
  private @Nullable V search(Class<?> key) {
    @Nullable Entry<?>[] table = entries;
    for (int at = key.hashCode(); ; at++) {
      Entry<?> entry = table[at & (table.length - 1)];
      if (entry == null) {
        return null;
      }
      if (entry.key == key) {
        return (V) entry.value;
      }
    }
  }

  /** Adds a key that is not there yet. */
  public void add(Class<?> key, V value) {
    @Nullable Entry<?>[] table = entries;
    if (++size * 16 > table.length) {
      @Nullable Entry<?>[] larger = new Entry<?>[2 * table.length];
      for (Entry<?> entry : table) {
        if (entry != null) {
          insert(larger, entry);
        }
      }
      table = larger;
    }
    insert(table, new Entry<>(key, value));
    entries = table;
    unordered = table;
  }

  private static void insert(@Nullable Entry<?>[] table, Entry<?> entry) {
    int at = entry.key.hashCode();
    while (table[at & (table.length - 1)] != null) {
      at++;
    }
    table[at & (table.length - 1)] = entry;
  }
}
