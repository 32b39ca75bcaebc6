package dev.weft.runtime;

import dev.weft.Rng;
import dev.weft.WeftException;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.LeastKey;
import dev.weft.internal.query.Matcher;
import dev.weft.internal.query.Plan;
import dev.weft.internal.query.Runs;
import dev.weft.internal.query.Scope;
import dev.weft.internal.query.Sorter;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ChildOfCells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.ObjectCells;
import dev.weft.internal.storage.Refusals;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Yields a query's rows in runs, for one thread.
 *
 * <p>When it is <em>dense</em>, a run is the rows {@code [from, to)} of one table, in every term's
 * column. Otherwise it is <em>gathered</em>: {@code [from, to)} are positions in {@link
 * #rows(int)}. Either way the loop uses plain views and reports what it wrote, unless a gathered
 * cursor is also <em>guarded</em>: then views are pointed with {@link #lend} and mark their own
 * writes, and values are stored with {@link #write}.
 */
public final class Cursor implements AutoCloseable {
  final Runs runs;
  final Writes writes;
  boolean busy;
  boolean locking;
  double total;
  long structure;

  /** The row object of the iterator that last had this cursor. */
  @Nullable Object row;

  private final Rows source;
  private final Matcher matcher;
  private final Scope scope;
  private final List<View> lent = new ArrayList<>();
  private @Nullable Blocks blocks;
  private boolean lending;
  private boolean sorting;
  private @Nullable Plan plan;
  private @Nullable Sorter sorter;
  private @Nullable LeastKey least;
  private boolean dense;
  private boolean writesIndexed;

  // While keys are given: the position of the next in its run, where that run ends, and its table.
  private int keyAt;
  private int keyEnd;
  private int keyTable;
  // For a gathered cursor: where its positions end, and where those of the current table do.
  private int end;
  private int endOfTable;

  /** Whether the current run may have entities of several tables. */
  private boolean acrossTables;

  /** Whether the plan holds only the current run. */
  private boolean inParts;

  Cursor(Rows source) {
    this.source = source;
    matcher = source.matcher;
    scope = source.scope;
    runs = new Runs(matcher);
    writes = new Writes(scope);
  }

  void start(boolean wantDense) {
    if (wantDense) {
      dense = true;
      writesIndexed = source.writesIndexed();
      runs.start();
    } else if (ownPlan().canGatherInParts()) {
      runs.start();
      seek(0, 0);
      inParts = true;
    } else {
      startGathered();
    }
  }

  /** Starts with a plan of all the rows. */
  void startGathered() {
    ownPlan().gather(runs);
    seek(0, plan().size);
  }

  /** As {@link #start}, where that has been dense and unfiltered since the tables last changed. */
  void startWhole() {
    runs.restartWhole();
    dense = true;
  }

  void startParentFirst() {
    ownPlan().gatherParentFirst(runs);
    seek(0, plan().size);
  }

  /** Walks the candidate rows, or the positions, of a part of what another cursor has started. */
  void startPart(Cursor whole, int firstMatch, int first, int count) {
    dense = whole.dense;
    writesIndexed = whole.writesIndexed;
    total = 0;
    if (dense) {
      runs.startPart(whole.runs, firstMatch, first, count);
    } else {
      plan = whole.plan;
      seek(first, first + count);
    }
  }

  private void seek(int first, int last) {
    dense = false;
    acrossTables = false;
    inParts = false;
    endOfTable = first;
    runs.to = first;
    end = last;
  }

  private Plan ownPlan() {
    if (plan == null) {
      plan = new Plan(matcher);
    }
    return plan;
  }

  Plan plan() {
    return Objects.requireNonNull(plan);
  }

  /** Returns whether the cursor is dense. */
  public boolean dense() {
    return dense;
  }

  /** Returns whether a cursor that is not dense is guarded. */
  public boolean guarded() {
    return source.needsGuards();
  }

  /** Moves to the next run, if there is one. */
  public boolean next() {
    return dense ? runs.next() : nextGathered();
  }

  /** As {@link #next}, for a cursor that is known to be dense. */
  public boolean nextDense() {
    return runs.next();
  }

  private boolean nextGathered() {
    if (!nextInTable()) {
      return false;
    }
    runs.to = plan().endOfTargets(runs.from, runs.to);
    return true;
  }

  /**
   * As {@link #next}, for a gathered cursor, but the entities' targets may be in any table. A term
   * that is read from them is found by {@link #tables} and {@link #columns}.
   */
  public boolean nextInTable() {
    if (inParts) {
      inParts = plan().gatherPart(runs);
      runs.from = 0;
      runs.to = plan().size;
      return inParts;
    }
    int first = runs.to;
    if (first >= end) {
      return false;
    }
    if (first == endOfTable) {
      endOfTable = plan().endOfTable(first, end);
    }
    runs.from = first;
    runs.to = endOfTable;
    return true;
  }

  /**
   * Moves to one run of all of a sorted cursor's positions, if it has any left. Every term is found
   * by {@link #tables} and {@link #columns}, and the entities by {@link #handles}.
   */
  public boolean nextAcrossTables() {
    acrossTables = true;
    runs.from = runs.to;
    runs.to = end;
    return runs.from < end;
  }

  /** Returns the run's first row or position. */
  public int from() {
    return runs.from;
  }

  /** Returns the row or position after the run's last. */
  public int to() {
    return runs.to;
  }

  /** Returns the handles of the run's table, by row. */
  public long[] entities() {
    return (dense ? runs.table() : scope.store.tables.get(plan().ownTables[runs.from])).entities;
  }

  /** Returns a term's column for this run. Only in a dense run is an absent one null. */
  public @Nullable Object column(int term) {
    return dense ? denseColumn(term) : gatheredColumn(term);
  }

  private Cells<?> gatheredColumn(int term) {
    ComponentType<?> type = matcher.types[term];
    Cells<?> column = type.columns[tables(term)[runs.from]];
    return column == null ? type.prototype : column;
  }

  /** Returns all the columns of a term's type. */
  public @Nullable Object[] columns(int term) {
    return matcher.types[term].columns;
  }

  /** Returns, by position, which of the {@link #columns} holds a gathered cursor's term. */
  public int[] tables(int term) {
    return plan().tables[term];
  }

  /** Returns, by position, the handles of a sorted cursor. */
  public long[] handles() {
    return Objects.requireNonNull(sorter).sorted();
  }

  /** As {@link #column}, for a cursor that is known to be dense. */
  public @Nullable Object denseColumn(int term) {
    return runs.column(term);
  }

  /** Returns, by position, the rows of a gathered cursor in the run's table. */
  public int[] rows() {
    return plan().ownRows;
  }

  /** Returns, by position, the rows of a gathered cursor in a term's column; -1 where absent. */
  public int[] rows(int term) {
    return plan().rows[term];
  }

  /** Reads a component that has no generated column from what {@link #column} gave. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public static <T> T value(Object column, int row) {
    // Spelled out so that the JIT inlines the two common cases at this shared call.
    if (column instanceof ObjectCells<?> objects) {
      return (T) objects.get(row);
    }
    if (column instanceof ChildOfCells parents) {
      return (T) parents.get(row);
    }
    return ((Cells<T>) column).get(row);
  }

  /** Stores a value that has no generated column, and marks nothing. */
  @SuppressWarnings("unchecked")
  public <T> void store(Object column, int row, T value) {
    if (column instanceof ObjectCells<?> objects) {
      ((ObjectCells<T>) objects).set(row, value);
    } else {
      ((Cells<T>) column).set(row, value);
    }
  }

  /** Stores and marks a whole value, under the type's rules. Null is {@code null-component}. */
  @SuppressWarnings("unchecked")
  public <T> void write(Object column, int row, @Nullable T value) {
    Cells<T> cells = (Cells<T>) column;
    cells.overwrite(row, cells.type.present(value), scope.stamp());
  }

  /** Marks a dense run's rows before {@code end} as changed in a column, which may be absent. */
  public void wroteUpTo(@Nullable Object column, int end) {
    wroteRows(column, runs.from, end);
  }

  /** Marks a term as changed in a gathered run's positions before {@code end}. */
  public void wroteListed(int term, int end) {
    if (acrossTables) {
      writes.markAcross(matcher.types[term], tables(term), rows(term), runs.from, end);
    } else {
      writes.mark(column(term), rows(term), runs.from, end);
    }
  }

  /**
   * Marks what a loop wrote in a dense run: every row before its first gap, those that it has set
   * in a {@link #bitmap}, which this clears, and perhaps the row at which it stopped.
   *
   * @param gap the first row that was left unwritten, or else {@code Integer.MAX_VALUE}
   */
  public void wroteSome(@Nullable Object column, long[] bits, int gap, int at, boolean wroteAt) {
    if (gap == Integer.MAX_VALUE) {
      wroteRows(column, runs.from, wroteAt ? at + 1 : at);
    } else {
      writes.mark(column, runs.from, gap);
      writes.markBits(column, bits, gap, at, wroteAt);
    }
  }

  /** As {@link #wroteSome}, for the positions of a term in a gathered run. */
  public void wroteSomeListed(int term, long[] bits, int gap, int at, boolean wroteAt) {
    wroteListed(term, Math.min(gap, wroteAt ? at + 1 : at));
    if (gap != Integer.MAX_VALUE) {
      writes.markListedBits(matcher.types[term], tables(term), rows(term), bits, gap, at, wroteAt);
    }
  }

  /**
   * Returns a cleared bitmap, long enough for the run. Each writer of a loop has its own number.
   */
  public long[] bitmap(int writer) {
    return writes.bitmap(writer, runs.to);
  }

  /**
   * For generated code of version 1: returns a {@link #bitmap} in which a loop sets the first row
   * of each span that it wrote, and the row after its last.
   */
  public long[] edges(int writer) {
    return bitmap(writer);
  }

  /** Marks a dense run as changed in the spans of a bitmap, which it clears, and in a last span. */
  public void wroteSpans(@Nullable Object column, long[] spans, int from, int to) {
    if (from != runs.from) {
      writes.drain(column, null, spans, runs.from, from);
    }
    wroteRows(column, from, to);
  }

  /** As {@link #wroteSpans}, for a term of a gathered run. */
  public void wroteListedSpans(int term, long[] spans, int from, int to) {
    if (from != runs.from) {
      writes.drain(column(term), rows(term), spans, runs.from, from);
    }
    writes.mark(column(term), rows(term), from, to);
  }

  // Kept small enough to inline.
  private void wroteRows(@Nullable Object column, int from, int to) {
    if (column != null && to - from == runs.tableSize && !writesIndexed) {
      ((Cells<?>) column).changed.stampAll(scope.stamp());
    } else {
      writes.mark(column, from, to);
    }
  }

  /** Returns the error for a system that returned null as a term's value. */
  public WeftException nullResult(int term) {
    return Refusals.nullComponent(
        "the " + matcher.types[term] + " that " + scope.subject() + " returns");
  }

  /** Returns whether each row needs views of its own, followed by {@link #passed}. */
  public boolean checked() {
    return scope.guard.checked;
  }

  /** Points a view into a column; {@link Views#move} then picks the row. Returns the view. */
  public <V extends View> V lend(V view, Object column) {
    Views.lend(view, column, scope);
    if (checked()) {
      lent.add(view);
      lending = true;
    }
    return view;
  }

  /** Ends the validity of the views lent in checked mode; returns whether new ones are needed. */
  public boolean passed() {
    if (!lending) {
      return checked();
    }
    lent.forEach(view -> view.leased = -1);
    lent.clear();
    lending = false;
    return true;
  }

  /** As {@link #passed}, for an iterator, whose row object goes with its views. */
  void leaveRow() {
    if (passed()) {
      row = null;
    }
  }

  Blocks blocks() {
    if (blocks == null) {
      blocks = new Blocks(source, this);
    }
    return blocks;
  }

  /** Starts a pass in which every row is given its {@link #key}. */
  public void beginKeys() {
    if (sorter == null) {
      sorter = new Sorter();
    }
    sorter.begin();
    sorting = true;
    keyAt = keyEnd;
  }

  /** Starts the rows again, for keys that break the ties of those given so far. */
  public void beginTieBreak() {
    start(dense);
    Objects.requireNonNull(sorter).beginTieBreak();
    keyAt = keyEnd;
  }

  /** Starts a pass in which what is {@link #measured} is offered to the result. */
  LeastKey beginLeast() {
    least = new LeastKey();
    return least;
  }

  /** Gives the next row's entity its sort key. */
  public void key(long entity, double key) {
    if (keyAt == keyEnd) {
      keyAt = runs.from;
      keyEnd = runs.to;
      keyTable = dense ? runs.table().id : plan().ownTables[keyAt];
    }
    int at = keyAt++;
    Objects.requireNonNull(sorter).add(entity, keyTable, dense ? at : plan().ownRows[at], key);
  }

  /** Takes a row's sort key after {@link #beginKeys}, and otherwise its part of the sum. */
  public void measured(long entity, double value) {
    if (sorting) {
      key(entity, value);
    } else if (least != null) {
      least.offer(entity, value);
    } else {
      total += value;
    }
  }

  /** Starts again, gathered, in a random order. The cursor must not have been moved. */
  public void restartShuffled(Rng rng) {
    beginKeys();
    Sorter own = Objects.requireNonNull(sorter);
    while (next()) {
      long[] entities = entities();
      int table = dense ? runs.table().id : plan().ownTables[runs.from];
      for (int at = runs.from; at < runs.to; at++) {
        int row = dense ? at : plan().ownRows[at];
        own.add(entities[row], table, row);
      }
    }
    own.shuffle(rng);
    restartSorted();
  }

  /** Starts again, gathered, in the order of the keys. */
  public void restartSorted() {
    ownPlan().gather(Objects.requireNonNull(sorter));
    seek(0, plan().size);
  }

  /** Fails if the structure has changed since {@link Rows#startUnlocked}. */
  void checkUnchanged() {
    if (structure != scope.store.structure.value) {
      throw changed();
    }
  }

  private WeftException changed() {
    return Guard.changedInLoop(
        scope.subject() + " changed the world's structure in a loop over [" + matcher.spec + "].");
  }

  /** Ends the loop. Commands that observers queued during it may apply now. */
  @Override
  public void close() {
    if (lending) {
      passed();
    }
    sorting = false;
    if (least != null) {
      least = null;
    }
    boolean wasLocking = locking;
    locking = false;
    source.release(this);
    if (wasLocking) {
      scope.guard.leaveLoop();
    }
  }
}
