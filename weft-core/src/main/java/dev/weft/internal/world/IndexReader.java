package dev.weft.internal.world;

import dev.weft.Entity;
import dev.weft.Index;
import dev.weft.internal.base.Handles;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.DirtyLog;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An index as users see it: caught up before each answer. */
final class IndexReader<K> implements Index<K> {
  private final Scope scope;
  private final Rules<?> rules;
  private final ValueIndex<?> index;
  private final DirtyLog dirty;

  IndexReader(Scope scope, Rules<?> rules, ValueIndex<?> index) {
    this.scope = scope;
    this.rules = rules;
    this.index = index;
    dirty = Objects.requireNonNull(rules.type.dirty);
  }

  private ValueIndex.@Nullable Bucket bucket(K key) {
    if (scope.splitWrites != null || dirty.isPending()) {
      scope.checkRead(rules.type);
      rules.catchUp();
    }
    return index.bucket(key);
  }

  @Override
  public Optional<Entity> find(K key) {
    ValueIndex.Bucket bucket = bucket(key);
    return bucket == null ? Optional.empty() : Optional.of(Entity.fromLong(index.first(bucket)));
  }

  @Override
  public List<Entity> all(K key) {
    ValueIndex.Bucket bucket = bucket(key);
    return Handles.list(bucket == null ? new long[0] : index.all(bucket));
  }

  @Override
  public int count(K key) {
    ValueIndex.Bucket bucket = bucket(key);
    return bucket == null ? 0 : bucket.size;
  }
}
