package dev.weft.internal.query;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A query's rows gathered into lists, for terms outside the table, for filters that leave many gaps
 * and for orders other than the tables'.
 *
 * <p>It is made in passes: list the rows, order them, and then find each term that lies elsewhere.
 * Each pass is a short loop, so its cache misses overlap. A plan is reused until its own rows
 * change.
 */
public final class Plan {
  private enum Order {
    TABLES,
    PARENT_FIRST,
    SORTED
  }

  public int size;

  /** By position: the id of the entity's table, and its row there. */
  public int[] ownTables = new int[0];

  public int[] ownRows = new int[0];

  /** By term and position: where in its type's columns the term is; 0 if absent or sparse. */
  public final int[][] tables;

  /** By term and position: the row in the term's column, or -1 where it is absent. */
  public final int[][] rows;

  private final Matcher matcher;
  private final Store store;
  private final boolean[] inTable;
  private final boolean allInTable;
  private final Freshness freshness;
  private final IntList scratch = new IntList();
  private final IntList listed = new IntList();
  private @Nullable Order order;
  private @Nullable Depths depths;
  private @Nullable OrderPatch patch;

  public Plan(Matcher matcher) {
    this.matcher = matcher;
    store = matcher.store;
    freshness = new Freshness(matcher);
    int terms = matcher.types.length;
    tables = new int[terms][0];
    rows = new int[terms][0];
    inTable = new boolean[terms];
    for (int t = 0; t < terms; t++) {
      boolean own = matcher.via[t] == null && matcher.types[t].sparse == null;
      inTable[t] = own && !matcher.spec.terms().get(t).optional();
    }
    allInTable = IntStream.range(0, terms).allMatch(term -> inTable[term]);
  }

  /** Whether the rows can be gathered a few at a time, as nothing that a loop does changes them. */
  public boolean canGatherInParts() {
    return allInTable && !matcher.followsWrites;
  }

  /** Gathers the next few rows, all of one table, in place of the last. False if none is left. */
  public boolean gatherPart(Runs source) {
    Table table = source.listNext(listed);
    size = 0;
    if (table != null) {
      append(table);
    }
    return table != null;
  }

  private void append(Table table) {
    int first = size;
    resize(first + listed.size());
    System.arraycopy(listed.array(), 0, ownRows, first, listed.size());
    Arrays.fill(ownTables, first, size, table.id);
  }

  /** Gathers the matching rows in table order. */
  public void gather(Runs source) {
    if (!matcher.followsWrites && isCurrent(Order.TABLES, 0)) {
      return;
    }
    size = 0;
    for (int rank = 0; rank < matcher.count; rank++) {
      listed.clear();
      source.list(rank, scratch, listed);
      append(matcher.tables[rank]);
    }
    if (!locateAll()) {
      size = keepRelated(0, size, 0);
    }
    done(Order.TABLES, 0);
  }

  /** Gathers the matching rows by depth in the hierarchy. */
  public void gatherParentFirst(Runs source) {
    Depths byDepth = depths;
    if (byDepth == null) {
      byDepth = new Depths(matcher);
      patch = OrderPatch.suits(matcher) ? new OrderPatch(matcher, byDepth) : null;
      depths = byDepth;
    }
    if (matcher.followsWrites || !isCurrent(Order.PARENT_FIRST, byDepth.version())) {
      boolean mendable = order == Order.PARENT_FIRST;
      order = null;
      if (mendable && patch != null && patch.find(this)) {
        mend(patch);
      } else {
        resize(byDepth.list(source, scratch, listed));
        byDepth.order(listed, ownTables, ownRows);
        if (!locateAll()) {
          keepRelated(byDepth);
        }
      }
      done(Order.PARENT_FIRST, byDepth.version());
    }
    if (patch != null) {
      patch.caughtUp();
    }
  }

  private void mend(OrderPatch edits) {
    int oldSize = size;
    resize(oldSize + edits.before.size() - edits.removed.size());
    edits.shift(ownTables, oldSize);
    edits.shift(ownRows, oldSize);
    for (int term = 0; term < rows.length; term++) {
      if (!inTable[term]) {
        edits.shift(tables[term], oldSize);
        edits.shift(rows[term], oldSize);
      }
    }
    for (int i = 0, r = 0; i < edits.before.size(); i++) {
      while (r < edits.removed.size() && edits.removed.get(r) < edits.before.get(i)) {
        r++;
      }
      int at = edits.before.get(i) + i - r;
      ownTables[at] = edits.tables.get(i);
      ownRows[at] = edits.rows.get(i);
      for (int term = 0; term < rows.length; term++) {
        if (!inTable[term]) {
          locate(term, at, at + 1);
        }
      }
    }
  }

  /** Gathers the entities that a sorter has been given, in its order. */
  public void gather(Sorter sorter) {
    if (!sorter.finish() && isCurrent(Order.SORTED, 0)) {
      return;
    }
    resize(sorter.size());
    sorter.list(ownTables, ownRows);
    locateAll();
    done(Order.SORTED, 0);
  }

  private boolean isCurrent(Order wanted, long also) {
    return order == wanted && freshness.isCurrent(also);
  }

