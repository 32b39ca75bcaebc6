package dev.weft.internal.query;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Marks;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import dev.weft.internal.storage.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A spec resolved against one world: the tables it matches, kept in canonical order. */
public final class Matcher {
  /**
   * A table that a query may find rows in, with the columns that it needs from it.
   *
   * @param columns by term: the table's column or the sparse one; null if absent or read from
   *     another entity
   * @param marks by added or changed filter: the table's marks, or null for a sparse type or
   *     several
   */
  @SuppressWarnings("ArrayRecordComponent") // Matches are compared by their tables alone.
  public record Match(Table table, @Nullable Cells<?>[] columns, @Nullable Marks[] marks)
      implements Comparable<Match> {
    @Override
    public int compareTo(Match other) {
      return table.compareTo(other.table);
    }
  }

  public final Store store;
  public final QuerySpec spec;

  /** By term. */
  public final ComponentType<?>[] types;

  /** The types of the terms that are written. */
  public final ComponentType<?>[] written;

  /** Whether some term is not in the entity's own table. */
  public final boolean scattered;

  /** In canonical order, as of the last {@link #order}. */
  public Match[] matches = new Match[0];

  public int count;

  // The matches' tables, and their columns by rank and term: fewer objects for a loop to touch.
  Table[] tables = new Table[0];
  @Nullable Cells<?>[] columns = new Cells<?>[0];

  /** By term: the relationship through which it is read, or null. */
  final @Nullable ComponentType<?>[] via;

  final RowFilter rowFilter;

  /** Whether a write, and not only a change of structure, can change which rows match. */
  final boolean followsWrites;

  private final List<ComponentType<?>> required;
  private final List<ComponentType<?>> excluded;
  private final List<List<ComponentType<?>>> anyOf = new ArrayList<>();
  private @Nullable Match[] byTable = new Match[0];
  private int epoch;
  private int seen;
  private final List<Match> unordered = new ArrayList<>();
  private volatile long caughtUpAt = -1;
  private volatile long orderedAt = -1;

  public Matcher(Store store, QuerySpec spec) {
    this.store = store;
    this.spec = spec;
    List<QuerySpec.Term> terms = spec.terms();
    types = new ComponentType<?>[terms.size()];
    via = new ComponentType<?>[terms.size()];
    List<ComponentType<?>> writes = new ArrayList<>();
    boolean elsewhere = false;
    for (int i = 0; i < types.length; i++) {
      QuerySpec.Term term = terms.get(i);
      types[i] = store.types.use(term.type());
      via[i] = term.via() == null ? null : relationship(term.via());
      elsewhere |= via[i] != null || types[i].sparse != null;
      if (term.write()) {
        writes.add(types[i]);
      }
    }
    written = writes.toArray(new ComponentType<?>[0]);
    scattered = elsewhere;
    required = resolve(spec.required());
    excluded = resolve(spec.excluded());
    spec.anyOf().forEach(group -> anyOf.add(resolve(group)));
    followsWrites = !spec.since().isEmpty() || !spec.variants().isEmpty();
    rowFilter = new RowFilter(this, required, excluded, anyOf);
  }

  private List<ComponentType<?>> resolve(Collection<Class<?>> classes) {
    return classes.stream().<ComponentType<?>>map(store.types::use).collect(Unmodifiable.list());
  }

  private ComponentType<?> relationship(Class<?> javaType) {
    ComponentType<?> type = store.types.use(javaType);
    type.relationship();
    return type;
  }

  /** Looks at the tables made since the last call, which is enough to ask about one entity. */
  public void catchUp() {
    if (caughtUpAt != store.tables.version) {
      addNewTables();
    }
  }

  private synchronized void addNewTables() {
    Tables known = store.tables;
    if (caughtUpAt == known.version) {
      return;
    }
    if (epoch != known.epoch) {
      forget();
    }

    for (; seen < known.all.size(); seen++) {
      Table table = known.all.get(seen);
      if (mayMatch(table.id)) {
        add(table);
      }
    }

    caughtUpAt = known.version;
  }

  /** As {@link #catchUp}, and puts the new tables in their places, for a walk over them. */
  public void order() {
    if (orderedAt != store.tables.version) {
      mergeNewTables();
    }
  }

