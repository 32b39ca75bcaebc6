package dev.weft.save.internal.state;

import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.WorldData;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The allocator as a file has it: a count, and the handles of the slots where nothing lives. */
final class Slots {
  /**
   * How many slots a file may count without listing them, as when entities were deleted by hand.
   */
  private static final int MAX_UNLISTED = 1 << 20;

  private static final int LAST_GENERATION = -1;

  private final int declared;
  private final long[] free;
  private final long[] retired;

  Slots(Struct node) {
    node.only("count", "free", "retired");
    declared = node.read("count", Scalars::asCount, 0);
    free = node.read("free", Scalars::asHandles, new long[0]);
    retired = node.read("retired", Scalars::asHandles, new long[0]);
  }

  static Struct write(WorldData data) {
    int[] generations = data.generations();
    int[] free = data.freeSlots();
    BitSet unused = new BitSet();
    if (free.length + data.tables().stream().mapToInt(WorldData.Table::size).sum()
        < generations.length) {
      unused.set(0, generations.length);
      Arrays.stream(free).forEach(unused::clear);
      for (WorldData.Table table : data.tables()) {
        Arrays.stream(table.entities(), 0, table.size())
            .forEach(e -> unused.clear(Handles.index(e)));
      }
    }
    return new Struct()
        .put("count", generations.length)
        .put("free", handles(free, generations))
        .put("retired", handles(unused.stream().toArray(), generations));
  }

  static Tree.HandleList handles(int[] slots, int[] generations) {
    return new Tree.HandleList(
        Arrays.stream(slots).mapToLong(slot -> Handles.of(slot, generations[slot])).toArray());
  }

  int[] free() {
    return Arrays.stream(free).mapToInt(Handles::index).toArray();
  }

  /** Each slot's generation. So many entities, which have no handle yet, get new slots. */
  int[] generations(List<WorldData.Table> tables, int unnamed) {
    long listed = (long) free.length + retired.length;
    long count = Math.max(declared, Math.max(end(free, free.length), end(retired, retired.length)));
    for (WorldData.Table table : tables) {
      listed += table.size();
      count = Math.max(count, end(table.entities(), table.size()));
    }
    if (count + unnamed > Math.min(listed + MAX_UNLISTED, Handles.SLOTS)) {
      throw TreeError.corrupt(
          "It uses " + count + " entity slots, but accounts for only " + listed + ".");
    }
    int[] generations = new int[(int) count + unnamed];
    Arrays.fill(generations, LAST_GENERATION);
    note(generations, retired, retired.length);
    note(generations, free, free.length);
    tables.forEach(table -> note(generations, table.entities(), table.size()));
    Arrays.fill(generations, (int) count, generations.length, 1);
    return generations;
  }

  private static long end(long[] handles, int size) {
    long end = 0;
    for (int i = 0; i < size; i++) {
      if (handles[i] != Handles.NONE) {
        end = Math.max(end, Integer.toUnsignedLong(Handles.index(handles[i])) + 1);
      }
    }
    return end;
  }

  private static void note(int[] generations, long[] handles, int size) {
    for (int i = 0; i < size; i++) {
      if (handles[i] != Handles.NONE) {
        generations[Handles.index(handles[i])] = Handles.generation(handles[i]);
      }
    }
  }
}
