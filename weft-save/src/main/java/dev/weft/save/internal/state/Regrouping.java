package dev.weft.save.internal.state;

import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Sorts a file's rows into the tables and sets that this world keeps them in. That is needed when a
 * type has moved between tables and a sparse set, or when two tables have become one.
 */
final class Regrouping {
  private record Cell(StoredColumn column, int row) {}

  private record Row(long entity, List<Cell> cells) {}

  private final WorldAccess access;
  private final Map<Class<?>, Boolean> sparseTypes = new HashMap<>();

  Regrouping(WorldAccess access) {
    this.access = access;
  }

  private boolean isSparse(StoredColumn column) {
    return sparseTypes.computeIfAbsent(column.componentType(), type -> access.rules(type).sparse());
  }

  private boolean isNeeded(List<WorldData.Table> tables, List<WorldData.Table> sparse) {
    Set<Set<Class<?>>> seen = new HashSet<>();
    for (WorldData.Table table : tables) {
      Set<Class<?>> types = new HashSet<>();
      table.columns().forEach(column -> types.add(column.componentType()));
      if (!seen.add(types) || table.columns().stream().anyMatch(this::isSparse)) {
        return true;
      }
    }
    return !sparse.stream().allMatch(set -> isSparse(set.columns().get(0)));
  }

  /** Replaces the contents of both lists, if need be. */
  void apply(List<WorldData.Table> tables, List<WorldData.Table> sparse) {
    if (!isNeeded(tables, sparse)) {
      return;
    }
    Map<Long, Row> byEntity = new LinkedHashMap<>();
    Map<List<Class<?>>, List<Row>> sets = new LinkedHashMap<>();
    for (WorldData.Table table :
        Stream.concat(tables.stream(), sparse.stream()).collect(Unmodifiable.list())) {
      for (int at = 0; at < table.size(); at++) {
        Row row =
            byEntity.computeIfAbsent(table.entities()[at], e -> new Row(e, new ArrayList<>()));
        for (StoredColumn column : table.columns()) {
          Cell cell = new Cell(column, at);
          if (isSparse(column)) {
            group(sets, new Row(row.entity(), List.of(cell)));
          } else {
            row.cells().add(cell);
          }
        }
      }
    }
    Map<List<Class<?>>, List<Row>> grouped = new LinkedHashMap<>();
    for (Row row : byEntity.values()) {
      row.cells().sort(Comparator.comparing(cell -> cell.column().componentType().getName()));
      group(grouped, row);
    }
    tables.clear();
    grouped.forEach((types, rows) -> tables.add(table(types, rows)));
    sparse.clear();
    sets.forEach((types, rows) -> sparse.add(table(types, rows)));
  }

  private static void group(Map<List<Class<?>>, List<Row>> groups, Row row) {
    List<Class<?>> types = new ArrayList<>();
    row.cells().forEach(cell -> types.add(cell.column().componentType()));
    groups.computeIfAbsent(types, key -> new ArrayList<>()).add(row);
  }

  private WorldData.Table table(List<Class<?>> types, List<Row> rows) {
    List<StoredColumn> columns =
        types.stream()
            .map(type -> access.newColumn(type, rows.size()))
            .collect(Unmodifiable.list());
    for (int at = 0; at < rows.size(); at++) {
      for (int i = 0; i < columns.size(); i++) {
        Cell cell = rows.get(at).cells().get(i);
        StoredColumn to = columns.get(i);
        for (int lane = 0; lane < to.lanes().size(); lane++) {
          System.arraycopy(cell.column().laneArray(lane), cell.row(), to.laneArray(lane), at, 1);
        }
        to.stamps(true).append(at, cell.column().stamps(true).get(cell.row()));
        to.stamps(false).append(at, cell.column().stamps(false).get(cell.row()));
      }
    }
    return new WorldData.Table(
        columns, rows.stream().mapToLong(Row::entity).toArray(), rows.size(), 0);
  }
}
