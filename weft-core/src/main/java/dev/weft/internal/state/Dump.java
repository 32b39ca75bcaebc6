package dev.weft.internal.state;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.internal.access.Hierarchy;
import dev.weft.internal.access.Resources;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import dev.weft.internal.value.Printer;
import dev.weft.internal.value.Values;
import java.util.List;
import java.util.StringJoiner;

/** Writes a world or an entity as text, for logs and debuggers. */
public final class Dump {
  /** How many entities of each table are written out. */
  static final int MAX_LISTED = 10;

  private final Resources resources;
  private final Store store;
  private final Values values;
  private final StringJoiner lines = new StringJoiner("\n");

  public Dump(Store store, Resources resources, Values values) {
    this.resources = resources;
    this.values = values;
    this.store = store;
  }

  /** The counts alone, on one line. */
  public static String summary(Store store) {
    long tables = store.tables.all.stream().filter(table -> table.size > 0).count();
    return "World of "
        + count(store.entities.alive, "entity", "entities")
        + " in "
        + count(tables, "table", "tables");
  }

  public String entity(Entity entity) {
    if (!store.entities.isAlive(entity.toLong())) {
      return entity + " (not alive)";
    }
    lines.add(entity.toString());
    for (ComponentType<?> type : store.typesOf(entity.toLong())) {
      lines.add("  " + Printer.print(values, store.get(entity.toLong(), type)));
    }
    List<Entity> children = new Hierarchy(store).sources(entity.toLong(), ChildOf.class);
    if (!children.isEmpty()) {
      lines.add("  children: " + Printer.print(values, children.toArray()));
    }
    return lines.toString();
  }

  public String world() {
    lines.add(summary(store));
    String heading = "resources\n";
    for (Resources.Slot<?> slot : resources.slots()) {
      Object value = slot.value;
      if (value != null) {
        lines.add(heading + "  " + Printer.print(values, value));
        heading = "";
      }
    }
    store.tables.sorted().stream().filter(table -> table.size > 0).forEach(this::table);
    return lines.toString();
  }

  private void table(Table table) {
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
}
