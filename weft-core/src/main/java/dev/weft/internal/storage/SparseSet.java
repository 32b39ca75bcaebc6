package dev.weft.internal.storage;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.OutOfLine;
import dev.weft.internal.spi.Handles;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The values of one sparse type, packed, with a map from entity index to row. */
public final class SparseSet extends RowSet {
  private static final int PAGE_SHIFT = 12;
  private static final int PAGE_MASK = (1 << PAGE_SHIFT) - 1;

  private static final int FLAT_SLOTS_PER_ROW = 16;

  private static final Consumer<SparseSet> REPLAN = SparseSet::replan;

  final Cells<?> column;

  /** Which rows of each table are members; null until a query filters by this type. */
  @Nullable MemberBits memberBits;

  /** The same, for queries on any thread. Changes use the plain field, which the JIT can hoist. */
  volatile @Nullable MemberBits publishedBits;

  private LaneGroup lanes;
  private long lanesFoundAt;

  // The version at which the lanes were last checked, and whether all the stamps then agreed.
  private long plannedAt = -1;
  private boolean uniform;

  // Each entry is the row plus one. Low indexes are in one array, which grows only in step with
  // the set, so that a few members with high indexes cost a page each and no more.
  private int[] flat = new int[0];

  /** Keeps the JIT from dropping the loads of {@link #touch}. */
  @SuppressWarnings("UnusedVariable")
  private int touched;

  private int[] @Nullable [] pages = new int[0][];

  SparseSet(Cells<?> column) {
    super(new Cells<?>[] {column});
    this.column = column;
    lanes = new LaneGroup(columns);
  }

  /** The row of a living entity, or -1. */
  public int row(long entity) {
    int index = Handles.index(entity);
    return index >= 0 && index < flat.length ? flat[index] - 1 : pagedRow(index);
  }

  /** Brings what {@link #row} reads for some slots into the cache; see {@link Entities#touch}. */
  public void touch(int[] slots, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += row(slots[i]);
    }
    touched = sum;
  }

  /** As {@link #row}, for any handle. */
  public int rowOfAny(long entity) {
    int row = row(entity);
    return row >= 0 && entities[row] == entity ? row : -1;
  }

  private int pagedRow(int index) {
    int at = index >>> PAGE_SHIFT;
    int[] page = at < pages.length ? pages[at] : null;
    return page == null ? -1 : page[index & PAGE_MASK] - 1;
  }

  /** Counts in the reserved row at {@link #size}, whose value has been written. */
  void append(long entity, int stamp) {
    cover(Handles.index(entity), size);
    point(entity, appendRow(entity, stamp));
  }

  // The lanes are found as soon as the arrays change, so that a removal needs no memory.
  @Override
  void arraysReplaced() {
    if (lanesFoundAt != arraysVersion) {
      lanes = new LaneGroup(columns);
      lanesFoundAt = arraysVersion;
    }
  }

  private void replan() {
    arraysReplaced();
    uniform = births.isUniform() && column.added.isUniform() && column.changed.isUniform();
    plannedAt = version;
  }

  void remove(long entity, int row) {
    if (plannedAt != version) {
      OutOfLine.accept(REPLAN, this);
    }
    point(closeGap(row), row);
    if (!uniform) {
      births.move(size, row);
      column.added.move(size, row);
      column.changed.move(size, row);
    }
    lanes.close(row, size);
    point(entity, -1);
  }

  /** Rebuilds the map after rows were written directly. */
  public void reindex() {
    for (int row = 0; row < size; row++) {
      cover(Handles.index(entities[row]), size);
      point(entities[row], row);
    }
  }

  private void point(long entity, int row) {
    int index = Handles.index(entity);
    if (index < flat.length) {
      flat[index] = row + 1;
    } else {
      pointBeyond(index, row);
    }
  }

  private void pointBeyond(int index, int row) {
    Objects.requireNonNull(pages[index >>> PAGE_SHIFT])[index & PAGE_MASK] = row + 1;
  }

  /**
   * Makes room in the map for an entity's index, in the way that suits a set of so many members.
   */
  public void cover(int index, int members) {
    if (index >= flat.length) {
      coverBeyond(index, members);
    }
  }

  private void coverBeyond(int index, int members) {
    int at = index >>> PAGE_SHIFT;
    if (index / FLAT_SLOTS_PER_ROW <= members + 64) {
      widen(index);
    } else if (at >= pages.length || pages[at] == null) {
      newPage(at);
    }
  }

  private void widen(int index) {
    int from = flat.length;
    flat = Arrays.copyOf(flat, Capacity.atLeast(index + 1));
    for (int moved = from; moved < flat.length; moved++) {
      flat[moved] = pagedRow(moved) + 1;
    }
    Arrays.fill(pages, 0, Math.min(pages.length, flat.length >>> PAGE_SHIFT), null);
  }

  private void newPage(int at) {
    if (at >= pages.length) {
      pages = Arrays.copyOf(pages, Capacity.atLeast(at + 1));
    }
    pages[at] = new int[PAGE_MASK + 1];
  }

  @Override
  public void clear() {
    for (int row = 0; row < size; row++) {
      point(entities[row], -1);
    }
    super.clear();
  }

  @Override
  void trim() {
    super.trim();
    flat = new int[0];
    pages = new int[0][];
    reindex();
  }
}
