package dev.weft.internal.query;

import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.Marks;
import dev.weft.internal.storage.Table;
import org.jspecify.annotations.Nullable;

/** A table that a query may find rows in, with the columns that it needs from it. */
public final class Match implements Comparable<Match> {
  public final Table table;

  /** By term: the table's column or the sparse one; null if absent or read from another entity. */
  public final @Nullable Cells<?>[] columns;

  /** By added or changed filter: the table's marks, or null for a sparse type. */
  final @Nullable Marks[] marks;

  Match(Table table, @Nullable Cells<?>[] columns, @Nullable Marks[] marks) {
    this.table = table;
    this.columns = columns;
    this.marks = marks;
  }

  @Override
  public int compareTo(Match other) {
    return table.compareTo(other.table);
  }
}
