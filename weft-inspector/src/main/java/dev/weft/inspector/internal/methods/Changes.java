package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.weft.Entity;
import dev.weft.inspector.internal.model.Picture;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.internal.base.Handles;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.RowSet;
import dev.weft.internal.storage.Store;
import dev.weft.internal.world.Resources;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Remembers the world before a system's turn, and afterwards says what is different. */
final class Changes {
  /** How many entities are listed under each heading; the rest are only counted. */
  static final int MAX_LISTED = 50;

  /** Mutable values change in place, so this many of each column are drawn beforehand. */
  static final int MAX_DRAWN = 1_000;

  /** A column as it was. */
  private static final class Column {
    final ComponentType<?> type;
    final long[] entities;
    final Cells<?> values;
    final List<JsonNode> drawn = new ArrayList<>();

    Column(Cells<?> live, long[] entities) {
      type = live.type;
      this.entities = entities;
      values = live.copy();
    }
  }

  /** What is listed under one heading. */
  private static final class Listing {
    final ArrayNode rows = Json.array();
    int total;

    void add(Supplier<JsonNode> row) {
      if (total++ < MAX_LISTED) {
        rows.add(row.get());
      }
    }

    ObjectNode toJson(String name) {
      return Json.object().put("total", total).set(name, rows);
    }
  }

  private final Subject subject;
  private final Store store;
  private final List<Column> columns = new ArrayList<>();
  private final long[] living;
  private final Map<Class<?>, JsonNode> resources;
  private final long since;
  private final Map<ComponentType<?>, Listing> changed = new TreeMap<>();

  Changes(Subject subject) {
    this.subject = subject;
    store = subject.store;
    since = subject.world.advanceTick() - 1;
    living = new long[store.entities.issued];
    Arrays.setAll(living, store.entities::at);
    resources = drawResources();
    store.forEachRowSet(this::remember);
  }

  private void remember(RowSet rows) {
    long[] entities = Arrays.copyOf(rows.entities, rows.size);
    for (Cells<?> live : rows.columns) {
      Column column = new Column(live, entities);
      for (int row = 0; isMutable(column) && row < Math.min(rows.size, MAX_DRAWN); row++) {
        column.drawn.add(subject.picture(column.type.javaType, live.get(row)));
      }
      columns.add(column);
    }
  }

  private boolean isMutable(Column column) {
    return !subject.registry.shape(column.type.javaType).immutable();
  }

  private Map<Class<?>, JsonNode> drawResources() {
    Map<Class<?>, JsonNode> drawn = new LinkedHashMap<>();
    for (Resources.Slot<?> slot : subject.registry.kernel.resources.slots()) {
      Object value = slot.value;
      drawn.put(
          slot.type, value == null ? MissingNode.getInstance() : subject.picture(slot.type, value));
    }
    return drawn;
  }

  ObjectNode report() {
    int stamp = store.ticks.stampOf(since);
    columns.forEach(column -> findChangedAndRemoved(column, stamp));
    store.forEachRowSet(
        rows -> Arrays.stream(rows.columns).forEach(live -> findAdded(live, stamp)));
    ObjectNode report = Json.object();
    ArrayNode components = report.putArray("components");
    changed.forEach(
        (type, listing) ->
            components.add(listing.toJson("rows").put("component", subject.name(type))));
    ArrayNode others = report.putArray("resources");
    drawResources()
        .forEach(
            (type, after) -> {
              JsonNode before = resources.getOrDefault(type, MissingNode.getInstance());
              if (!before.equals(after)) {
                others.add(sides(before, after).put("resource", subject.registry.name(type)));
              }
            });
    listLives(report);
    return report;
  }

  private void findChangedAndRemoved(Column column, int stamp) {
    boolean mutable = isMutable(column);
    for (int i = 0; i < column.entities.length; i++) {
      long entity = column.entities[i];
      int table = store.entities.table(entity);
      if (table == 0) {
        continue;
      }
      int row = column.type.row(entity, table, store.entities);
      boolean different = row < 0;
      if (!different) {
        Cells<?> live = column.type.cells(table);
        boolean written = live.changed.get(row) > stamp && live.added.get(row) <= stamp;
        different =
            written
                && (mutable
                    ? !before(column, i).equals(now(entity, column.type)) || i >= MAX_DRAWN
                    : !live.get(row).equals(column.values.get(i)));
      }
      if (different) {
        int was = i;
        list(entity, column.type, () -> before(column, was));
      }
    }
  }

  private JsonNode before(Column column, int row) {
    if (!isMutable(column)) {
      return subject.picture(column.type.javaType, column.values.get(row));
    }
    return row < column.drawn.size() ? column.drawn.get(row) : Picture.opaque(column.type.javaType);
  }

  private JsonNode now(long entity, ComponentType<?> type) {
    Object value = store.find(entity, type);
    return value == null ? MissingNode.getInstance() : subject.picture(type.javaType, value);
  }

  private void findAdded(Cells<?> live, int stamp) {
    for (int row = 0; live.added.anyAbove(stamp) && row < live.owner.size; row++) {
      long entity = live.owner.entities[row];
      if (live.added.get(row) > stamp && lived(Handles.index(entity)) == entity) {
        list(entity, live.type, MissingNode::getInstance);
      }
    }
  }

  private void list(long entity, ComponentType<?> type, Supplier<JsonNode> before) {
    changed
        .computeIfAbsent(type, unused -> new Listing())
        .add(() -> sides(before.get(), now(entity, type)).set("entity", text(entity)));
  }

  private void listLives(ObjectNode report) {
    Listing spawned = new Listing();
    Listing despawned = new Listing();
    for (int index = 0; index < Math.max(living.length, store.entities.issued); index++) {
      long before = lived(index);
      long after = store.entities.at(index);
      if (before != after && before != Handles.NONE) {
        despawned.add(() -> text(before));
      }
      if (before != after && after != Handles.NONE) {
        spawned.add(() -> text(after));
      }
    }
    report.set("spawned", spawned.toJson("entities"));
    report.set("despawned", despawned.toJson("entities"));
  }

  private long lived(int index) {
    return index < living.length ? living[index] : Handles.NONE;
  }

  private static JsonNode text(long entity) {
    return new TextNode(Entity.fromLong(entity).toString());
  }

  /** A side on which there is no value is left out. */
  private static ObjectNode sides(JsonNode before, JsonNode after) {
    ObjectNode sides = Json.object();
    if (!before.isMissingNode()) {
      sides.set("before", before);
    }
    return after.isMissingNode() ? sides : sides.set("after", after);
  }
}
