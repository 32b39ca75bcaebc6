package dev.weft.internal.query;

import dev.weft.ChildOf;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.storage.SourceLists;
import java.util.Arrays;

/** Orders a query's rows by their depth in the hierarchy, and within a depth as the tables do. */
final class Depths {
  private final Matcher matcher;
  final SourceLists parents;

  /** By rank: where the table's rows end in the list. */
  private final IntList ends = new IntList();

  /** By position in the list. */
  private int[] depths = new int[0];

  /**
   * By depth: first how many rows have it, then where the next goes, and at last where they end.
   */
  private int[] starts = new int[4];

  private int deepest;

  Depths(Matcher matcher) {
    this.matcher = matcher;
    parents = matcher.store.types.use(ChildOf.class).relationship();
  }

  /** Grows whenever a depth may have changed. */
  long version() {
    return parents.changes();
  }

  /** How many depths the order has. */
  int count() {
    return deepest + 1;
  }

  /** The position after the last row of a depth. */
  int end(int depth) {
    return starts[depth];
  }

  void setEnd(int depth, int end) {
    starts[depth] = end;
  }

  /** Adds depths with no rows, up to this one. */
  void extendTo(int depth) {
    if (depth > deepest) {
      cover(depth);
      Arrays.fill(starts, deepest + 1, depth + 1, starts[deepest]);
      deepest = depth;
    }
  }

  private void cover(int depth) {
    if (depth >= starts.length) {
      starts = Arrays.copyOf(starts, Capacity.atLeast(depth + 1));
    }
  }

  /** The depth of a living entity. */
  int of(long entity) {
    int[] known = parents.knownDepths();
    return Handles.index(entity) < known.length ? parents.depth(Handles.index(entity), known) : 0;
  }

  /** Lists the rows in table order, finds their depths, and returns how many there are. */
  int list(Runs source, IntList scratch, IntList rows) {
    Arrays.fill(starts, 0, deepest + 1, 0);
    deepest = 0;
    rows.clear();
    ends.clear();
    int[] known = parents.knownDepths();
    for (int rank = 0; rank < matcher.count; rank++) {
      int first = rows.size();
      source.list(rank, scratch, rows);
      ends.add(rows.size());
      if (depths.length < rows.size()) {
        depths = Arrays.copyOf(depths, Capacity.atLeast(rows.size()));
      }
      find(matcher.tables[rank].entities, rows.array(), first, rows.size(), known);
    }
    for (int at = 0; at < rows.size(); at++) {
      tally(depths[at]);
    }
    return rows.size();
  }

  // The first loop makes no call and has no branch that waits for a load, so its misses overlap.
  private void find(long[] entities, int[] rows, int from, int to, int[] known) {
    int[] found = depths;
    for (int at = from; at < to; at++) {
      int index = Handles.index(entities[rows[at]]);
      found[at] = index < known.length ? known[index] - 1 : 0;
    }
    for (int at = from; at < to; at++) {
      if (found[at] < 0) {
        found[at] = parents.depth(Handles.index(entities[rows[at]]), known);
      }
    }
  }

  private void tally(int depth) {
    if (depth > deepest) {
      cover(depth);
      deepest = depth;
    }
    starts[depth]++;
  }

  /** Writes the table and the row of each listed entity to its position. */
  void order(IntList listed, int[] tables, int[] rows) {
    int[] next = starts;
    for (int depth = 0, total = 0; depth <= deepest; depth++) {
      int count = next[depth];
      next[depth] = total;
      total += count;
    }
    for (int rank = 0, from = 0; rank < ends.size(); from = ends.get(rank++)) {
      place(matcher.tables[rank].id, listed.array(), from, ends.get(rank), tables, rows);
    }
  }

  private void place(int table, int[] listed, int from, int to, int[] tables, int[] rows) {
    int[] next = starts;
    int[] found = depths;
    for (int at = from; at < to; at++) {
      int position = next[found[at]]++;
      tables[position] = table;
      rows[position] = listed[at];
    }
  }
}