  private void resize(int newSize) {
    order = null;
    if (newSize > ownRows.length) {
      int capacity = Capacity.atLeast(newSize);
      int[] moreTables = Arrays.copyOf(ownTables, capacity);
      int[] moreRows = Arrays.copyOf(ownRows, capacity);
      for (int t = 0; t < rows.length; t++) {
        tables[t] = inTable[t] ? moreTables : Arrays.copyOf(tables[t], capacity);
        rows[t] = inTable[t] ? moreRows : Arrays.copyOf(rows[t], capacity);
      }
      ownTables = moreTables;
      ownRows = moreRows;
    }
    size = newSize;
  }

  /** Finds the terms that lie elsewhere, and returns whether no required one is absent. */
  private boolean locateAll() {
    boolean allRelated = true;
    for (int term = 0; term < rows.length; term++) {
      if (!inTable[term]) {
        allRelated &= locate(term, 0, size) || matcher.spec.terms().get(term).optional();
      }
    }
    return allRelated;
  }

  private void done(Order built, long also) {
    order = built;
    freshness.renew(also);
  }

  /** Finds a term at some positions, and returns whether it is absent at none. */
  private boolean locate(int term, int first, int end) {
    ComponentType<?> relationship = matcher.via[term];
    boolean everywhere = true;
    for (int from = first, to; from < end; from = to) {
      to = sameUntil(ownTables, from, end);
      Table table = store.tables.get(ownTables[from]);
      Cells<?> links = relationship == null ? null : relationship.column(table.id);
      if (relationship == null) {
        locateOwn(term, table, from, to);
      } else if (links != null && relationship.targetLane >= 0) {
        everywhere &= locateTargets(term, (long[]) links.arrays[relationship.targetLane], from, to);
      } else {
        for (int at = from; at < to; at++) {
          everywhere &= locateOn(matcher.holder(term, table.entities[ownRows[at]]), term, at);
        }
      }
    }
    return everywhere;
  }

  private void locateOwn(int term, Table table, int from, int to) {
    SparseSet set = matcher.types[term].sparse;
    int[] found = rows[term];
    if (set != null) {
      for (int at = from; at < to; at++) {
        found[at] = set.row(table.entities[ownRows[at]]);
      }
    } else if (matcher.types[term].column(table.id) != null) {
      System.arraycopy(ownRows, from, found, from, to - from);
      Arrays.fill(tables[term], from, to, table.id);
    } else {
      Arrays.fill(found, from, to, -1);
      Arrays.fill(tables[term], from, to, 0);
    }
  }

  // The relationship's own column is read in row order, where its links would be read at random.
  private boolean locateTargets(int term, long[] targets, int from, int to) {
    boolean everywhere = true;
    int[] sources = ownRows;
    for (int at = from; at < to; at++) {
      everywhere &= locateOn(targets[sources[at]], term, at);
    }
    return everywhere;
  }

  private boolean locateOn(long holder, int term, int at) {
    ComponentType<?> type = matcher.types[term];
    int table = holder == Handles.NONE ? 0 : store.entities.table(holder);
    int row = table == 0 ? -1 : type.row(holder, table, store.entities);
    tables[term][at] = row < 0 || type.sparse != null ? 0 : table;
    rows[term][at] = row;
    return row >= 0;
  }

  private void keepRelated(Depths byDepth) {
    size = 0;
    for (int depth = 0, from = 0; depth < byDepth.count(); depth++) {
      int to = byDepth.end(depth);
      size = keepRelated(from, to, size);
      byDepth.setEnd(depth, size);
      from = to;
    }
  }

  /** Moves the positions whose targets have the required terms down, and returns where they end. */
  private int keepRelated(int from, int to, int first) {
    int kept = first;
    for (int at = from; at < to; at++) {
      boolean related = true;
      for (int term : matcher.rowFilter.related) {
        related &= rows[term][at] >= 0;
      }
      if (related) {
        ownTables[kept] = ownTables[at];
        ownRows[kept] = ownRows[at];
        for (int term = 0; term < rows.length; term++) {
          tables[term][kept] = tables[term][at];
          rows[term][kept] = rows[term][at];
        }
        kept++;
      }
    }
    return kept;
  }

  /** The end of the positions, from one on and before a limit, whose entities share a table. */
  public int endOfTable(int from, int limit) {
    return sameUntil(ownTables, from, limit);
  }

  /** As {@link #endOfTable} within one table, for the tables of the entities' targets. */
  public int endOfTargets(int from, int limit) {
    int end = from;
    // In growing windows, lest one term be scanned far past where another ends the run.
    for (long window = 8, bound = from; end == bound && end < limit; window *= 2) {
      bound = Math.min(limit, from + window);
      end = (int) bound;
      for (int term = 0; term < rows.length; term++) {
        if (matcher.via[term] != null) {
          end = sameUntil(tables[term], from, end);
        }
      }
    }
    return end;
  }

  private static int sameUntil(int[] values, int from, int limit) {
    if (from + 1 == limit || values[from] != values[from + 1]) {
      return from + 1;
    }
    int same = Arrays.mismatch(values, from, limit - 1, values, from + 1, limit);
    return same < 0 ? limit : from + same + 1;
  }
}
