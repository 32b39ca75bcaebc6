package dev.weft.internal.query;

import dev.weft.internal.base.IntList;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.Marks;
import dev.weft.internal.storage.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks a query's matching rows as runs: ranges of one table. With no filter on single rows, a run
 * is a whole table. Its state is all ints, since storing a reference costs a GC barrier.
 */
public final class Runs {
  public final Matcher matcher;

  /** The tick of each added or changed filter. */
  public final long[] since;

  /** The current run: the rank of its table, and its rows {@code [from, to)}. */
  public int match;

  public int from;
  public int to;

  /** How many rows the run's table has. */
  public int tableSize;

  private final boolean filtered;
  private final int terms;
  private boolean whole;
  private RowMask mask;
  private int limit;
  private int skip;
  private int remaining;

  // How many runs, and rows, the filters have let through since the start.
  private int runsSeen;
  private int rowsSeen;

  public Runs(Matcher matcher) {
    this.matcher = matcher;
    since = new long[matcher.spec.since().size()];
    filtered = matcher.hasTicks || matcher.rowFilter.applies;
    terms = matcher.types.length;
    mask = new RowMask(matcher);
  }

  /** Goes to before the first run, once {@link #since} is set. */
  public void start() {
    runsSeen = 0;
    rowsSeen = 0;
    if (filtered && matcher.rowFilter.applies) {
      mask.refresh(since);
    }
    seek(0, 0, Integer.MAX_VALUE);
    whole = !filtered;
  }

  /** Whether every row of a matched table matches. */
  public boolean isUnfiltered() {
    return !filtered;
  }

  /** As {@link #start}, for runs that are unfiltered. */
  public void restartWhole() {
    match = -1;
    from = 0;
    whole = true;
  }

  /** Walks a part of what another has started: so many candidate rows from a row of a table. */
  public void startPart(Runs whole, int firstMatch, int firstRow, int rows) {
    System.arraycopy(whole.since, 0, since, 0, since.length);
    if (mask != whole.mask) {
      mask = whole.mask;
    }
    seek(firstMatch, firstRow, rows);
  }

  private void seek(int firstMatch, int firstRow, int rows) {
    match = firstMatch - 1;
    whole = false;
    from = 0;
    skip = firstRow;
    remaining = rows;
    to = 0;
    limit = 0;
  }

  public boolean next() {
    if (!whole) {
      return filtered ? nextFiltered() : nextTable();
    }
    Table[] tables = matcher.tables;
    int m = match;
    int size;
    do {
      if (++m >= tables.length) {
        return false;
      }
      size = tables[m].size;
    } while (size == 0);
    match = m;
    to = size;
    tableSize = size;
    return true;
  }

  /** A term's column in the run's table; null if it is absent or read from another entity. */
  public @Nullable Cells<?> column(int term) {
    return matcher.columns[match * terms + term];
  }

  private boolean nextTable() {
    Table[] tables = matcher.tables;
    int count = remaining == 0 ? 0 : tables.length;
    for (int m = match + 1; m < count; m++) {
      int rows = Math.min(tables[m].size - skip, remaining);
      if (rows > 0) {
        match = m;
        tableSize = tables[m].size;
        from = skip;
        to = skip + rows;
        skip = 0;
        remaining -= rows;
        return true;
      }
    }
    return false;
  }

  private boolean nextFiltered() {
    int row = to;
    while (true) {
      if (row >= limit) {
        if (!nextTable()) {
          return false;
        }
        row = from;
        limit = to;
      }
      row = firstPassing(row);
      if (row < limit) {
        from = row;
        to = firstFailing(row + 1);
        runsSeen++;
        rowsSeen += to - row;
        return true;
      }
    }
  }

  // Each filter skips ahead in turn, until all of them agree on a row.
  private int firstPassing(int start) {
    @Nullable Marks[] all = matcher.matches[match].marks;
    boolean masked = matcher.rowFilter.applies;
    int row = start;
    int agreed;
    do {
      agreed = masked ? mask.next(match, row, limit, true) : row;
      row = agreed;
      for (int i = 0; i < all.length; i++) {
        Marks marks = all[i];
        row = marks == null ? row : marks.nextAbove(row, limit, stamp(i));
      }
    } while (row != agreed && row < limit && (masked || all.length > 1));
    return row;
  }

  // The end is looked for in growing windows, lest one filter scan far past where another stops.
  private int firstFailing(int start) {
    @Nullable Marks[] all = matcher.matches[match].marks;
    int row = start;
    for (long window = 64; row < limit; window *= 2) {
      int bound = (int) Math.min(limit, row + window);
      int end = matcher.rowFilter.applies ? mask.next(match, row, bound, false) : bound;
      for (int i = 0; i < all.length; i++) {
        Marks marks = all[i];
        end = marks == null ? end : marks.nextNotAbove(row, end, stamp(i));
      }
      if (end < bound) {
        return end;
      }
      row = bound;
    }
    return limit;
  }

  /** Whether the last walk found many short runs, which a list of rows would serve faster. */
  public boolean wasScattered() {
    return runsSeen > 64 && rowsSeen < 4L * runsSeen;
  }

  /**
   * Whether the only filter on rows is one added or changed filter, so {@link #list} can be used.
   */
  boolean canList() {
    return since.length == 1 && !matcher.rowFilter.applies;
  }

  /** Lists the matching rows of one table, in place of walking it. */
  void list(int rank, IntList scratch, IntList into) {
    Match table = matcher.matches[rank];
    into.clear();
    Objects.requireNonNull(table.marks[0]).listAbove(table.table.size, stamp(0), scratch, into);
    rowsSeen += into.size();
    for (int i = 0; i < into.size(); i++) {
      runsSeen += i > 0 && into.get(i) == into.get(i - 1) + 1 ? 0 : 1;
    }
  }

  private int stamp(int filter) {
    return matcher.store.ticks.stampOf(since[filter]);
  }

  public Table table() {
    return matcher.tables[match];
  }
}
