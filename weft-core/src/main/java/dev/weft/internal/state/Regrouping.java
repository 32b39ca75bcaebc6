package dev.weft.internal.state;

import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Sorts a loaded image's rows into the tables and sets that this world keeps them in. That is
 * needed when a type has moved between tables and a sparse set, or when two tables have become one.
 */
final class Regrouping {
  private record Cell(Cells<?> column, int row) {}

  private record Row(long entity, List<Cell> cells) {}

  private Regrouping() {}

  static boolean isNeeded(Image image) {
    Set<Set<ComponentType<?>>> seen = new HashSet<>();
    for (ImageTable table : image.tables) {
      List<ComponentType<?>> types = table.types();
      if (!seen.add(new HashSet<>(types)) || types.stream().anyMatch(type -> type.sparse != null)) {
        return true;
      }
    }
    return image.sparse.stream().anyMatch(table -> table.columns[0].type.sparse == null);
  }

  static void apply(Image image) {
    Map<Long, Row> byEntity = new LinkedHashMap<>();
    Map<List<ComponentType<?>>, List<Row>> sets = new LinkedHashMap<>();
    for (ImageTable table : image.tables()) {
      for (int at = 0; at < table.size; at++) {
        Row row = byEntity.computeIfAbsent(table.entities[at], e -> new Row(e, new ArrayList<>()));
        for (Cells<?> column : table.columns) {
          Cell cell = new Cell(column, at);
          if (column.type.sparse == null) {
            row.cells().add(cell);
          } else {
            group(sets, new Row(row.entity(), List.of(cell)));
          }
        }
      }
    }
    Map<List<ComponentType<?>>, List<Row>> tables = new LinkedHashMap<>();
    for (Row row : byEntity.values()) {
      row.cells().sort((a, b) -> a.column().type.compareTo(b.column().type));
      group(tables, row);
    }
    image.tables.clear();
    tables.forEach((types, rows) -> image.tables.add(table(types, rows)));
    image.sparse.clear();
    sets.forEach((types, rows) -> image.sparse.add(table(types, rows)));
  }

  private static void group(Map<List<ComponentType<?>>, List<Row>> groups, Row row) {
    List<ComponentType<?>> types = new ArrayList<>();
    row.cells().forEach(cell -> types.add(cell.column().type));
    groups.computeIfAbsent(types, key -> new ArrayList<>()).add(row);
  }

  private static ImageTable table(List<ComponentType<?>> types, List<Row> rows) {
    ImageTable table = ImageTable.of(types, rows.size());
    for (int at = 0; at < table.size; at++) {
      table.entities[at] = rows.get(at).entity();
      for (int i = 0; i < table.columns.length; i++) {
        Cell cell = rows.get(at).cells().get(i);
        Cells<?> to = table.columns[i];
        for (int lane = 0; lane < to.arrays.length; lane++) {
          System.arraycopy(cell.column().arrays[lane], cell.row(), to.arrays[lane], at, 1);
        }
        to.added.append(at, cell.column().added.get(cell.row()));
        to.changed.append(at, cell.column().changed.get(cell.row()));
      }
    }
    return table;
  }
}
