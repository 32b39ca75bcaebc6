package dev.weft.internal.world;

import dev.weft.WeftException;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.Handles;
import dev.weft.internal.base.Reflect;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.world.Buckets.Bucket;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entities of each key, for one type's whole value or one of its fields. */
final class ValueIndex<T> {
  final @Nullable String field;
  boolean unique;

  private final ComponentType<T> type;
  private final Buckets buckets;

  // By entity index.
  private @Nullable Bucket[] bucketOf = new Bucket[0];
  private int[] position = new int[0];

  ValueIndex(ComponentType<T> type, @Nullable String field) {
    this.type = type;
    this.field = field;
    buckets =
        new Buckets(field != null && Reflect.field(type.javaType, field).getType() == int.class);
  }

  @Nullable Object key(T value) {
    return field == null ? value : type.prototype.field(value, field);
  }

  @Nullable Bucket bucket(@Nullable Object key) {
    return buckets.find(key);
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
      add(buckets.obtain(key), entity);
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
    buckets.resized(bucket);
  }

  private void remove(Bucket bucket, int index) {
    int last = --bucket.size;
    if (position[index] != last) {
      put(bucket, position[index], bucket.get(last));
      bucket.sorted = last == 1;
    }
    bucketOf[index] = null;
    buckets.resized(bucket);
  }

  private void put(Bucket bucket, int at, long entity) {
    if (at == 0) {
      bucket.head = entity;
    } else {
      bucket.tail[at - 1] = entity;
    }
    position[Handles.index(entity)] = at;
  }

  /** The lowest handle with a key, or none. */
  long first(@Nullable Object key) {
    int slot = buckets.slot(key);
    if (slot < 0) {
      return Handles.NONE;
    }
    long only = buckets.only(slot);
    if (only != Handles.NONE) {
      return only;
    }
    Bucket bucket = buckets.at(slot);
    sort(bucket);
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
    buckets.clear();
    Arrays.fill(bucketOf, null);
  }
}
