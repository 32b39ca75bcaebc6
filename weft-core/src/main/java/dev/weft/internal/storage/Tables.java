package dev.weft.internal.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
      usedIds.set(id);
      if (id >= byId.length) {
        byId = Arrays.copyOf(byId, 2 * id);
      }
      table = new Table(id, List.copyOf(key));
      byId[id] = table;
      byTypes.put(table.types, table);
      all.add(table);
      version++;
    }
    return table;
  }

  /** The edge that adds a type that the table lacks, or removes one that it has. */
  public Edge toggle(int from, ComponentType<?> type) {
    Edge edge = type.lastEdge;
    if (edge == null || edge.from.id != from) {
      edge = findToggle(byId[from], type);
      type.lastEdge = edge;
    }
    return edge;
  }

  private Edge findToggle(Table from, ComponentType<?> type) {
    Edge edge = from.toggles.get(type);
    if (edge == null) {
      edge = toggle(from, List.of(type));
      from.toggles.put(type, edge);
    }
    return edge;
  }

  /** The edge that adds or removes each of several types, with no table in between. */
  public Edge toggle(Table from, List<ComponentType<?>> toggled) {
    List<ComponentType<?>> types = new ArrayList<>(from.types);
    for (ComponentType<?> type : toggled) {
      if (!types.remove(type)) {
        types.add(type);
      }
    }
    return from.edges.computeIfAbsent(of(types), to -> new Edge(from, to));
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
      table.edges.clear();
      table.toggles.clear();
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
