package dev.weft.internal.storage;

import dev.weft.Entity;
import dev.weft.internal.base.Counter;
import dev.weft.internal.spi.Handles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The entities and components of one world, and the moves between tables. */
public final class Store {
  public final Entities entities = new Entities();
  public final Tables tables = new Tables();
  public final Types types = new Types();
  public final Ticks ticks = new Ticks(this::restamp);
  public final RemovalLog despawns = new RemovalLog();

  /** Bumped by every structural change. */
  public final Counter structure = new Counter();

  /** Bumped when a relationship changes its target. */
  public final Counter linking = new Counter();

  /** Bumped when a load or a restore replaces the state. Ticks do not compare across that. */
  public final Counter replacements = new Counter();

  public final PlaceLog places = new PlaceLog();

  /** Those of the sparse types that queries filter by. */
  private MemberBits[] memberBits = new MemberBits[0];

  private final UnfinishedMoves unfinished = new UnfinishedMoves(tables);

  /** Changes whenever a list of rows, or of their related rows, may have gone out of date. */
  public long layoutVersion() {
    return structure.value + linking.value + tables.version;
  }

  /** Changes whenever a query may match other tables, or its types may have new rules. */
  public long queryVersion() {
    return tables.version + types.rulesVersion;
  }

  /**
   * Counts in the reserved row at the table's size, whose values have been written, under a
   * reserved handle or, given none, a new one. Returns the handle.
   */
  public long append(Table table, long reserved) {
    // The steps that may allocate come first, so running out of memory changes nothing.
    int row = table.size;
    table.births.append(row, ticks.stamp());
    long entity = entities.place(reserved, table.id, row);
    table.entities[row] = entity;
    table.size = row + 1;
    places.add(table.id, row);
    structure.value++;
    return entity;
  }

  /** Counts in so many reserved rows, whose values have been written, and returns their handles. */
  public long[] appendAll(Table table, int count) {
    int first = table.size;
    table.births.stamp(first, first + count, first + count, ticks.stamp());
    long[] handles = entities.placeAll(table.id, first, count);
    System.arraycopy(handles, 0, table.entities, first, count);
    table.size += count;
    for (int row = first; row < table.size && places.isRecording(); row++) {
      places.add(table.id, row);
    }

    structure.value++;
    return handles;
  }

  /**
   * Writes and marks the one component that an edge adds, for the entity that is about to cross.
   */
  @SuppressWarnings("NullAway") // Such an edge has the column.
  public void fillNext(Edge edge, Object value) {
    fillNext(edge.added, edge.to.size, value);
  }

  /** Writes and marks a new component in the reserved row that an entity is about to move to. */
  public void fillNext(Cells<?> column, int row, Object value) {
    column.store(row, value);
    column.appended(row, ticks.stamp());
  }

  public void addSparse(SparseSet set, long entity, Object value) {
    set.reserve(1);
    set.column.store(set.size, value);
    appendSparse(set, entity);
  }

  /** Counts in a sparse set's reserved row, whose value has been written, for a living entity. */
  public void appendSparse(SparseSet set, long entity) {
    MemberBits bits = set.memberBits;
    if (bits == null) {
      set.append(entity, ticks.stamp());
    } else {
      int table = entities.table(entity);
      int row = entities.row(entity);
      bits.cover(table, row);
      set.append(entity, ticks.stamp());
      bits.add(table, row);
    }
    structure.value++;
  }

  /**
   * Makes room for an entity, which is or will be in that row, to join a sparse set. Call it where
   * the joining comes after another part of the same change, and so must not run out of memory.
   */
  public void prepareSparse(SparseSet set, int index, int table, int row) {
    set.reserve(1);
    set.cover(index, set.size);
    set.births.expectAppend(set.size, ticks.stamp());
    MemberBits bits = set.memberBits;
    if (bits != null) {
      bits.cover(table, row);
    }
  }

