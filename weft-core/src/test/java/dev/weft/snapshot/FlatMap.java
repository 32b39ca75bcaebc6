package dev.weft.snapshot;

import java.util.Arrays;

/** A hash table with open addressing, as game libraries have, which Weft knows nothing about. */
class FlatMap<K, V> {
  private Object[] keys = new Object[8];
  private Object[] values = new Object[8];
  private int size;

  private int slotOf(Object key) {
    int slot = ((key.hashCode() * 0x9e3779b9) >>> 8) % keys.length;
    while (keys[slot] != null && !keys[slot].equals(key)) {
      slot = (slot + 1) % keys.length;
    }
    return slot;
  }

  boolean containsKey(K key) {
    return keys[slotOf(key)] != null;
  }

  @SuppressWarnings("unchecked")
  V get(K key) {
    return (V) values[slotOf(key)];
  }

  void put(K key, V value) {
    if (!containsKey(key) && ++size * 2 > keys.length) {
      Object[] oldKeys = keys;
      Object[] oldValues = values;
      keys = new Object[2 * oldKeys.length];
      values = new Object[keys.length];
      for (int i = 0; i < oldKeys.length; i++) {
        if (oldKeys[i] != null) {
          store(oldKeys[i], oldValues[i]);
        }
      }
    }
    store(key, value);
  }

  private void store(Object key, Object value) {
    int slot = slotOf(key);
    keys[slot] = key;
    values[slot] = value;
  }

  void clear() {
    Arrays.fill(keys, null);
    Arrays.fill(values, null);
    size = 0;
  }
}
