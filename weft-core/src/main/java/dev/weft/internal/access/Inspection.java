package dev.weft.internal.access;

import dev.weft.Entity;
import dev.weft.EntityInfo;
import dev.weft.TableInfo;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Copies out what entities and tables hold, for people and tools. */
public final class Inspection {
  private Inspection() {}

  public static EntityInfo entity(Store store, Entity entity) {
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
        table(store.tables.get(table)),
        store.entities.row(handle));
  }

  public static List<TableInfo> tables(Store store) {
    return store.tables.sorted().stream().map(Inspection::table).toList();
  }

  private static TableInfo table(Table table) {
    List<Class<?>> types = table.types.stream().<Class<?>>map(type -> type.javaType).toList();
    return new TableInfo(types, table.size, table.bytes());
  }
}
