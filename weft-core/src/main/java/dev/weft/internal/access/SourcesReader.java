package dev.weft.internal.access;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.Sources;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.SourceLists;
import java.util.List;

/** A system's view of one relationship's sources. */
public record SourcesReader<R>(Scope scope, Hierarchy hierarchy, ComponentType<R> type)
    implements Sources<R> {
  /** Makes one, and declares its access. */
  public static <R> Sources<R> create(Scope scope, Hierarchy hierarchy, Class<R> relationship) {
    ComponentType<R> type = scope.store.types.use(relationship);
    type.relationship();
    scope.declare(relationship, false, false);
    return new SourcesReader<>(scope, hierarchy, type);
  }

  @Override
  public List<Entity> of(Entity target) {
    scope.checkRead(type);
    return hierarchy.sources(given(target, "target").toLong(), type.javaType);
  }

  @Override
  public int count(Entity target) {
    scope.checkRead(type);
    SourceLists lists = type.relationship();
    int count = 0;
    if (scope.store.entities.isAlive(given(target, "target").toLong())) {
      for (int at = lists.first(target.index()); at >= 0; at = lists.next(at)) {
        count++;
      }
    }
    return count;
  }
}
