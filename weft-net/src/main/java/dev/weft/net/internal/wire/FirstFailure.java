package dev.weft.net.internal.wire;

import org.jspecify.annotations.Nullable;

/** Holds what users' code throws until the work in hand is done, so that none is left half done. */
public final class FirstFailure {
  private @Nullable RuntimeException first;

  public void add(RuntimeException failure) {
    first = first == null ? failure : first;
  }

  public void attempt(Runnable action) {
    try {
      action.run();
    } catch (RuntimeException failure) {
      add(failure);
    }
  }

  /** Throws the failure, if there has been one since the last call. */
  public void throwIfAny() {
    RuntimeException failure = first;
    first = null;
    if (failure != null) {
      throw failure;
    }
  }
}
