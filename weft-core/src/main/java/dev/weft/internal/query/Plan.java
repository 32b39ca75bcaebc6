package dev.weft.internal.query;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.IntList;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A query's rows gathered into lists, for terms outside the table and for orders other than the
 * tables'. Positions are grouped into runs in which every term has one column, so that a loop still
 * keeps its columns in locals. A plan is reused until the structure changes.
 */
public final class Plan {
  /** The orders that a plan can have. */
  public enum Order {
    TABLES,
    PARENT_FIRST,
    SORTED
  }

  public int size;
  public int runs;

  /** By position: the row in the run's table. */
  public int[] tableRows = new int[0];

  /** By term and position: the row in the term's column, or -1 where it is absent. */
  public final int[][] rows;

  /** By run: the position after its last. */
  public int[] ends = new int[0];

  /** By run: the rank of its table. */
  public int[] ranks = new int[0];

  /** By run and term. Where a whole run lacks a term, this is the type's empty prototype. */
  public Cells<?>[] columns = new Cells<?>[0];

  private final Matcher matcher;
  private final boolean[] inTable;
  private final @Nullable Cells<?>[] found;
  private final IntList scratch = new IntList();
  private final IntList listed = new IntList();
  private @Nullable Order order;
  private long builtAt;
  private @Nullable Depths depths;

  public Plan(Matcher matcher) {
    this.matcher = matcher;
    int terms = matcher.types.length;
    rows = new int[terms][0];
    found = new Cells<?>[terms];
    inTable = new boolean[terms];
    for (int t = 0; t < terms; t++) {
      boolean own = matcher.via[t] == null && matcher.types[t].sparse == null;
      inTable[t] = own && !matcher.spec.terms().get(t).optional();
    }
  }

  /** Gathers the rows of runs that have been started, in table order. */
  public void gather(Runs source) {
    if (!matcher.hasTicks && isCurrent(Order.TABLES)) {
      return;
    }
    begin(Order.TABLES);
    if (source.canList()) {
      for (int rank = 0; rank < matcher.count; rank++) {
        source.list(rank, scratch, listed);
        addAll(rank, listed);
      }
      return;
    }
    while (source.next()) {
      for (int row = source.from; row < source.to; row++) {
        add(source.match, row);
      }
    }
  }

  /** Gathers the rows of runs that have been started, by depth in the hierarchy. */
  public void gatherParentFirst(Runs source) {
    if (!matcher.hasTicks && isCurrent(Order.PARENT_FIRST)) {
      return;
    }
    if (depths == null) {
      depths = new Depths(matcher.store);
    }
    begin(Order.PARENT_FIRST);
    depths.order(source, this);
  }

  /** Gathers the entities that a sorter has been given, in its order. */
  public void gather(Sorter sorter) {
    if (!sorter.finish() && isCurrent(Order.SORTED)) {
      return;
    }
    begin(Order.SORTED);
    Entities entities = matcher.store.entities;
    for (int i = 0; i < sorter.size(); i++) {
      long entity = sorter.get(i);
      add(Objects.requireNonNull(matcher.match(entities.table(entity))).rank, entities.row(entity));
    }
  }

  private boolean isCurrent(Order wanted) {
    return order == wanted && builtAt == matcher.store.layoutVersion();
  }

  private void begin(Order wanted) {
    order = wanted;
    builtAt = matcher.store.layoutVersion();
    size = 0;
    runs = 0;
  }

  private void addAll(int rank, IntList found) {
    boolean allInTable = true;
    for (boolean term : inTable) {
      allInTable &= term;
    }
    if (allInTable && found.size() > 0) {
      if (size + found.size() > tableRows.length) {
        growPositions(found.size());
      }
      startRun(matcher.matches[rank]);
      System.arraycopy(found.array(), 0, tableRows, size, found.size());
      size += found.size();
      ends[runs - 1] = size;
    } else {
      for (int i = 0; i < found.size(); i++) {
        add(rank, found.get(i));
      }
    }
  }

  void add(int rank, int row) {
    if (size == tableRows.length) {
      growPositions(1);
    }
    Match match = matcher.matches[rank];
    boolean sameRun = runs > 0 && ranks[runs - 1] == rank;
    int terms = rows.length;
    tableRows[size] = row;
    for (int t = 0; t < terms; t++) {
      if (!inTable[t]) {
        Cells<?> column = locate(t, match, row);
        if (sameRun && column != null && column != columns[(runs - 1) * terms + t]) {
          sameRun = false;
        }
        if (found[t] != column) { // Storing a reference costs a GC barrier.
          found[t] = column;
        }
      }
    }
    if (!sameRun) {
      startRun(match);
    }
    ends[runs - 1] = ++size;
  }

  // Sets the term's row at this position, and returns its column if the component is there.
  private @Nullable Cells<?> locate(int term, Match match, int row) {
    Entities entities = matcher.store.entities;
    ComponentType<?> type = matcher.types[term];
    long holder = matcher.holder(term, match.table.entities[row]);
    int table = matcher.via[term] == null ? match.table.id : entities.table(holder);
    int at = table == 0 ? -1 : type.row(holder, table, entities);
    rows[term][size] = at;
    return at < 0 ? null : type.cells(table);
  }

  private void startRun(Match match) {
    int terms = rows.length;
    if (runs == ends.length) {
      int capacity = Capacity.atLeast(runs + 1);
      ends = Arrays.copyOf(ends, capacity);
      ranks = Arrays.copyOf(ranks, capacity);
      columns = Arrays.copyOf(columns, capacity * terms);
    }
    for (int t = 0; t < terms; t++) {
      Cells<?> column = matcher.via[t] == null ? match.columns[t] : found[t];
      columns[runs * terms + t] = column == null ? matcher.types[t].prototype : column;
    }
    ranks[runs++] = match.rank;
  }

  private void growPositions(int more) {
    tableRows = Arrays.copyOf(tableRows, Capacity.atLeast(size + more));
    for (int t = 0; t < rows.length; t++) {
      rows[t] = inTable[t] ? tableRows : Arrays.copyOf(rows[t], tableRows.length);
    }
  }

  /** The run that holds a position. */
  public int runAt(int position) {
    int at = Arrays.binarySearch(ends, 0, runs, position);
    return at >= 0 ? at + 1 : -at - 1;
  }
}
