package dev.weft.internal.space;

import org.jspecify.annotations.Nullable;

/**
 * Lends each thread its own {@link Visit}s, with no lock. A thread-local would outlive the world in
 * the threads of a pool.
 */
final class Visits {
  private static final int THREADS = 256;

  /** Past this many that have not ended, the thread starts again, as some were left unfinished. */
  private static final int DEEPEST = 4;

  private final Grid grid;

  /** By thread id. Two threads that meet in one place make new visits, and share none. */
  private final @Nullable Visit[] byThread = new Visit[THREADS];

  Visits(Grid grid) {
    this.grid = grid;
  }

  Visit take() {
    long thread = Thread.currentThread().getId();
    int place = (int) thread & (THREADS - 1);
    Visit visit = byThread[place];
    for (int depth = 0; visit != null && visit.thread == thread && depth < DEEPEST; depth++) {
      if (!visit.busy) {
        return visit;
      }
      if (visit.inner == null) {
        visit.inner = new Visit(grid, thread);
      }
      visit = visit.inner;
    }
    Visit fresh = new Visit(grid, thread);
    byThread[place] = fresh;
    return fresh;
  }
}
