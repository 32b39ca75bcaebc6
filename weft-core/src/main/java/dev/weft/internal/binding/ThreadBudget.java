package dev.weft.internal.binding;

import dev.weft.WeftException;
import dev.weft.internal.run.TaskDispatcher;
import dev.weft.internal.run.Workers;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The threads that an app may use. */
public final class ThreadBudget {
  private static final int MOST_THREADS = 1024;

  /** Some tens of microseconds: enough to bridge the gap between two systems, and no more. */
  private static final int SPINS = 40_000;

  private @Nullable TaskDispatcher dispatcher;
  private boolean eager;
  private @Nullable Workers own;

  /** Uses {@code count} threads in all, borrowed from {@code executor} if there is one. */
  public void resize(int count, @Nullable Executor executor) {
    if (count < 1 || count > MOST_THREADS) {
      throw new WeftException(
          "bad-setting",
          "An app cannot run on " + count + " threads.",
          "Pass a number from 1 to " + MOST_THREADS + "; it includes the calling thread.");
    }
    close();
    if (count > 1) {
      Executor source = executor;
      if (source == null) {
        own = new Workers(count - 1);
        source = own;
      }
      boolean coreEach = count <= Runtime.getRuntime().availableProcessors();
      dispatcher = new TaskDispatcher(count, source, coreEach ? SPINS : 0);
    }
  }

  /** Null on one thread. */
  public @Nullable TaskDispatcher dispatcher() {
    return dispatcher;
  }

  /** Has work shared however small it is, so that tests meet every interleaving. */
  public void shareEagerly(boolean on) {
    eager = on;
  }

  public boolean isEager() {
    return eager;
  }

  public int threads() {
    return dispatcher == null ? 1 : dispatcher.threads();
  }

  public void close() {
    if (own != null) {
      own.close();
    }
    own = null;
    dispatcher = null;
  }
}
