package dev.weft.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The walks of one query's iterators. The threads of a split loop may share it. */
final class Walks {
  // Each loop that ends early holds one until its system finishes, so their number needs a bound.
  private static final int MOST = 16;

  private final Rows rows;
  private final List<Walk> all = new ArrayList<>();
  private boolean unsettled;

  Walks(Rows rows) {
    this.rows = rows;
  }

  /** Null if the iterator must be a guarded one. */
  @Nullable Walk open() {
    Walk walk = rows.scope.guard.inSystem && rows.canBeDense() ? take() : null;
    if (walk != null) {
      walk.flush();
      walk.start();
      rows.startUnlocked(walk.cursor);
    }
    return walk;
  }

  private synchronized @Nullable Walk take() {
    unsettled = true;
    for (int i = 0; i < MOST; i++) {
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
    }
  }
}
