package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.weft.Entity;
import dev.weft.inspector.internal.model.Differences;
import dev.weft.inspector.internal.model.ValueToJson;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.internal.access.Resources;
import dev.weft.internal.base.Handles;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.RowSet;
import dev.weft.internal.storage.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers the world before a system's turn, and afterwards says what is different. */
final class Changes {
  /** How many entities are listed under each heading; the rest are only counted. */
  static final int MAX_LISTED = 50;

  /** Mutable values change in place, so this many of each column are drawn beforehand. */
  static final int MAX_DRAWN = 1_000;

  /** How many values are remembered beyond those that are shown. One takes at most half. */
  private static final int MAX_COMPARED = 1_000_000;

  private static final ValueToJson.Pair ABSENT =
      new ValueToJson.Pair(MissingNode.getInstance(), MissingNode.getInstance(), 0);

  /** One value, before and after. */
  private record Change(ValueToJson.Pair before, ValueToJson.Pair after, Differences differences) {
    Change(ValueToJson.Pair before, ValueToJson.Pair after) {
      this(before, after, new Differences(before.whole(), after.whole()));
    }

    /** What could not be compared in full counts as changed if it was written. */
    boolean counts(boolean written) {
      return differences.any()
          || before.shown().isMissingNode() != after.shown().isMissingNode()
          || (written && differences.isPartial());
    }

    /** Sides that are cut short may look alike, so they always come with their differences. */
    ObjectNode toJson(boolean withDifferences) {
      ObjectNode sides = Differences.sides(before.shown(), after.shown());
      boolean cut = before.extraNodes() + after.extraNodes() > 0;
      return withDifferences || cut ? sides.setAll(differences.toJson()) : sides;
    }
  }

  /** A column as it was. */
  private static final class Column {
    final ComponentType<?> type;
    final long[] entities;
    final Cells<?> values;
    final boolean mutable;
    final List<ValueToJson.Pair> drawn = new ArrayList<>();

    Column(Cells<?> live, long[] entities, boolean mutable) {
      this.mutable = mutable;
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

  private final InspectedApp inspected;
  private final Store store;
  private final List<Column> columns = new ArrayList<>();
  private final long[] living;
  private final Map<Class<?>, ValueToJson.Pair> resources = new HashMap<>();
  private final long since;
  private final boolean withDifferences;
  private final Map<ComponentType<?>, Listing> changed = new TreeMap<>();
  private int budget = MAX_COMPARED;

  Changes(InspectedApp inspected, boolean withDifferences) {
    this.withDifferences = withDifferences;
    this.inspected = inspected;
    store = inspected.store;
    since = inspected.world.advanceTick() - 1;
    living = new long[store.entities.issued];
    Arrays.setAll(living, store.entities::at);
    for (Resources.Slot<?> slot : inspected.registry.kernel.resources.slots()) {
      Object value = slot.value;
      resources.put(slot.type, value == null ? ABSENT : drawBefore(slot.type, value));
    }
    store.forEachRowSet(this::remember);
  }

  private void remember(RowSet rows) {
    long[] entities = Arrays.copyOf(rows.entities, rows.size);
    for (Cells<?> live : rows.columns) {
      boolean mutable = !inspected.registry.shape(live.type.javaType).immutable();
      Column column = new Column(live, entities, mutable);
      for (int row = 0; mutable && row < Math.min(rows.size, MAX_DRAWN); row++) {
        column.drawn.add(drawBefore(column.type.javaType, live.get(row)));
      }
      columns.add(column);
    }
  }

  /** Draws a value as it is before the turn, out of the budget that all of them share. */
  private ValueToJson.Pair drawBefore(Class<?> type, Object value) {
    ValueToJson.Pair drawn = ValueToJson.pair(inspected.registry, type, value, budget / 2);
    budget -= drawn.extraNodes();
    return drawn;
  }

  private ValueToJson.Pair draw(Class<?> type, @Nullable Object value) {
    return value == null
        ? ABSENT
        : ValueToJson.pair(inspected.registry, type, value, MAX_COMPARED / 2);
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
            components.add(listing.toJson("rows").put("component", inspected.name(type))));
    listResources(report.putArray("resources"));
    listLives(report);
    return report;
  }

  private void listResources(ArrayNode into) {
    for (Resources.Slot<?> slot : inspected.registry.kernel.resources.slots()) {
      Change change =
          new Change(resources.getOrDefault(slot.type, ABSENT), draw(slot.type, slot.value));
      if (change.counts(inspected.world.resourceChangedSince(slot.type, since))) {
        into.add(
            change.toJson(withDifferences).put("resource", inspected.registry.name(slot.type)));
      }
    }
  }

  private void findChangedAndRemoved(Column column, int stamp) {
    for (int i = 0; i < column.entities.length; i++) {
      long entity = column.entities[i];
      if (store.entities.table(entity) != 0 && differs(column, i, stamp)) {
        int was = i;
        list(entity, column.type, () -> before(column, was));
      }
    }
  }

  private boolean differs(Column column, int was, int stamp) {
    long entity = column.entities[was];
    int table = store.entities.table(entity);
    int row = column.type.row(entity, table, store.entities);
    if (row < 0) {
      return true;
    }
    Cells<?> live = column.type.cells(table);
    if (live.added.get(row) > stamp) {
      return false;
    }
    boolean written = live.changed.get(row) > stamp;
    if (was < column.drawn.size()) {
      // An object can be changed in place and never be marked.
      return new Change(column.drawn.get(was), now(entity, column.type)).counts(written);
    }
    return written && (column.mutable || !live.get(row).equals(column.values.get(was)));
  }

  private ValueToJson.Pair before(Column column, int row) {
    if (!column.mutable) {
      return draw(column.type.javaType, column.values.get(row));
    }
    if (row < column.drawn.size()) {
      return column.drawn.get(row);
    }
    return ValueToJson.undrawn(column.type.javaType);
  }

  private ValueToJson.Pair now(long entity, ComponentType<?> type) {
    return draw(type.javaType, store.find(entity, type));
  }

  private void findAdded(Cells<?> live, int stamp) {
    for (int row = 0; live.added.anyAbove(stamp) && row < live.owner.size; row++) {
      long entity = live.owner.entities[row];
      if (live.added.get(row) > stamp && lived(Handles.index(entity)) == entity) {
        list(entity, live.type, () -> ABSENT);
      }
    }
  }

  private void list(long entity, ComponentType<?> type, Supplier<ValueToJson.Pair> before) {
    changed
        .computeIfAbsent(type, unused -> new Listing())
        .add(
            () ->
                new Change(before.get(), now(entity, type))
                    .toJson(withDifferences)
                    .set("entity", text(entity)));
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
}
