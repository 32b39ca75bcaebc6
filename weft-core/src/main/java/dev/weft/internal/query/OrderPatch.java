package dev.weft.internal.query;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.PlaceLog;
import dev.weft.internal.storage.SourceLists;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import java.util.Arrays;

/**
 * Works out how a parents-first {@link Plan} must be edited after a few births, deaths, moves and
 * changes of parent, from the store's {@link PlaceLog}.
 *
 * <p>A row is <em>stale</em> if its entity has changed, if that entity's depth may have, or if its
 * target has moved. Each stale row is taken out of the order, and put back where it now belongs.
 */
final class OrderPatch {
  /** Mending costs about as much, for each stale row and depth, as ordering this many rows anew. */
  private static final int COST = 8;

  /** The positions to take out, ascending. */
  final IntList removed = new IntList();

  /**
   * For each row to put in, in order: the old position that it goes before, its table and its row.
   */
  final IntList before = new IntList();

  final IntList tables = new IntList();
  final IntList rows = new IntList();

  private final Matcher matcher;
  private final Store store;
  private final Depths depths;
  private final SourceLists parents;
  private final IntList open = new IntList();
  private final IntList staleDepths = new IntList();

  /** Each is a table's rank above a row. */
  private long[] stale = new long[0];

  private int staleCount;
  private int budget;
  private long position;
  private long tablesVersion = -1;

  /** By table id: the rank plus one, or 0 if it does not match. */
  private int[] ranks = new int[0];

  OrderPatch(Matcher matcher, Depths depths) {
    this.matcher = matcher;
    this.depths = depths;
    store = matcher.store;
    parents = depths.parents;
  }

  /** Whether a query's order depends on nothing that the log leaves out. */
  static boolean suits(Matcher matcher) {
    return !matcher.followsWrites
        && !matcher.rowFilter.hasSets
        && Arrays.stream(matcher.types).allMatch(type -> type.sparse == null);
  }

  /** Notes that the plan is up to date. */
  void caughtUp() {
    position = store.places.position();
  }

  /** Finds the edits, or returns false if starting afresh is cheaper. */
  boolean find(Plan plan) {
    if (!store.places.covers(position)) {
      return false;
    }
    rankTables();
    staleCount = 0;
    budget = plan.size / COST / depths.count();
    for (long at = position, end = store.places.position(); at < end && budget >= 0; at++) {
      int table = store.places.table(at);
      if (table == PlaceLog.RELINKED) {
        addSubtree(store.places.row(at));
      } else {
        addWithSources(store.tables.get(table), store.places.row(at));
      }
    }
    if (budget < 0 || !findDepths()) {
      return false;
    }
    findPositions(plan);
    return true;
  }

  private void rankTables() {
    if (tablesVersion != store.tables.version) {
      Arrays.fill(ranks, 0);
      for (int rank = 0; rank < matcher.count; rank++) {
        int id = matcher.tables[rank].id;
        if (id >= ranks.length) {
          ranks = Arrays.copyOf(ranks, Capacity.atLeast(id + 1));
        }
        ranks[id] = rank + 1;
      }
      tablesVersion = store.tables.version;
    }
  }

  private long key(int table, int row) {
    return (long) (ranks[table] - 1) << 32 | row;
  }

  private void add(int table, int row) {
    budget--;
    if (table < ranks.length && ranks[table] != 0) {
      if (staleCount == stale.length) {
        stale = Arrays.copyOf(stale, Capacity.atLeast(staleCount + 1));
      }
      stale[staleCount++] = key(table, row);
    }
  }

  private void addEntity(int index) {
    long entity = store.entities.at(index);
    if (entity != Handles.NONE) {
      add(store.entities.table(entity), store.entities.row(entity));
    }
  }

  private void addSubtree(int root) {
    open.clear();
    for (open.add(root); open.size() > 0 && budget >= 0; ) {
      int index = open.pop();
      addEntity(index);
      parents.pushSources(index, open);
    }
  }

  private void addWithSources(Table table, int row) {
    add(table.id, row);
    for (ComponentType<?> relationship : matcher.via) {
      if (relationship != null && row < table.size) {
        SourceLists links = relationship.relationship();
        int source = links.first(Handles.index(table.entities[row]));
        for (; source >= 0 && budget >= 0; source = links.next(source)) {
          addEntity(source);
        }
      }
    }
  }

  /** Sorts the stale rows and finds their depths; -1 for a row that no longer matches. */
  private boolean findDepths() {
    Arrays.sort(stale, 0, staleCount);
    int distinct = 0;
    int deepest = 0;
    staleDepths.clear();
    for (int i = 0; i < staleCount; i++) {
      if (distinct == 0 || stale[i] != stale[distinct - 1]) {
        stale[distinct++] = stale[i];
        Table table = matcher.tables[(int) (stale[i] >>> 32)];
        int row = (int) stale[i];
        boolean matches = row < table.size && matcher.rowFilter.hasRelated(table.entities[row]);
        staleDepths.add(matches ? depths.of(table.entities[row]) : -1);
        deepest = Math.max(deepest, staleDepths.get(distinct - 1));
      }
    }
    staleCount = distinct;
    if (deepest > 2 * depths.count()) {
      return false;
    }
    depths.extendTo(deepest);
    return true;
  }

  private void findPositions(Plan plan) {
    removed.clear();
    before.clear();
    tables.clear();
    rows.clear();
    for (int depth = 0, from = 0; depth < depths.count(); depth++) {
      int end = depths.end(depth);
      for (int i = 0; i < staleCount; i++) {
        from = firstNotBefore(plan, from, end, stale[i]);
        if (staleDepths.get(i) == depth) {
          before.add(from);
          tables.add(matcher.tables[(int) (stale[i] >>> 32)].id);
          rows.add((int) stale[i]);
        }
        if (from < end && key(plan.ownTables[from], plan.ownRows[from]) == stale[i]) {
          removed.add(from);
        }
      }
      from = end;
      depths.setEnd(depth, end + before.size() - removed.size());
    }
  }

  private int firstNotBefore(Plan plan, int from, int to, long key) {
    int low = from;
    for (int high = to; low < high; ) {
      int middle = (low + high) >>> 1;
      if (key(plan.ownTables[middle], plan.ownRows[middle]) < key) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /**
   * Moves the entries that stay in one of the plan's arrays to their new positions. Those that go
   * towards the front move first, front to back, and then the others, back to front.
   */
  void shift(int[] entries, int size) {
    for (int i = 0, r = 0, from = 0; from < size; ) {
      int insertion = i < before.size() ? before.get(i) : size;
      int removal = r < removed.size() ? removed.get(r) : size;
      int to = Math.min(insertion, removal);
      if (i < r) {
        System.arraycopy(entries, from, entries, from + i - r, to - from);
      }
      from = insertion <= removal ? to : to + 1;
      i += insertion <= removal ? 1 : 0;
      r += insertion <= removal ? 0 : 1;
    }
    for (int i = before.size(), r = removed.size(), to = size; i > 0; ) {
      int insertion = before.get(i - 1);
      int removal = r > 0 ? removed.get(r - 1) : -1;
      int from = removal >= insertion ? removal + 1 : insertion;
      if (i > r) {
        System.arraycopy(entries, from, entries, from + i - r, to - from);
      }
      to = Math.max(insertion, removal);
      i -= removal >= insertion ? 0 : 1;
      r -= removal >= insertion ? 1 : 0;
    }
  }
}