  public void removeSparse(SparseSet set, long entity, int row) {
    set.remove(entity, row);
    structure.value++;
    MemberBits bits = set.memberBits;
    if (bits != null) {
      bits.remove(entities.table(entity), entities.row(entity));
    }
  }

  /** Which table rows have a sparse type. Systems on several threads may ask at once. */
  public MemberBits memberBits(SparseSet set) {
    MemberBits bits = set.publishedBits;
    return bits != null ? bits : newMemberBits(set);
  }

  private synchronized MemberBits newMemberBits(SparseSet set) {
    MemberBits bits = set.memberBits;
    if (bits == null) {
      bits = new MemberBits(set, entities);
      memberBits = Arrays.copyOf(memberBits, memberBits.length + 1);
      memberBits[memberBits.length - 1] = bits;
      set.memberBits = bits;
      set.publishedBits = bits;
    }
    return bits;
  }

  /** Call it before rows are replaced wholesale, to drop what follows them change by change. */
  public void forgetRows() {
    places.addEverything();
    if (memberBits.length > 0) {
      memberBits = new MemberBits[0];
      for (ComponentType<?> type : types.sparse) {
        SparseSet set = Objects.requireNonNull(type.sparse);
        set.memberBits = null;
        set.publishedBits = null;
      }
    }
  }

  /** Makes room for one entity to cross an edge; see {@link #fillNext} and {@link #move}. */
  public void prepareMove(Edge edge, boolean later) {
    if (later) {
      unfinished.expect(edge);
    }
    edge.to.reserve(1);
    edge.prepare(entities);
    for (MemberBits bits : memberBits) {
      bits.cover(edge.to.id, edge.to.size);
    }
  }

  /**
   * Moves an entity to the reserved row at the target's size. With {@code later}, no value or mark
   * of the two tables may be used until {@link #finishMoves}.
   */
  public void move(long entity, Edge edge, boolean later) {
    Table source = edge.from;
    Table target = edge.to;
    int row = entities.row(entity);
    int targetRow = target.size;
    if (memberBits.length > 0 || places.isRecording()) {
      followMove(source, row, target);
    }
    structure.value++;
    target.entities[targetRow] = entity;
    target.size = targetRow + 1;
    entities.replace(entity, source.closeGap(row), row);
    entities.put(entity, target.id, targetRow);
    if (later) {
      edge.copyLater(row);
    } else {
      edge.copy(row);
    }
  }

  /** Tells whatever follows rows change by change of a move that is about to be made. */
  private void followMove(Table source, int row, Table target) {
    for (MemberBits bits : memberBits) {
      if (bits.closeGap(source.id, row, source.size - 1)) {
        bits.add(target.id, target.size);
      }
    }
    places.closed(source.id, row, source.size - 1);
    places.add(target.id, target.size);
  }

  /**
   * Removes a living entity from its table and every sparse set, and logs it; see {@link #move}.
   */
  public void delete(long entity, int table, boolean later) {
    Edge exit = tables.exit(table);
    if (later) {
      unfinished.expect(exit);
    }
    exit.prepare(entities);
    int row = entities.row(entity);
    despawns.add(entity, ticks.now());
    if (types.sparse.length > 0) {
      leaveSets(entity);
      for (MemberBits bits : memberBits) {
        bits.closeGap(table, row, exit.from.size - 1);
      }
    }
    structure.value++;
    entities.replace(entity, exit.from.closeGap(row), row);
    entities.died(entity);
    places.closed(table, row, exit.from.size);
    if (later) {
      exit.copyLater(row);
    } else {
      exit.close(row);
    }
  }

  /** Gives each row of a table the entity of the row that a list names, and uses up the list. */
  public void reorder(Table table, int[] sources) {
    table.reorder(sources);
    for (int row = 0; row < table.size; row++) {
      entities.put(table.entities[row], table.id, row);
    }
    forgetRows();
    structure.value++;
  }

