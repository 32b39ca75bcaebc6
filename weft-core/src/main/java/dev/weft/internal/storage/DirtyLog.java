package dev.weft.internal.storage;

import java.util.function.IntSupplier;
import java.util.function.ObjIntConsumer;

/**
 * The entities whose indexed component was written in place since the indexes last caught up.
 *
 * <p>It does not grow while it is written to, which keeps a view's setter small enough for the JIT
 * to inline. Once it is full, the indexes look at every row instead.
 */
public final class DirtyLog {
  private long[] entities = new long[64];
  private int size;
  private volatile boolean pending;
  private volatile boolean overflowed;
  private boolean shared;

  /** Says whether several threads add at once. Only the chunks of a split loop ever do. */
  public void share(boolean amongThreads) {
    shared = amongThreads;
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
    if (size == 0) {
      pending = true;
    } else if (entities[size - 1] == entity) {
      return;
    }
    if (size == entities.length) {
      overflowed = true;
    } else {
      entities[size++] = entity;
    }
  }

  synchronized void addAll(long[] handles, int from, int to) {
    if (to - from > entities.length - size) {
      size = entities.length; // As if it had filled up, so that it is given more room.
      addEverything();
    } else if (from < to && !overflowed) {
      System.arraycopy(handles, from, entities, size, to - from);
      size += to - from;
      pending = true;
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
   * Hands over an array of the logged entities and their number, or else asks for a full pass,
   * which returns how many rows it met. If either throws, the log stays as it is.
   */
  public void drain(ObjIntConsumer<long[]> some, IntSupplier all) {
    if (pending) {
      synchronized (this) {
        if (overflowed) {
          // With room for a third of the rows, the next full pass costs no more than a list would.
          int wanted = all.getAsInt() / 3;
          if (size == entities.length && wanted > size) {
            entities = new long[wanted];
          }
        } else {
          some.accept(entities, size);
        }
        size = 0;
        overflowed = false;
        pending = false;
      }
    }
  }
}
