package dev.weft.internal.rules;

import dev.weft.Entity;
import dev.weft.Index;
import dev.weft.internal.query.Scope;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.DirtyLog;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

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

  private ValueIndex<?> current() {
    if (scope.splitWrites != null || dirty.isPending()) {
      scope.checkRead(rules.type);
      rules.catchUp();
    }
    return index;
  }

  @Override
  public Optional<Entity> find(K key) {
    long entity = current().first(key);
    return entity == Handles.NONE ? Optional.empty() : Optional.of(Entity.fromLong(entity));
  }

  @Override
  public List<Entity> all(K key) {
    return Handles.list(current().all(key));
  }

  @Override
  public int count(K key) {
    return current().count(key);
  }
}