  /** Copies the values of all the moves that were put off. */
  public void finishMoves() {
    unfinished.finishAll();
  }

  /** Finishes as many moves as it takes for a type's column in a table to be usable. */
  public void finishMoves(int table, ComponentType<?> type) {
    unfinished.finishFor(table, type);
  }

  private void leaveSets(long entity) {
    for (ComponentType<?> type : types.sparse) {
      SparseSet set = type.sparse;
      int row = set == null || set.size == 0 ? -1 : set.row(entity);
      if (set != null && row >= 0) {
        set.remove(entity, row);
      }
    }
  }

  /** Whether an entity, living or not, has a component. */
  public boolean has(long entity, ComponentType<?> type) {
    int table = entities.table(entity);
    return table != 0 && type.isOn(entity, table);
  }

  /** An entity's component, or null if it has none or is not alive. */
  public <T> @Nullable T find(long entity, ComponentType<T> type) {
    int table = entities.table(entity);
    if (table == 0) {
      return null;
    }
    Cells<T> column = type.column(table);
    if (column != null) {
      return column.get(entities.row(entity));
    }
    int row = type.row(entity, table, entities);
    return row < 0 ? null : type.cells(table).get(row);
  }

  /** An entity's component, or {@code dead-entity} or {@code missing-component}. */
  public <T> T get(long entity, ComponentType<T> type) {
    T value = find(entity, type);
    if (value == null) {
      throw entities.isAlive(entity)
          ? Refusals.missing(entity, type.javaType)
          : Handles.dead(entity, "get " + type);
    }
    return value;
  }

  /** The types that a living entity has, in canonical order. */
  public List<ComponentType<?>> typesOf(long entity) {
    List<ComponentType<?>> found = tables.get(entities.table(entity)).types;
    List<ComponentType<?>> withSparse = null;
    for (ComponentType<?> type : types.sparse) {
      if (has(entity, type)) {
        withSparse = withSparse == null ? new ArrayList<>(found) : withSparse;
        withSparse.add(type);
      }
    }
    if (withSparse == null) {
      return found;
    }
    Collections.sort(withSparse);
    return withSparse;
  }

  /** Every living entity, in the order in which queries visit them. */
  public List<Entity> list() {
    long[] handles = new long[entities.alive];
    int count = 0;
    for (Table table : tables.sorted()) {
      System.arraycopy(table.entities, 0, handles, count, table.size);
      count += table.size;
    }
    return Handles.list(handles);
  }

  /** Despawns everything and logs it, keeping the generations. Low slots are reused first. */
  public void clear() {
    for (int index = entities.issued - 1; index >= 0; index--) {
      long entity = entities.at(index);
      if (entity != Handles.NONE) {
        entities.release(entity);
        despawns.add(entity, ticks.now());
      }
    }
    forgetRows();
    forEachRowSet(RowSet::clear);
    structure.value++;
  }

  public void trim() {
    forgetRows();
    tables.trim();
    for (ComponentType<?> type : types.all) {
      type.toggles = new Edge[0];
      if (type.sparse != null) {
        type.sparse.trim();
      }
    }
    structure.value++;
  }

  /** Visits every table and every sparse set. */
  public void forEachRowSet(Consumer<RowSet> action) {
    tables.all.forEach(action);
    for (ComponentType<?> type : types.sparse) {
      action.accept(Objects.requireNonNull(type.sparse));
    }
  }

  /** Visits each type's log of removals, and the log of despawns as that of {@link Entity}. */
  public void forEachLog(BiConsumer<Class<?>, RemovalLog> action) {
    action.accept(Entity.class, despawns);
    for (ComponentType<?> type : types.all) {
      action.accept(type.javaType, type.removals);
    }
  }

  private void restamp(IntUnaryOperator mapping) {
    forEachRowSet(
        rows -> {
          for (Stamps stamps : rows.stamps) {
            stamps.restamp(mapping);
          }
        });
  }
}
