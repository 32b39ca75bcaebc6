package dev.weft.internal.storage;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.OutOfLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All tables of a world, and the edges between them. */
public final class Tables {
  /** In the order of creation, so that a query need only look at those that are new to it. */
  public final List<Table> all = new ArrayList<>();

  /** Changes when tables are dropped, after which whatever refers to tables must start afresh. */
  public int epoch;

  /** Changes when a table is made or dropped. */
  public long version;

  private final Map<List<ComponentType<?>>, Table> byTypes = new HashMap<>();
  private final BitSet usedIds = new BitSet();
  private Table[] byId = new Table[8];

  public Table get(int id) {
    return byId[id];
  }

  /** The table of exactly these table types, in any order; it is made if need be. */
  public Table of(Collection<ComponentType<?>> types) {
    List<ComponentType<?>> key = new ArrayList<>(types);
    Collections.sort(key);
    Table table = byTypes.get(key);
    if (table == null) {
      int id = usedIds.nextClearBit(1);

      if (id >= byId.length) {
        byId = Arrays.copyOf(byId, 2 * id);
      }
      table = new Table(id, List.copyOf(key));
      byId[id] = table;
      byTypes.put(table.types, table);
      all.add(table);
      usedIds.set(id);
      for (Cells<?> column : table.columns) {
        column.type.addColumn(id, column);
      }
      version++;
    }
    return table;
  }

  /** The edge that adds a type that the table lacks, or removes one that it has. */
  public Edge toggle(int from, ComponentType<?> type) {
    @Nullable Edge[] known = type.toggles;
    Edge edge = from < known.length ? known[from] : null;
    return edge != null ? edge : OutOfLine.get(() -> newToggle(from, type));
  }

  /** The edge that adds or removes each of so many types, with no table in between. */
  public Edge toggle(int from, ComponentType<?>[] toggled, int count) {
    if (count == 1) {
      return toggle(from, toggled[0]);
    }
    Table source = byId[from];
    long signature = source.signature;
    for (int i = 0; i < count; i++) {
      signature ^= toggled[i].signature();
    }
    @Nullable Edge[] edges = source.edges;
    for (int at = (int) signature; ; at++) {
      Edge edge = edges[at & (edges.length - 1)];
      if (edge == null) {
        return OutOfLine.get(
            () -> remember(newEdge(source, Arrays.asList(toggled).subList(0, count))));
      }
      if (edge.toggles(toggled, count)) {
        return edge;
      }
    }
  }

  private Edge newToggle(int from, ComponentType<?> type) {
    if (from >= type.toggles.length) {
      type.toggles = Arrays.copyOf(type.toggles, Capacity.atLeast(from + 1));
    }
    Edge edge = newEdge(byId[from], List.of(type));
    type.toggles[from] = edge;
    return edge;
  }

  private Edge newEdge(Table from, List<ComponentType<?>> toggled) {
    List<ComponentType<?>> types = new ArrayList<>(from.types);
    for (ComponentType<?> type : toggled) {
      if (!types.remove(type)) {
        types.add(type);
      }
    }
    return new Edge(from, of(types));
  }

  private static Edge remember(Edge edge) {
    Table from = edge.from;
    if (2 * (from.edgeCount + 1) > from.edges.length) {
      @Nullable Edge[] larger = new Edge[2 * from.edges.length];
      for (Edge known : from.edges) {
        if (known != null) {
          insert(larger, known);
        }
      }
      from.edges = larger;
    }
    insert(from.edges, edge);
    from.edgeCount++;
    return edge;
  }

  private static void insert(@Nullable Edge[] edges, Edge edge) {
    int at = (int) edge.to.signature;
    while (edges[at & (edges.length - 1)] != null) {
      at++;
    }
    edges[at & (edges.length - 1)] = edge;
  }

  /** The edge by which a table's entities despawn. It leads back to the table itself. */
  Edge exit(int from) {
    Table table = byId[from];
    Edge edge = table.exit;
    if (edge == null) {
      edge = OutOfLine.get(() -> new Edge(table, table));
      table.exit = edge;
    }
    return edge;
  }

  /** The tables in canonical order. */
  public List<Table> sorted() {
    List<Table> sorted = new ArrayList<>(all);
    Collections.sort(sorted);
    return sorted;
  }

  void trim() {
    epoch++;
    version++;
    for (Table table : all) {
      table.edges = new Edge[2];
      table.edgeCount = 0;
      table.exit = null;
      table.trim();
      if (table.size == 0) {
        table.types.forEach(type -> type.dropColumn(table.id));
        byTypes.remove(table.types);
        usedIds.clear(table.id);
      }
    }
    all.removeIf(table -> table.size == 0);
    byId = new Table[Math.max(8, usedIds.length())];
    all.forEach(table -> byId[table.id] = table);
  }
}
