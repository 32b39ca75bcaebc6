package dev.weft.internal.storage;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities that have exactly one set of table components. */
public final class Table extends RowSet implements Comparable<Table> {
  /** From 1. It depends on the order of creation, so nothing that users see may depend on it. */
  public final int id;

  /** In canonical order, as {@link #columns} are. */
  public final List<ComponentType<?>> types;

  /** The signatures of the types, combined. */
  final long signature;

  /** The edges that leave this table, in open addressing by their targets' signatures. */
  @Nullable Edge[] edges = new Edge[2];

  int edgeCount;

  /** The edge that despawns, once it has been needed. */
  @Nullable Edge exit;

  /** The edge to or from this table whose moves have yet to copy their values, if any. */
  @Nullable Edge unfinished;

  Table(int id, List<ComponentType<?>> types) {
    super(types.stream().map(type -> type.newColumn(id)).toArray(Cells<?>[]::new));
    this.id = id;
    this.types = types;
    signature = types.stream().mapToLong(ComponentType::signature).reduce(0, (a, b) -> a ^ b);
  }

  /** The canonical order, by the types' names, in which queries visit tables. */
  @Override
  public int compareTo(Table other) {
    int shared = Math.min(types.size(), other.types.size());
    for (int i = 0; i < shared; i++) {
      int order = types.get(i).compareTo(other.types.get(i));
      if (order != 0) {
        return order;
      }
    }
    return types.size() - other.types.size();
  }
}
