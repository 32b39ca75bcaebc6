package dev.weft.internal.base;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The change tick, and its translation to the int stamps that storage keeps.
 *
 * <p>Stamps order like their ticks at half the memory. Before they run out, the old stamps still in
 * use are renumbered by rank and their ticks are kept here, so comparisons stay exact for ever.
 */
public final class Ticks {
  private static final int RENUMBER_AT = Integer.MAX_VALUE - (1 << 24);

  // Ticks this recent keep their spacing, since running systems may still stamp with them.
  private static final int RECENT = 1 << 20;

  /** Whatever holds stamps. */
  public interface Stamped {
    /** Replaces every stamp held, in use or not. */
    void restamp(IntUnaryOperator mapping);
  }

  /**
   * Everything needed to put the ticks back.
   *
   * @param now the current tick
   * @param offset what to add to a recent stamp to get its tick
   * @param ranked the tick of each renumbered stamp, from stamp 1; never modified
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Memory(long now, long offset, long[] ranked) {}

  private final Stamped holder;
  private long now = 1;
  private long offset;
  private long[] ranked = new long[0];

  public Ticks(Stamped holder) {
    this.holder = holder;
  }

  public long now() {
    return now;
  }

  /** The stamp of the current tick. */
  public int stamp() {
    return (int) (now - offset);
  }

  /** Moves on one tick and returns the new one. */
  public long advance() {
    return advance(1);
  }

  /** Moves on by less than 2^20 ticks and returns the new one. */
  public long advance(int count) {
    now += count;
    if (now - offset >= RENUMBER_AT) {
      renumber();
    }
    return now;
  }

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

  public Memory capture() {
    return new Memory(now, offset, ranked);
  }

  /** Puts the ticks back; the caller puts back the stamps that belong to them. */
  public void restore(Memory memory) {
    now = memory.now();
    offset = memory.offset();
    ranked = memory.ranked();
  }

  private void renumber() {
    int lastOld = stamp() - RECENT;
    IntList seen = new IntList();
    holder.restamp(
        stamp -> {
          boolean repeat = seen.size() > 0 && seen.get(seen.size() - 1) == stamp;
          if (stamp > 0 && stamp <= lastOld && !repeat) {
            seen.add(stamp);
          }
          return stamp;
        });
    int[] old = Arrays.stream(seen.array(), 0, seen.size()).sorted().distinct().toArray();
    int shift = lastOld - old.length;
    holder.restamp(
        stamp ->
            stamp > lastOld ? stamp - shift : Math.max(0, Arrays.binarySearch(old, stamp) + 1));
    ranked = Arrays.stream(old).mapToLong(this::tickOf).toArray();
    offset += shift;
  }
}
