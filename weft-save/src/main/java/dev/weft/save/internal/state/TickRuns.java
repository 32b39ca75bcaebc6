package dev.weft.save.internal.state;

import dev.weft.internal.spi.StoredColumn.RowStamps;
import dev.weft.internal.spi.TickState;
import dev.weft.save.internal.tree.TreeError;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The change ticks of a column's rows, as runs of rows with one tick. */
public final class TickRuns {
  private long[] ticks = new long[1];
  private int[] ends = new int[1];
  private int count;

  /** The ticks of so many rows of a world's marks. */
  public static TickRuns of(RowStamps marks, int size, TickState clock) {
    TickRuns runs = new TickRuns();
    for (int row = 0; row < size; ) {
      int stamp = marks.get(row);
      int end = marks.allAbove(stamp - 1) && !marks.anyAbove(stamp) ? size : row + 1;
      while (end < size && marks.get(end) == stamp) {
        end++;
      }
      runs.add(end - row, clock.tickOf(stamp));
      row = end;
    }
    return runs;
  }

  public void add(int rows, long tick) {
    int end = (count == 0 ? 0 : ends[count - 1]) + rows;
    if (count == 0 || ticks[count - 1] != tick) {
      if (count == ends.length) {
        ticks = Arrays.copyOf(ticks, 2 * count);
        ends = Arrays.copyOf(ends, 2 * count);
      }
      ticks[count++] = tick;
    }
    ends[count - 1] = end;
  }

  public int count() {
    return count;
  }

  public int rows(int run) {
    return ends[run] - (run == 0 ? 0 : ends[run - 1]);
  }

  public long tick(int run) {
    return ticks[run];
  }

  public long tickOfRow(int row) {
    int found = Arrays.binarySearch(ends, 0, count(), row);
    return ticks[found >= 0 ? found + 1 : -found - 1];
  }

  /** Gives marks their ticks, and returns the clock that the stamps belong to. */
  static TickState install(Map<RowStamps, TickRuns> all, long now) {
    TickState memory = new TickState(now, 0, new long[0]);
    LongStream.Builder used = LongStream.builder();
    all.values()
        .forEach(runs -> IntStream.range(0, runs.count()).mapToLong(runs::tick).forEach(used));
    long[] ticks = used.build().toArray();
    if (Arrays.stream(ticks).anyMatch(tick -> tick < 1 || tick > now)) {
      throw TreeError.corrupt("A component has a change tick outside 1 to " + now + ".");
    }
    if (now > 1 << 30) { // Too large to be its own stamp, so the earlier ticks are ranked.
      long[] ranked = Arrays.stream(ticks).filter(tick -> tick < now).sorted().distinct().toArray();
      memory = new TickState(now, now - ranked.length - 1, ranked);
    }
    TickState clock = memory;
    all.forEach((marks, runs) -> runs.stamp(marks, clock));
    return memory;
  }

  private void stamp(RowStamps marks, TickState clock) {
    if (count() == 1) {
      marks.reset(clock.stampOf(tick(0)));
      return;
    }
    for (int run = 0, row = 0; run < count(); run++) {
      for (int stamp = clock.stampOf(tick(run)); row < ends[run]; row++) {
        marks.append(row, stamp);
      }
    }
  }
}
