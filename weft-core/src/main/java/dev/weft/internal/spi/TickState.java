package dev.weft.internal.spi;

import java.util.Arrays;

/**
 * A world's change tick, and how the int stamps that it stores stand for ticks.
 *
 * @param offset what to add to a recent stamp to get its tick
 * @param ranked the tick of each older stamp, from stamp 1; never modified
 */
@SuppressWarnings("ArrayRecordComponent")
public record TickState(long now, long offset, long[] ranked) {
  /** The stamp that exactly those stamps exceed whose tick is after {@code tick}. */
  public int stampOf(long tick) {
    if (tick > offset + ranked.length) {
      return (int) Math.min(tick - offset, Integer.MAX_VALUE);
    }
    int at = Arrays.binarySearch(ranked, tick);
    return at >= 0 ? at + 1 : -at - 1;
  }

  public long tickOf(int stamp) {
    if (stamp > ranked.length) {
      return stamp + offset;
    }
    return stamp == 0 ? 0 : ranked[stamp - 1];
  }
}
