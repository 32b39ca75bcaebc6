package dev.weft.internal.state;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.EntityInfo;
import dev.weft.TableInfo;
import dev.weft.internal.access.Hierarchy;
import dev.weft.internal.access.Resources;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import dev.weft.internal.value.Printer;
import dev.weft.internal.value.Values;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Says what a world or an entity holds, as text for logs and debuggers or as data for tools. */
public final class Dump {
  /** How many entities of each table are written out. */
  static final int MAX_LISTED = 10;

  private Dump() {}

  /** The counts alone, on one line. */
  public static String summary(Store store) {
    long tables = store.tables.all.stream().filter(table -> table.size > 0).count();
    return "World of "
        + count(store.entities.alive, "entity", "entities")
        + " in "
        + count(tables, "table", "tables");
  }

  public static String entity(Store store, Values values, Entity entity) {
    if (!store.entities.isAlive(entity.toLong())) {
      return entity + " (not alive)";
    }
    StringJoiner lines = new StringJoiner("\n").add(entity.toString());
    for (ComponentType<?> type : store.typesOf(entity.toLong())) {
      lines.add("  " + Printer.print(values, store.get(entity.toLong(), type)));
    }
    List<Entity> children = new Hierarchy(store).sources(entity.toLong(), ChildOf.class);
    if (!children.isEmpty()) {
      lines.add("  children: " + Printer.print(values, children.toArray()));
    }
    return lines.toString();
  }

  public static String world(Store store, Values values, Resources resources) {
    StringJoiner lines = new StringJoiner("\n").add(summary(store));
    String heading = "resources\n";
    for (Resources.Slot<?> slot : resources.slots()) {
      Object value = slot.value;
      if (value != null) {
        lines.add(heading + "  " + Printer.print(values, value));
        heading = "";
      }
    }
    store.tables.sorted().stream()
        .filter(t -> t.size > 0)
        .forEach(t -> rows(store, values, t, lines));
    return lines.toString();
  }

  private static void rows(Store store, Values values, Table table, StringJoiner lines) {
    lines.add(table.types + ": " + count(table.size, "entity", "entities"));
    for (int row = 0; row < Math.min(table.size, MAX_LISTED); row++) {
      long entity = table.entities[row];
      StringJoiner line = new StringJoiner(" ").add("  " + Entity.fromLong(entity));
      store.typesOf(entity).forEach(t -> line.add(Printer.print(values, store.get(entity, t))));
      lines.add(line.toString());
    }
    if (table.size > MAX_LISTED) {
      lines.add("  ... " + (table.size - MAX_LISTED) + " more");
    }
  }

  private static String count(long count, String one, String many) {
    return count + " " + (count == 1 ? one : many);
  }

  public static EntityInfo entityInfo(Store store, Entity entity) {
    long handle = entity.toLong();
    int table = store.entities.table(handle);
    if (table == 0) {
      throw Handles.dead(handle, "inspect it");
    }
    Map<Class<?>, Object> components = new LinkedHashMap<>();
    for (ComponentType<?> type : store.typesOf(handle)) {
      components.put(type.javaType, store.get(handle, type));
    }
    return new EntityInfo(
        entity,
        Collections.unmodifiableMap(components),
        tableInfo(store.tables.get(table)),
        store.entities.row(handle));
  }

  public static List<TableInfo> tableInfos(Store store) {
    return store.tables.sorted().stream().map(Dump::tableInfo).collect(Unmodifiable.list());
  }

  private static TableInfo tableInfo(Table table) {
    List<Class<?>> types =
        table.types.stream().<Class<?>>map(type -> type.javaType).collect(Unmodifiable.list());
    return new TableInfo(types, table.size, table.bytes());
  }
}
