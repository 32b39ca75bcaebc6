package dev.weft.internal.query;

import dev.weft.internal.query.Matcher.Match;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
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
  /** Starting a run costs about as much as listing this many rows. */
  private static final int SHORT_RUN = 24;

  /** A list of this many words' rows stays in the fastest cache. */
  private static final int WORDS_AT_A_TIME = 32;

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
  private int listedWords;

  // How many runs, and rows, the filters have let through since the start.
  private int runsSeen;
  private int rowsSeen;
  private boolean scattered;

  public Runs(Matcher matcher) {
    this.matcher = matcher;
    since = new long[matcher.spec.since().size()];
    filtered = matcher.followsWrites || matcher.rowFilter.applies;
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
    listedWords = 0;
  }

  public boolean next() {
    if (!whole) {
      return filtered ? nextFiltered() : nextTable();
    }
    Table[] tables = matcher.tables;
    int count = matcher.count;
    int m = match;
    int size;
    do {
      if (++m >= count) {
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
    int count = remaining == 0 ? 0 : matcher.count;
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

  /**
   * The first matching entity, or none. Unlike {@link #next}, it does not look for the run's end.
   */
  public long firstEntity() {
    while (nextTable()) {
      limit = to;
      int row = filtered ? firstPassing(0) : 0;
      if (row < limit) {
        return table().entities[row];
      }
    }
    return Handles.NONE;
  }

  private boolean nextFiltered() {
    int row = to;
    while (true) {
      if (row >= limit) {
        if (!nextTable()) {
          judge();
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
    @Nullable Marks[] all = matcher.matches[match].marks();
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
    @Nullable Marks[] all = matcher.matches[match].marks();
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

  /** Whether the last whole walk found many short runs, which a list of rows would serve faster. */
  public boolean wasScattered() {
    return scattered;
  }

  private void judge() {
    scattered = runsSeen > 64 && rowsSeen < (long) SHORT_RUN * runsSeen;
  }

  /**
   * Adds one table's matching rows to a list, in place of a walk; call it for every rank in turn.
   * Whether their targets have the required terms is left to the caller.
   */
  void list(int rank, IntList scratch, IntList into) {
    if (rank == 0) {
      runsSeen = 0;
      rowsSeen = 0;
    }
    Match candidate = matcher.matches[rank];
    int first = into.size();
    if (matcher.rowFilter.hasSets || matcher.rowFilter.values.any()) {
      listMembers(candidate.table(), 0, RowMask.wordCount(candidate.table()), into);
      keepRecent(candidate, 0, into, first);
    } else if (since.length > 0) {
      Objects.requireNonNull(candidate.marks()[0])
          .listAbove(candidate.table().size, stamp(0), scratch, into);
      keepRecent(candidate, 1, into, first);
    } else {
      into.addRange(0, candidate.table().size);
    }
    for (int at = first; since.length > 0 && at < into.size(); at++) {
      runsSeen += at > first && into.get(at) == into.get(at - 1) + 1 ? 0 : 1;
    }
    rowsSeen += into.size() - first;
    judge();
  }

  /**
   * Lists the next few matching rows of a query that has no added or changed filter and reads no
   * targets. Call {@link #start} first. Returns their table, or null if none is left.
   */
  @Nullable Table listNext(IntList into) {
    into.clear();
    while (into.size() == 0) {
      if (listedWords == limit) {
        if (++match >= matcher.count) {
          judge();
          return null;
        }
        listedWords = 0;
        limit = RowMask.wordCount(table());
      }
      int first = listedWords;
      listedWords = Math.min(limit, first + WORDS_AT_A_TIME);
      if (matcher.rowFilter.hasSets) {
        first = Math.min(limit, mask.nextWord(table(), first));
        listedWords = Math.min(limit, first + WORDS_AT_A_TIME);
        listMembers(table(), first, listedWords, into);
      } else {
        into.addRange(first << 6, Math.min(table().size, listedWords << 6));
      }
    }
    rowsSeen += into.size();
    return table();
  }

  private void listMembers(Table table, int first, int end, IntList into) {
    ValueFilters values = matcher.rowFilter.values;
    long carry = 0;
    for (int word = mask.nextWord(table, first);
        word < end;
        word = mask.nextWord(table, word + 1)) {
      long bits = values.keep(table, word, mask.members(table, word), since);
      into.addBits(word << 6, bits);
      runsSeen += since.length > 0 ? 0 : Long.bitCount(bits & ~(bits << 1 | carry));
      carry = bits >>> 63;
    }
  }

  /** Drops the listed rows that fail an added or changed filter from {@code firstFilter} on. */
  private void keepRecent(Match candidate, int firstFilter, IntList rows, int first) {
    if (firstFilter == since.length) {
      return;
    }
    int kept = first;
    for (int at = first; at < rows.size(); at++) {
      int row = rows.get(at);
      boolean passes = matcher.rowFilter.passesTicks(candidate.table().entities[row], since);
      for (int i = firstFilter; passes && i < since.length; i++) {
        Marks marks = candidate.marks()[i];
        passes = marks == null || marks.get(row) > stamp(i);
      }
      rows.set(kept, row);
      kept += passes ? 1 : 0;
    }
    rows.truncate(kept);
  }

  private int stamp(int filter) {
    return matcher.store.ticks.stampOf(since[filter]);
  }

  public Table table() {
    return matcher.tables[match];
  }
}
