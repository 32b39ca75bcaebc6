package dev.weft.internal.frame;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says what keeps two steps of one phase from running at once, events aside. */
public final class Conflicts {
  private Conflicts() {}

  /** Returns the reason, or null if they may run together. */
  public static @Nullable String between(Step earlier, Step later) {
    if (earlier.runsAlone() || later.runsAlone()) {
      return (earlier.runsAlone() ? earlier : later).name + " runs alone";
    }
    List<String> shared = earlier.stepAccess.overlap(later.stepAccess);
    if (!shared.isEmpty()) {
      return "both use " + String.join(", ", shared);
    }
    List<String> storage = earlier.stepAccess.sharedStorage(later.stepAccess);
    if (!storage.isEmpty()) {
      return "they share the storage of " + String.join(", ", storage);
    }
    if (later.follows(earlier)) {
      return "they are ordered";
    }
    if (earlier.callingThread && later.callingThread) {
      return "both run on the calling thread";
    }
    List<String> mutable = earlier.stepAccess.mutableReads(later.stepAccess);
    return mutable.isEmpty()
        ? null
        : "both read " + String.join(", ", mutable) + ", not provably immutable";
  }
}
