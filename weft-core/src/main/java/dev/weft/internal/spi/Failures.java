package dev.weft.internal.spi;

import org.jspecify.annotations.Nullable;

/** Collects what user code throws during work that must finish, to throw it afterwards. */
public final class Failures {
  private static final int MOST_ATTACHED = 100;

  private @Nullable Throwable first;
  private int attached;

  public void add(Throwable failure) {
    Throwable earlier = first;
    if (earlier == null) {
      first = failure;
    } else if (!earlier.equals(failure) && attached++ < MOST_ATTACHED) {
      earlier.addSuppressed(failure);
    }
  }

  /** Runs some work, and keeps what it throws. */
  public void attempt(Runnable work) {
    try {
      work.run();
    } catch (Throwable failure) {
      add(failure);
    }
  }

  /** Throws the first failure, with the others attached, and forgets them. */
  public void throwIfAny() {
    Throwable failure = first;
    if (failure != null) {
      first = null;
      attached = 0;
      throw rethrow(failure);
    }
  }

  /** Throws a failure as it is, even a checked one, which Kotlin code can raise anywhere. */
  public static RuntimeException rethrow(Throwable failure) {
    return Failures.<RuntimeException>raise(failure);
  }

  @SuppressWarnings("unchecked")
  private static <X extends Throwable> RuntimeException raise(Throwable failure) throws X {
    throw (X) failure;
  }
}
