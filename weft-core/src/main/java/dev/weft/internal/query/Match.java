package dev.weft.internal.query;

import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.Marks;
import dev.weft.internal.storage.Table;
import org.jspecify.annotations.Nullable;

/**
 * A table that a query may find rows in, with the columns that it needs from it.
 *
 * @param columns by term: the table's column or the sparse one; null if absent or read from another
 *     entity
 * @param marks by added or changed filter: the table's marks, or null for a sparse type
 */
@SuppressWarnings("ArrayRecordComponent") // Matches are compared by their tables alone.
public record Match(Table table, @Nullable Cells<?>[] columns, @Nullable Marks[] marks)
    implements Comparable<Match> {
  @Override
  public int compareTo(Match other) {
    return table.compareTo(other.table);
  }
}
