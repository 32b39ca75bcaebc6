package dev.weft.internal.run;

import dev.weft.internal.base.Failures;
import org.jspecify.annotations.Nullable;

/** Keeps, of several failures, the one that a single thread would have met first. */
final class FirstFailure {
  private @Nullable Throwable earliest;
  private int position;

  void add(int at, Throwable thrown) {
    if (earliest == null || at < position) {
      earliest = thrown;
      position = at;
    }
  }

  /** Throws the failure, if there was one, and forgets it. */
  void rethrow() {
    Throwable thrown = earliest;
    earliest = null;
    if (thrown != null) {
      throw Failures.rethrow(thrown);
    }
  }
}
