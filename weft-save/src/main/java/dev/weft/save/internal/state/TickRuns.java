package dev.weft.save.internal.state;

import dev.weft.internal.base.IntList;
import dev.weft.internal.base.LongList;
import dev.weft.internal.base.Ticks;
import dev.weft.internal.storage.Marks;
import dev.weft.save.internal.tree.TreeError;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The change ticks of a column's rows, as runs of rows with one tick. */
public final class TickRuns {
  private final LongList ticks = new LongList();
  private final IntList ends = new IntList();

  /** The ticks of so many rows of a world's marks. */
  public static TickRuns of(Marks marks, int size, Ticks clock) {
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
    int last = count() - 1;
    int end = (last < 0 ? 0 : ends.get(last)) + rows;
    if (last >= 0 && ticks.get(last) == tick) {
      ends.pop();
    } else {
      ticks.add(tick);
    }
    ends.add(end);
  }

  public int count() {
    return ends.size();
  }

  public int rows(int run) {
    return ends.get(run) - (run == 0 ? 0 : ends.get(run - 1));
  }

  public long tick(int run) {
    return ticks.get(run);
  }

  public long tickOfRow(int row) {
    int found = Arrays.binarySearch(ends.array(), 0, count(), row);
    return ticks.get(found >= 0 ? found + 1 : -found - 1);
  }

  /** Gives marks their ticks, and returns the clock that the stamps belong to. */
  static Ticks.Memory install(Map<Marks, TickRuns> all, long now) {
    Ticks.Memory memory = new Ticks.Memory(now, 0, new long[0]);
    LongStream.Builder used = LongStream.builder();
    all.values()
        .forEach(runs -> IntStream.range(0, runs.count()).mapToLong(runs::tick).forEach(used));
    long[] ticks = used.build().toArray();
    if (Arrays.stream(ticks).anyMatch(tick -> tick < 1 || tick > now)) {
      throw TreeError.corrupt("A component has a change tick outside 1 to " + now + ".");
    }
    if (now > 1 << 30) { // Too large to be its own stamp, so the earlier ticks are ranked.
      long[] ranked = Arrays.stream(ticks).filter(tick -> tick < now).sorted().distinct().toArray();
      memory = new Ticks.Memory(now, now - ranked.length - 1, ranked);
    }
    Ticks clock = new Ticks(mapping -> {});
    clock.restore(memory);
    all.forEach((marks, runs) -> runs.stamp(marks, clock));
    return memory;
  }

  private void stamp(Marks marks, Ticks clock) {
    if (count() == 1) {
      marks.reset(clock.stampOf(tick(0)));
      return;
    }
    for (int run = 0, row = 0; run < count(); run++) {
      for (int stamp = clock.stampOf(tick(run)); row < ends.get(run); row++) {
        marks.append(row, stamp);
      }
    }
  }
}
