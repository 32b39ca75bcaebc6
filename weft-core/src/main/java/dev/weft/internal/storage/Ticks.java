package dev.weft.internal.storage;

import dev.weft.internal.spi.IntList;
import dev.weft.internal.spi.TickState;
import java.util.Arrays;
import java.util.function.Consumer;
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

  /** Replaces every stamp that the world holds, in use or not, by a mapping. */
  private final Consumer<IntUnaryOperator> restamp;

  private long now = 1;
  private long offset;

  /** The state at the last renumbering or restore, which still translates stamps. */
  private TickState scale = new TickState(now, offset, new long[0]);

  Ticks(Consumer<IntUnaryOperator> restamp) {
    this.restamp = restamp;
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

  /** See {@link TickState#stampOf}. */
  public int stampOf(long tick) {
    return scale.stampOf(tick);
  }

  public TickState capture() {
    return new TickState(now, offset, scale.ranked());
  }

  /** Puts the ticks back; the caller puts back the stamps that belong to them. */
  public void restore(TickState memory) {
    now = memory.now();
    offset = memory.offset();
    scale = memory;
  }

  private void renumber() {
    int lastOld = stamp() - RECENT;
    IntList seen = new IntList();
    restamp.accept(
        stamp -> {
          boolean repeat = seen.size() > 0 && seen.get(seen.size() - 1) == stamp;
          if (stamp > 0 && stamp <= lastOld && !repeat) {
            seen.add(stamp);
          }
          return stamp;
        });
    int[] old = Arrays.stream(seen.array(), 0, seen.size()).sorted().distinct().toArray();
    int shift = lastOld - old.length;
    restamp.accept(
        stamp ->
            stamp > lastOld ? stamp - shift : Math.max(0, Arrays.binarySearch(old, stamp) + 1));
    restore(
        new TickState(now, offset + shift, Arrays.stream(old).mapToLong(scale::tickOf).toArray()));
  }
}
