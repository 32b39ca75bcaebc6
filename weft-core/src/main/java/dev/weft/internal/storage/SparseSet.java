package dev.weft.internal.storage;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.Handles;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of one sparse type, packed, with a paged map from entity index to row. */
public final class SparseSet extends RowSet {
  private static final int PAGE_SHIFT = 12;
  private static final int PAGE_MASK = (1 << PAGE_SHIFT) - 1;

  // Each entry is the row plus one, so that a new page is empty.
  private int[] @Nullable [] pages = new int[0][];

  SparseSet(Cells<?> column) {
    super(new Cells<?>[] {column});
  }

  /** The row of a living entity, or -1. */
  public int row(long entity) {
    int index = Handles.index(entity);
    int at = index >>> PAGE_SHIFT;
    int[] page = at < pages.length ? pages[at] : null;
    return page == null ? -1 : page[index & PAGE_MASK] - 1;
  }

  /** Counts in the reserved row at {@link #size}, whose value has been written. */
  public void append(long entity, int stamp) {
    int row = size++;
    entities[row] = entity;
    columns[0].appended(row, stamp);
    point(entity, row);
  }

  void remove(long entity, int row) {
    long moved = removeRow(row);
    if (moved != Handles.NONE) {
      point(moved, row);
    }
    point(entity, -1);
  }

  /** Rebuilds the map after rows were written directly. */
  public void reindex() {
    for (int row = 0; row < size; row++) {
      point(entities[row], row);
    }
  }

  private void point(long entity, int row) {
    int index = Handles.index(entity);
    int at = index >>> PAGE_SHIFT;
    int[] page = at < pages.length ? pages[at] : null;
    if (page == null) {
      page = newPage(at);
    }
    page[index & PAGE_MASK] = row + 1;
  }

  private int[] newPage(int at) {
    if (at >= pages.length) {
      pages = Arrays.copyOf(pages, Capacity.atLeast(at + 1));
    }
    int[] page = new int[PAGE_MASK + 1];
    pages[at] = page;
    return page;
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
    pages = new int[0][];
    reindex();
  }
}