  // From the back, so that each table that was in order moves once, in a block with its neighbours.
  private synchronized void mergeNewTables() {
    addNewTables();
    int total = count + unordered.size();
    int terms = types.length;
    if (total > matches.length) {
      int capacity = Capacity.atLeast(total);
      tables = Arrays.copyOf(tables, capacity);
      columns = Arrays.copyOf(columns, capacity * terms);
      matches = Arrays.copyOf(matches, capacity);
    }
    Collections.sort(unordered);
    int end = count;
    for (int i = unordered.size() - 1; i >= 0; i--) {
      Match match = unordered.get(i);
      int at = ~Arrays.binarySearch(matches, 0, end, match);
      int rank = at + i;
      System.arraycopy(matches, at, matches, rank + 1, end - at);
      System.arraycopy(tables, at, tables, rank + 1, end - at);
      System.arraycopy(columns, at * terms, columns, (rank + 1) * terms, (end - at) * terms);
      matches[rank] = match;
      tables[rank] = match.table();
      System.arraycopy(match.columns(), 0, columns, rank * terms, terms);
      end = at;
    }
    count = total;
    unordered.clear();
    orderedAt = store.tables.version;
  }

  private void forget() {
    tables = new Table[0];
    columns = new Cells<?>[0];
    epoch = store.tables.epoch;
    matches = new Match[0];
    byTable = new Match[0];
    unordered.clear();
    count = 0;
    seen = 0;
  }

  private boolean mayMatch(int table) {
    for (ComponentType<?> type : required) {
      if (type.sparse == null && type.column(table) == null) {
        return false;
      }
    }
    for (ComponentType<?> type : excluded) {
      if (type.column(table) != null) {
        return false;
      }
    }
    return anyOf.stream()
        .allMatch(
            g -> g.stream().anyMatch(type -> type.sparse != null || type.column(table) != null));
  }

  private void add(Table table) {
    @Nullable Cells<?>[] own = new Cells<?>[types.length];
    for (int i = 0; i < types.length; i++) {
      own[i] = via[i] != null ? null : types[i].column(types[i].sparse == null ? table.id : 0);
    }
    @Nullable Marks[] marks = new Marks[spec.since().size()];
    for (int i = 0; i < marks.length; i++) {
      QuerySpec.Since filter = spec.since().get(i);
      Cells<?> column =
          filter.isAnyOfSeveral() ? null : store.types.of(filter.types().get(0)).column(table.id);
      marks[i] = column == null ? null : filter.added() ? column.added : column.changed;
    }

    if (table.id >= byTable.length) {
      byTable = Arrays.copyOf(byTable, Capacity.atLeast(table.id + 1));
    }
    Match match = new Match(table, own, marks);
    unordered.add(match);
    byTable[table.id] = match;
  }

  /** The match for a table id, or null. */
  public @Nullable Match match(int table) {
    return table < byTable.length ? byTable[table] : null;
  }

  /** How many rows the matched tables have, before any filter on single rows. */
  public int candidates() {
    int total = 0;
    for (int m = 0; m < count; m++) {
      total += matches[m].table().size;
    }
    return total;
  }

  /**
   * Grows whenever anything changes that decides which rows match, ticks aside, or where their
   * terms are. Values from before and after a trim cannot be compared.
   */
  long inputsVersion() {
    long sum = rowFilter.setsVersion();
    for (int m = 0; m < count; m++) {
      sum += tables[m].layoutVersion();
    }
    for (int term = 0; term < types.length; term++) {
      ComponentType<?> relationship = via[term];
      if (relationship != null) {
        sum += relationship.relationship().changes();
      }
      if (relationship != null || types[term].sparse != null) {
        sum += types[term].layoutVersion();
      }
    }
    return sum;
  }

  /** Whether an entity is alive and matches, given the tick of each added or changed filter. */
  public boolean accepts(long entity, long[] since) {
    Match match = match(store.entities.table(entity));
    if (match == null) {
      return false;
    }
    for (int i = 0; i < match.marks().length; i++) {
      Marks marks = match.marks()[i];
      if (marks != null && marks.get(store.entities.row(entity)) <= store.ticks.stampOf(since[i])) {
        return false;
      }
    }
    return !rowFilter.applies || rowFilter.accepts(entity, match.table().id, since);
  }

  /** The entity that a term reads: the given one or its target, which may be none. */
  public long holder(int term, long entity) {
    ComponentType<?> relationship = via[term];
    if (relationship == null) {
      return entity;
    }
    int target = relationship.relationship().target(Handles.index(entity));
    return target < 0 ? Handles.NONE : store.entities.at(target);
  }
}
