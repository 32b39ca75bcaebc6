package dev.weft.benchmarks.peers;

import dev.weft.benchmarks.peers.Components.Life;
import dev.weft.benchmarks.workload.Digest;
import java.util.function.IntConsumer;

/** The mixed frame's events. The peers have no event queue, and none could beat a bare array. */
public final class Deaths {
  private final int[] serials;
  private int count;
  private long total;

  public Deaths(int entities) {
    serials = new int[entities];
  }

  /** Takes a frame from a life, and sends the event if that ends it. */
  public boolean age(Life life) {
    if (--life.frames != 0) {
      return false;
    }
    serials[count++] = life.serial;
    return true;
  }

  /** The first reader: gives the serial number of each dead entity's successor. */
  public void respawn(IntConsumer spawn) {
    for (int i = 0; i < count; i++) {
      spawn.accept(serials[i] + serials.length);
    }
  }

  /** The last reader. */
  public void score() {
    for (int i = 0; i < count; i++) {
      total += serials[i];
    }
    count = 0;
  }

  public void digest(Digest digest) {
    digest.total(total);
  }
}
