package dev.weft.internal.storage;

import dev.weft.internal.base.LongList;
import java.util.function.LongConsumer;

/** The entities whose indexed component was written in place since the indexes last caught up. */
public final class DirtyLog {
  private static final int MOST = 1 << 14;

  private final LongList entities = new LongList();
  private volatile boolean pending;
  private volatile boolean overflowed;

  public void add(long entity) {
    if (!overflowed) {
      synchronized (this) {
        int size = entities.size();
        if (size == MOST) {
          overflowed = true;
        } else if (size == 0 || entities.get(size - 1) != entity) {
          entities.add(entity);
        }
        if (!pending) {
          pending = true;
        }
      }
    }
  }

  void addAll(long[] handles, int from, int to) {
    for (int row = from; row < to && !overflowed; row++) {
      add(handles[row]);
    }
  }

  /** Whether anything was written since the last drain. */
  public boolean isPending() {
    return pending;
  }

  /** Hands over each logged entity, or asks for a full pass if there were too many to list. */
  public void drain(LongConsumer each, Runnable all) {
    if (pending) {
      synchronized (this) {
        if (overflowed) {
          all.run();
        } else {
          for (int i = 0; i < entities.size(); i++) {
            each.accept(entities.get(i));
          }
        }
        entities.clear();
        overflowed = false;
        pending = false;
      }
    }
  }
}
