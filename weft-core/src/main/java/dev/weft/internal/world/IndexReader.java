package dev.weft.internal.world;

import dev.weft.Entity;
import dev.weft.Index;
import dev.weft.internal.base.Handles;
import dev.weft.internal.query.Scope;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An index as users see it: caught up before each answer. */
final class IndexReader<K> implements Index<K> {
  private final Scope scope;
  private final Rules<?> rules;
  private final ValueIndex<?> index;

  IndexReader(Scope scope, Rules<?> rules, ValueIndex<?> index) {
    this.scope = scope;
    this.rules = rules;
    this.index = index;
  }

  private ValueIndex.@Nullable Bucket bucket(K key) {
    scope.checkRead(rules.type);
    rules.catchUp();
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
