package dev.weft.runtime;

import dev.weft.internal.base.Pool;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The walks, and the guarded cursors, of one query's iterators. The threads of a split loop may
 * share it.
 */
final class Walks {
  // Each loop that ends early holds one until its system finishes, so their number needs a bound.
  private static final int MOST = 16;

  private final Rows rows;
  private final List<Walk> all = new ArrayList<>();
  private final Pool<Cursor> spare;
  private final List<Cursor> lent = new ArrayList<>();

  // Set by a request for a walk, which shows that a system will call settle when it ends.
  private boolean unsettled;

  Walks(Rows rows) {
    this.rows = rows;
    spare = new Pool<>(() -> new Cursor(rows));
  }

  /** Null if the iterator must be a guarded one. */
  @Nullable Walk open() {
    Walk walk = rows.scope.guard.inSystem ? take() : null;
    if (walk != null) {
      walk.flush();
      walk.start();
      rows.startUnlocked(walk.cursor);
    }
    return walk;
  }

  private synchronized @Nullable Walk take() {
    unsettled = true;
    for (int i = 0; i < MOST && rows.canBeDense(); i++) {
      if (i == all.size()) {
        all.add(new Walk(this, new Cursor(rows)));
      }
      Walk walk = all.get(i);
      if (!walk.busy) {
        walk.busy = true;
        return walk;
      }
    }
    return null;
  }

  Cursor openGuarded() {
    Cursor cursor;
    synchronized (this) {
      cursor = spare.take();
      // A cursor keeps its list of rows, which is too costly to lose with a dropped iterator.
      if (unsettled && lent.size() < MOST) {
        lent.add(cursor);
      }
    }
    rows.startUnlocked(cursor);
    return cursor;
  }

  synchronized void give(Cursor cursor) {
    cursor.leaveRow();
    lent.remove(cursor);
    spare.give(cursor);
  }

  synchronized void give(Walk walk) {
    walk.busy = false;
  }

  // Called by the system's own thread, once any others have finished.
  void settle() {
    if (unsettled) {
      unsettled = false;
      for (int i = 0; i < all.size(); i++) {
        all.get(i).flush();
        all.get(i).busy = false;
      }
      while (!lent.isEmpty()) {
        give(lent.get(0));
      }
    }
  }
}
