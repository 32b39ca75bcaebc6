package dev.weft.runtime;

import dev.weft.internal.base.Pool;
import java.util.ArrayList;
import java.util.List;

/** The walks of one query's iterators. The threads of a split loop may share it. */
final class Walks {
  // Each loop that ends early holds one until its system finishes, so their number needs a bound.
  private static final int MOST_PLAIN = 16;

  private final Rows rows;
  private final boolean settled;
  private final List<Walk> plain = new ArrayList<>();
  private final Pool<Walk> guarded;
  private boolean unsettled;

  Walks(Rows rows, boolean settled) {
    this.rows = rows;
    this.settled = settled;
    guarded = new Pool<>(() -> new Walk(this, new Cursor(rows), false));
  }

  Walk open() {
    Walk walk = take();
    walk.flush();
    rows.startUnlocked(walk.cursor);
    return walk;
  }

  private synchronized Walk take() {
    if (settled && rows.scope.guard.inSystem && !rows.needsGuards()) {
      unsettled = true;
      for (int i = 0; i < MOST_PLAIN; i++) {
        if (i == plain.size()) {
          plain.add(new Walk(this, new Cursor(rows), true));
        }
        Walk walk = plain.get(i);
        if (!walk.busy) {
          walk.busy = true;
          return walk;
        }
      }
    }
    return guarded.take();
  }

  synchronized void give(Walk walk) {
    walk.busy = false;
    if (!walk.plain) {
      guarded.give(walk);
    }
  }

  // Called by the system's own thread, once any others have finished.
  void settle() {
    if (unsettled) {
      unsettled = false;
      for (int i = 0; i < plain.size(); i++) {
        plain.get(i).flush();
        plain.get(i).busy = false;
      }
    }
  }
}
