package dev.weft.internal.storage;

import dev.weft.internal.base.LongList;
import java.util.function.Consumer;

/** The entities whose indexed component was written in place since the indexes last caught up. */
public final class DirtyLog {
  private static final int LEAST_LIMIT = 1 << 14;

  private final LongList entities = new LongList();
  private volatile boolean pending;
  private volatile boolean overflowed;
  private int limit = LEAST_LIMIT;
  private boolean shared;

  /** Says whether several threads add at once. Only the chunks of a split loop ever do. */
  public void share(boolean amongThreads) {
    shared = amongThreads;
  }

  /** Says how many entities have the type. Past a third of them, a full pass beats a list. */
  public void scaleTo(int holders) {
    limit = Math.max(LEAST_LIMIT, holders / 3);
  }

  public void add(long entity) {
    if (overflowed) {
      return;
    }
    if (shared) {
      synchronized (this) {
        append(entity);
      }
    } else {
      append(entity);
    }
  }

  private void append(long entity) {
    int size = entities.size();
    if (size >= limit) {
      overflowed = true;
    } else if (size == 0 || entities.get(size - 1) != entity) {
      entities.add(entity);
    }
    if (size == 0) {
      pending = true;
    }
  }

  void addAll(long[] handles, int from, int to) {
    for (int row = from; row < to && !overflowed; row++) {
      add(handles[row]);
    }
  }

  /** Makes the next drain ask for a full pass. */
  public void addEverything() {
    overflowed = true;
    pending = true;
  }

  /** Whether anything was written since the last drain. */
  public boolean isPending() {
    return pending;
  }

  /**
   * Hands over the logged entities, or asks for a full pass if there were too many to list. If that
   * throws, the log stays as it is.
   */
  public void drain(Consumer<LongList> some, Runnable all) {
    if (pending) {
      synchronized (this) {
        if (overflowed) {
          all.run();
        } else {
          some.accept(entities);
        }
        entities.clear();
        overflowed = false;
        pending = false;
      }
    }
  }
}
