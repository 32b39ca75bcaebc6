package dev.weft.internal.binding;

import dev.weft.Entered;
import dev.weft.Entity;
import dev.weft.Exited;
import dev.weft.internal.access.MatchTracker;
import dev.weft.internal.base.LongList;
import dev.weft.internal.query.Scope;
import dev.weft.internal.spi.Handles;
import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Hands a system the entities that entered, or else those that exited, a query. */
final class MatchReader<R> implements Entered<R>, Exited<R> {
  private final Scope scope;
  private final MatchTracker tracker;
  private final LongList found;

  /** Whether no system's run drives the tracker, so that each read must. */
  private final boolean injected;

  private final List<Entity> view =
      new AbstractList<>() {
        @Override
        public Entity get(int at) {
          return Entity.fromLong(found.get(Objects.checkIndex(at, size())));
        }

        @Override
        public int size() {
          return found.size();
        }
      };

  private long lastRead;

  MatchReader(Scope scope, MatchTracker tracker, boolean entering, boolean injected) {
    this.scope = scope;
    this.tracker = tracker;
    this.injected = injected;
    found = entering ? tracker.entered : tracker.exited;
  }

  @Override
  public Iterable<Entity> read() {
    boolean none = isEmpty();
    lastRead = tracker.comparisons();
    if (injected) {
      tracker.commit();
      return Handles.list(found.toArray());
    }
    return none ? Collections.emptyList() : view;
  }

  @Override
  public boolean isEmpty() {
    scope.checkUnsplit("reads which entities entered or exited");
    if (injected) {
      tracker.find();
    }
    return lastRead == tracker.comparisons() || found.size() == 0;
  }
}
