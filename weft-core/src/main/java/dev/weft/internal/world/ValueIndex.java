package dev.weft.internal.world;

import dev.weft.WeftException;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.Handles;
import dev.weft.internal.base.Reflect;
import dev.weft.internal.storage.ComponentType;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entities of each key, for one type's whole value or one of its fields. */
final class ValueIndex<T> {
  /** The entities of one key. Most keys have one, so it is held without an array. */
  static final class Bucket {
    private final @Nullable Object key;
    private final int hash;
    private @Nullable Bucket next;
    private long head;
    private long[] tail = NO_MORE;
    private boolean sorted = true;
    int size;

    Bucket(@Nullable Object key) {
      this.key = key;
      hash = hash(key);
    }

    long get(int at) {
      return at == 0 ? head : tail[at - 1];
    }
  }

  private static final long[] NO_MORE = {};

  final @Nullable String field;
  boolean unique;

  private final ComponentType<T> type;
  private final boolean intKeys;

  // The buckets are their own hash nodes: a HashMap of them costs one more cache miss a lookup.
  private @Nullable Bucket[] table = new Bucket[16];
  private int keys;

  // By entity index.
  private @Nullable Bucket[] bucketOf = new Bucket[0];
  private int[] position = new int[0];

  ValueIndex(ComponentType<T> type, @Nullable String field) {
    this.type = type;
    this.field = field;
    intKeys = field != null && Reflect.field(type.javaType, field).getType() == int.class;
  }

  @Nullable Object key(T value) {
    return field == null ? value : type.prototype.field(value, field);
  }

  @Nullable Bucket bucket(@Nullable Object key) {
    int hash = hash(key);
    Bucket bucket = table[hash & (table.length - 1)];
    // No two ints have one hash, so their keys need not be fetched.
    boolean exact = intKeys && key instanceof Integer;
    while (bucket != null && (bucket.hash != hash || !(exact || Objects.equals(key, bucket.key)))) {
      bucket = bucket.next;
    }
    return bucket;
  }

  private static int hash(@Nullable Object key) {
    int hash = key == null ? 0 : key.hashCode();
    return hash ^ hash >>> 16;
  }

  private Bucket bucketFor(@Nullable Object key) {
    Bucket bucket = bucket(key);
    if (bucket == null) {
      // Roomy, since a collision costs a mispredicted branch and a slot only four bytes.
      if (++keys > table.length / 4) {
        rehash();
      }
      bucket = new Bucket(key);
      chain(bucket);
    }
    return bucket;
  }

  private void chain(Bucket bucket) {
    int at = bucket.hash & (table.length - 1);
    bucket.next = table[at];
    table[at] = bucket;
  }

  private void unchain(Bucket bucket) {
    int at = bucket.hash & (table.length - 1);
    Bucket before = null;
    for (Bucket other = table[at]; other != null && other != bucket; other = other.next) {
      before = other;
    }
    if (before == null) {
      table[at] = bucket.next;
    } else {
      before.next = bucket.next;
    }
    keys--;
  }

  private void rehash() {
    @Nullable Bucket[] old = table;
    table = new Bucket[2 * old.length];
    for (Bucket first : old) {
      Bucket bucket = first;
      while (bucket != null) {
        Bucket next = bucket.next;
        chain(bucket);
        bucket = next;
      }
    }
  }

  /** Refuses a value whose key another entity has. */
  void check(long entity, T value) {
    Bucket bucket = bucket(key(value));
    if (bucket != null && (bucket.head != entity || bucket.size > 1)) {
      throw duplicate(bucket.key);
    }
  }

  void checkAllDistinct() {
    for (Bucket bucket : bucketOf) {
      if (bucket != null && bucket.size > 1) {
        throw duplicate(bucket.key);
      }
    }
  }

  WeftException duplicate(@Nullable Object key) {
    return new WeftException(
        "duplicate-key",
        type
            + (field == null ? "" : "." + field)
            + " is unique, but two entities would have "
            + key
            + ".",
        "Give each its own value, or remove it from the other entity first.");
  }

  /** Makes the index agree with an entity's value, or with its having none. */
  void track(long entity, @Nullable T value) {
    int index = Handles.index(entity);
    Bucket old = index < bucketOf.length ? bucketOf[index] : null;
    Object key = value == null ? null : key(value);
    if (old != null) {
      if (value != null && Objects.equals(old.key, key)) {
        return;
      }
      remove(old, index);
    }
    if (value != null) {
      add(bucketFor(key), entity);
    }
  }

  private void add(Bucket bucket, long entity) {
    int index = Handles.index(entity);
    if (index >= bucketOf.length) {
      bucketOf = Arrays.copyOf(bucketOf, Capacity.atLeast(index + 1));
      position = Arrays.copyOf(position, bucketOf.length);
    }
    if (bucket.size > bucket.tail.length) {
      bucket.tail = Arrays.copyOf(bucket.tail, Capacity.atLeast(bucket.size));
    }
    bucket.sorted &= bucket.size == 0 || Handles.index(bucket.get(bucket.size - 1)) < index;
    bucketOf[index] = bucket;
    put(bucket, bucket.size++, entity);
  }

  private void remove(Bucket bucket, int index) {
    int last = --bucket.size;
    if (position[index] != last) {
      put(bucket, position[index], bucket.get(last));
      bucket.sorted = last == 1;
    }
    bucketOf[index] = null;
    if (last == 0) {
      unchain(bucket);
    }
  }

  private void put(Bucket bucket, int at, long entity) {
    if (at == 0) {
      bucket.head = entity;
    } else {
      bucket.tail[at - 1] = entity;
    }
    position[Handles.index(entity)] = at;
  }

  /** The lowest handle of a bucket. */
  long first(Bucket bucket) {
    if (bucket.size > 1) {
      sort(bucket);
    }
    return bucket.head;
  }

  long[] all(Bucket bucket) {
    sort(bucket);
    long[] handles = new long[bucket.size];
    Arrays.setAll(handles, bucket::get);
    return handles;
  }

  // Results must not depend on the order of writes, which a rollback or a load does not repeat.
  private synchronized void sort(Bucket bucket) {
    if (!bucket.sorted) {
      long[] byIndex = new long[bucket.size];
      Arrays.setAll(byIndex, at -> Long.rotateLeft(bucket.get(at), 32));
      Arrays.sort(byIndex);
      for (int at = 0; at < byIndex.length; at++) {
        put(bucket, at, Long.rotateLeft(byIndex[at], 32));
      }
      bucket.sorted = true;
    }
  }

  void clear() {
    Arrays.fill(table, null);
    keys = 0;
    Arrays.fill(bucketOf, null);
  }
}
