package dev.weft.internal.storage;

import dev.weft.WeftException;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Lane;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.value.Descriptor;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one world knows about one component type. */
public final class ComponentType<T> implements Comparable<ComponentType<?>> {
  public final Class<T> javaType;

  public final Descriptor descriptor;

  /** Dense from 0. It depends on the order of meeting, so nothing that users see may. */
  public final int id;

  /** Cells with no rows, which stand for the type itself. */
  public final Cells<T> prototype;

  public final RemovalLog removals = new RemovalLog();

  /** The column in each table, by table id; a sparse type's only column is at 0. */
  public @Nullable Cells<?>[] columns = new Cells<?>[1];

  /**
   * The column of a type that is in exactly one table, and that table's id; otherwise null. A
   * lookup can then start to fetch a value before it has checked the entity's table.
   */
  public @Nullable Cells<?> only;

  public int onlyTable;

  public @Nullable SparseSet sparse;

  /** Set once anything depends on the choice of storage. */
  public boolean used;

  /** Whether adding or removing it involves rules, observers or required components. */
  public boolean hasHooks;

  /**
   * Whether single fields may not be written, because a check or a discard must see the whole
   * value.
   */
  public boolean validatesWrites;

  /** Whether its only rule is a space, which may learn of a loop's writes after the loop. */
  public boolean hasOnlySpace;

  /** Whether an action runs for each value that leaves. */
  public boolean discards;

  public @Nullable WriteRules<T> rules;
  public @Nullable DirtyLog dirty;
  public @Nullable SourceLists links;

  /** The lane that holds a relationship's target, or -1 if there is none. */
  public int targetLane = -1;

  /** By table id: the edge that adds or removes this type, once it has been needed. */
  @Nullable Edge[] toggles = new Edge[0];

  private int columnCount;

  ComponentType(Class<T> javaType, Descriptor descriptor, int id, Cells<T> prototype) {
    this.descriptor = descriptor;
    this.javaType = javaType;
    this.id = id;
    this.prototype = prototype;
    prototype.type = this;
  }

  /** A class's name without its package. */
  public static String name(Class<?> type) {
    String simple = type.getSimpleName();
    return simple.isEmpty() ? type.getName() : simple;
  }

  /** The column of a table type in a table, or null if that table has none. */
  @SuppressWarnings("unchecked")
  public @Nullable Cells<T> column(int table) {
    @Nullable Cells<?>[] all = columns;
    return table < all.length ? (Cells<T>) all[table] : null;
  }

  /** The column that holds, or would hold, the value of an entity in that table. */
  public Cells<T> cells(int table) {
    return Objects.requireNonNull(column(sparse == null ? table : 0));
  }

  /** The row of a living entity's value in {@link #cells}, or -1 if it has none. */
  public int row(long entity, int table, Entities entities) {
    SparseSet set = sparse;
    if (set != null) {
      return set.row(entity);
    }
    return column(table) == null ? -1 : entities.row(entity);
  }

  /** Whether a living entity of that table has this type. */
  public boolean isOn(long entity, int table) {
    SparseSet set = sparse;
    return set == null ? column(table) != null : set.row(entity) >= 0;
  }

  /** The position of a field's lane, or -1 if the type is held as an object. */
  public int lane(String field) {
    return prototype.lanes.stream().map(Lane::path).collect(Unmodifiable.list()).indexOf(field);
  }

  /** Whether room has been made for a value of this type, as it is for an entity's first. */
  public boolean wasStored() {
    return sparse == null ? columnCount > 0 : sparse.entities.length > 0;
  }

  /** Grows whenever a row that holds this type comes, goes or moves. */
  public long layoutVersion() {
    long sum = 0;
    for (Cells<?> column : columns) {
      sum += column == null ? 0 : column.owner.layoutVersion();
    }
    return sum;
  }

  /** The reverse index, or {@code not-a-relationship}. */
  public SourceLists relationship() {
    SourceLists index = links;
    if (index == null) {
      throw new WeftException(
          "not-a-relationship",
          this + " is not a relationship.",
          "Annotate it with @Relationship, or register it as one on the world.");
    }
    return index;
  }

  /** The value, which user code produced, or {@code null-component}. */
  public T present(@Nullable T value) {
    if (value == null) {
      throw Refusals.nullComponent(toString());
    }
    return value;
  }

  /** A value that was given along with this type. */
  public T checked(@Nullable Object value) {
    return present(javaType.cast(value));
  }

  /** An empty column, which counts only once it is given to {@link #addColumn}. */
  Cells<T> newColumn(int table) {
    Cells<T> column = prototype.fresh();
    column.type = this;
    if (table >= columns.length) {
      columns = Arrays.copyOf(columns, Capacity.atLeast(table + 1));
    }
    return column;
  }

  void addColumn(int table, Cells<?> column) {
    columns[table] = column;
    used |= table != 0;
    only = ++columnCount == 1 ? column : null;
    onlyTable = table;
  }

  /** A well-mixed number for this type; those of a set of types combine by exclusive or. */
  long signature() {
    long mixed = (id + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    return mixed ^ mixed >>> 32;
  }

  void dropColumn(int table) {
    columns[table] = null;
    only = null;
    if (--columnCount == 1) {
      onlyTable = 0;
      while (columns[onlyTable] == null) {
        onlyTable++;
      }
      only = columns[onlyTable];
    }
  }

  /** The canonical order: by name. Only types from different class loaders can tie. */
  @Override
  public int compareTo(ComponentType<?> other) {
    if (id == other.id) {
      return 0;
    }
    int order = descriptor.name().compareTo(other.descriptor.name());
    return order != 0 ? order : id - other.id;
  }

  /** The name to use in messages. */
  @Override
  public String toString() {
    return name(javaType);
  }

  /** Cells of this type that belong to no table, with room for so many rows. */
  public Cells<T> detachedColumn(int capacity) {
    Cells<T> column = prototype.fresh();
    column.type = this;
    column.resize(0, capacity);
    return column;
  }
}
