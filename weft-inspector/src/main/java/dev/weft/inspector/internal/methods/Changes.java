package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.inspector.internal.model.Differences;
import dev.weft.inspector.internal.model.ValueToJson;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.internal.spi.ChangeFeed;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldData;
import dev.weft.runtime.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers the world before a system's turn, and afterwards says what is different. */
final class Changes {
  /** How many entities are listed under each heading; the rest are only counted. */
  static final int MAX_LISTED = 50;

  /** Mutable values change in place, so this many of each column are kept as JSON beforehand. */
  static final int MAX_KEPT = 1_000;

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
    final Class<?> type;
    final long[] entities;
    final StoredColumn values;
    final boolean mutable;
    final List<ValueToJson.Pair> asJson = new ArrayList<>();

    Column(WorldAccess access, StoredColumn live, long[] entities, boolean mutable) {
      this.mutable = mutable;
      type = live.componentType();
      this.entities = entities;
      values = access.newColumn(type, entities.length);
      for (int lane = 0; lane < live.lanes().size(); lane++) {
        System.arraycopy(live.laneArray(lane), 0, values.laneArray(lane), 0, entities.length);
      }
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
  private final World world;
  private final WorldAccess access;
  private final List<Column> columns = new ArrayList<>();
  private final long[] living;
  private final Map<Class<?>, ValueToJson.Pair> resources = new HashMap<>();
  private final ChangeFeed feed;
  private final long since;
  private final boolean withDifferences;
  private final Map<Class<?>, Listing> changed =
      new TreeMap<>(Comparator.comparing(Class::getName));
  private int budget = MAX_COMPARED;

  Changes(InspectedApp inspected, boolean withDifferences) {
    this.withDifferences = withDifferences;
    this.inspected = inspected;
    world = inspected.world;
    access = inspected.access;
    since = world.changeTick();
    feed = access.changes(access::componentTypes);
    living = new long[access.slots()];
    Arrays.setAll(living, access::at);
    for (Class<?> type : access.resourceTypes()) {
      world.findResource(type).ifPresent(value -> resources.put(type, jsonBefore(type, value)));
    }
    access.tables().forEach(this::remember);
  }

  private void remember(WorldData.Table table) {
    long[] entities = Arrays.copyOf(table.entities(), table.size());
    for (StoredColumn live : table.columns()) {
      boolean mutable = !inspected.registry.shape(live.componentType()).immutable();
      Column column = new Column(access, live, entities, mutable);
      for (int row = 0; mutable && row < Math.min(table.size(), MAX_KEPT); row++) {
        column.asJson.add(jsonBefore(column.type, live.get(row)));
      }
      columns.add(column);
    }
  }

  /** Converts a value as it is before the turn, out of the budget that all of them share. */
  private ValueToJson.Pair jsonBefore(Class<?> type, Object value) {
    ValueToJson.Pair asJson = ValueToJson.pair(inspected.registry, type, value, budget / 2);
    budget -= asJson.extraNodes();
    return asJson;
  }

  private ValueToJson.Pair toJson(Class<?> type, @Nullable Object value) {
    return value == null
        ? ABSENT
        : ValueToJson.pair(inspected.registry, type, value, MAX_COMPARED / 2);
  }

  ObjectNode report() {
    Map<Class<?>, BitSet> written = new HashMap<>();
    Map<Class<?>, Set<Long>> added = new HashMap<>();
    feed.poll(
        new ChangeFeed.Listener() {
          @Override
          public void written(Class<?> type, long entity, boolean isNew) {
            if (!isNew) {
              written.computeIfAbsent(type, key -> new BitSet()).set(Handles.index(entity));
            } else if (lived(Handles.index(entity)) == entity) {
              added.computeIfAbsent(type, key -> new LinkedHashSet<>()).add(entity);
            }
          }
        });
    for (Column column : columns) {
      findChangedAndRemoved(
          column,
          written.getOrDefault(column.type, new BitSet()),
          added.getOrDefault(column.type, Set.of()));
    }
    added.forEach((type, entities) -> entities.forEach(entity -> list(entity, type, () -> ABSENT)));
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
    for (Class<?> type : access.resourceTypes()) {
      Change change =
          new Change(
              resources.getOrDefault(type, ABSENT),
              toJson(type, world.findResource(type).orElse(null)));
      if (change.counts(inspected.world.resourceChangedSince(type, since))) {
        into.add(change.toJson(withDifferences).put("resource", inspected.registry.name(type)));
      }
    }
  }

  private void findChangedAndRemoved(Column column, BitSet written, Set<Long> added) {
    for (int i = 0; i < column.entities.length; i++) {
      Entity entity = Entity.fromLong(column.entities[i]);
      if (world.isAlive(entity)
          && !added.contains(entity.toLong())
          && differs(column, i, written.get(entity.index()))) {
        int was = i;
        list(entity.toLong(), column.type, () -> before(column, was));
      }
    }
  }

  private boolean differs(Column column, int was, boolean written) {
    long entity = column.entities[was];
    if (!world.has(Entity.fromLong(entity), column.type)) {
      return true;
    }
    if (was < column.asJson.size()) {
      // An object can be changed in place and never be marked.
      return new Change(column.asJson.get(was), now(entity, column.type)).counts(written);
    }
    return written
        && (column.mutable
            || !world.get(Entity.fromLong(entity), column.type).equals(column.values.get(was)));
  }

  private ValueToJson.Pair before(Column column, int row) {
    if (!column.mutable) {
      return toJson(column.type, column.values.get(row));
    }
    if (row < column.asJson.size()) {
      return column.asJson.get(row);
    }
    return ValueToJson.notKept(column.type);
  }

  private ValueToJson.Pair now(long entity, Class<?> type) {
    return toJson(type, world.find(Entity.fromLong(entity), type).orElse(null));
  }

  private void list(long entity, Class<?> type, Supplier<ValueToJson.Pair> before) {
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
    for (int index = 0; index < Math.max(living.length, access.slots()); index++) {
      long before = lived(index);
      long after = access.at(index);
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
