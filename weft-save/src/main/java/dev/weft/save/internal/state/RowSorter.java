package dev.weft.save.internal.state;

import dev.weft.Entity;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldData;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Sorts entities that come one at a time into the tables and sparse sets of the loading world. */
final class RowSorter {
  private record Cell(Class<?> type, Object value, long added, long changed) {}

  private static final class Row {
    final List<Cell> cells = new ArrayList<>();
    long entity;
    long[] home = {};
    int at;
  }

  private record Held(Row row, Cell cell) {}

  private final Loading loading;
  private final Map<List<Class<?>>, List<Row>> tables = new LinkedHashMap<>();
  private final Map<Class<?>, List<Held>> sparse = new LinkedHashMap<>();
  private final Map<Class<?>, long[]> orders = new HashMap<>();
  private final Map<Class<?>, Boolean> isSparse = new HashMap<>();
  private final List<Row> unnamed = new ArrayList<>();
  private final Set<Integer> slots = new HashSet<>();

  RowSorter(Loading loading) {
    this.loading = loading;
  }

  void order(Class<?> type, long[] entities) {
    orders.put(type, entities);
  }

  void add(Struct node) {
    node.only("id", "components", "ticks");
    Row row = new Row();
    row.entity = node.read("id", this::claim, Handles.NONE);
    if (row.entity == Handles.NONE) {
      unnamed.add(row);
    }
    Map<Class<?>, long[]> ticks = new HashMap<>();
    if (loading.now > 0) {
      loading.reading.forEachType(node, "ticks", (type, pair) -> ticks.put(type, ticks(pair)));
    }
    Mapping mapping = loading.reading.mapping();
    loading
        .reading
        .components(node)
        .forEach(
            (name, tree) -> {
              Class<?> type = mapping.formatTypes.listedType(name);
              long[] own = ticks.getOrDefault(type, new long[] {loading.now, loading.now});
              Cell cell = new Cell(type, mapping.decoder.decode(type, tree), own[0], own[1]);
              if (isSparse.computeIfAbsent(type, key -> loading.isSparse(key))) {
                sparse.computeIfAbsent(type, key -> new ArrayList<>()).add(new Held(row, cell));
              } else {
                row.cells.add(cell);
              }
            });
    row.cells.sort(Comparator.comparing(cell -> cell.type().getName()));
    List<Class<?>> types =
        row.cells.stream().<Class<?>>map(Cell::type).collect(Unmodifiable.list());
    tables.computeIfAbsent(types, key -> new ArrayList<>()).add(row);
  }

  private long claim(@Nullable Object id) {
    Entity entity = Scalars.asEntity(id);
    if (entity.generation() == 0) {
      throw TreeError.expected("an entity whose generation is at least 1", id);
    }
    if (!slots.add(entity.index())) {
      throw TreeError.corrupt("The slot of entity " + entity + " is used twice.");
    }
    return entity.toLong();
  }

  private long[] ticks(@Nullable Object node) {
    List<@Nullable Object> pair = Tree.list(node);
    if (pair.size() != 2) {
      throw TreeError.expected("the ticks of adding and of the last change", node);
    }
    return pair.stream().mapToLong(tick -> Scalars.whole(tick, 1, loading.now)).toArray();
  }

  /** How many entities have no id. */
  int unnamed() {
    return unnamed.size();
  }

  void addTables() {
    tables.forEach(
        (types, rows) -> {
          WorldData.Table table = loading.addTable(types, rows.size(), false);
          for (int at = 0; at < table.size(); at++) {
            Row row = rows.get(at);
            row.home = table.entities();
            row.at = at;
            table.entities()[at] = row.entity;
          }
          for (int i = 0; i < types.size(); i++) {
            int column = i;
            fill(table.columns().get(i), table.size(), at -> rows.get(at).cells.get(column));
          }
        });
  }

  /** Gives the entities without an id the last of so many slots, and then adds the sparse sets. */
  void addSparse(int slotCount) {
    int next = slotCount - unnamed.size();
    for (Row row : unnamed) {
      row.entity = Handles.of(next++, 1);
      row.home[row.at] = row.entity;
    }
    sparse.forEach(
        (type, held) -> {
          Map<Long, Integer> rank = new HashMap<>();
          for (long entity : orders.getOrDefault(type, new long[0])) {
            rank.putIfAbsent(entity, rank.size());
          }
          held.sort(
              Comparator.comparingInt(
                  one -> rank.getOrDefault(one.row().entity, Integer.MAX_VALUE)));
          WorldData.Table table = loading.addTable(List.of(type), held.size(), true);
          Arrays.setAll(table.entities(), at -> held.get(at).row().entity);
          fill(table.columns().get(0), table.size(), at -> held.get(at).cell());
        });
  }

  private void fill(StoredColumn column, int size, IntFunction<Cell> cells) {
    TickRuns added = new TickRuns();
    TickRuns changed = new TickRuns();
    for (int at = 0; at < size; at++) {
      Cell cell = cells.apply(at);
      column.store(at, cell.value());
      added.add(1, cell.added());
      changed.add(1, cell.changed());
    }
    loading.mark(column, added, changed);
  }
}
