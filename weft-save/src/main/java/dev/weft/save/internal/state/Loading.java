package dev.weft.save.internal.state;

import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.StoredColumn.RowStamps;
import dev.weft.internal.spi.StoredLink;
import dev.weft.internal.spi.TickState;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldData;
import dev.weft.internal.spi.WorldData.LiveEvents;
import dev.weft.internal.spi.WorldData.PendingDeadline;
import dev.weft.internal.spi.WorldData.Resource;
import dev.weft.save.internal.mapping.MigrationStep;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a file holds, gathered beside the world. Only {@link #commit} changes the world. */
public final class Loading {
  public final Reading reading;

  /** Whether the file has change marks. */
  public final boolean marked;

  /** The change tick to go on from, or 0 if the marks are not wanted. */
  final long now;

  private final WorldAccess access;
  private final List<WorldData.Table> tables = new ArrayList<>();
  private final List<WorldData.Table> sparse = new ArrayList<>();
  private final List<Resource> resources = new ArrayList<>();
  private final LiveEvents events;
  private final List<PendingDeadline> deadlines;
  private final List<StoredLink> links = new ArrayList<>();
  private final Map<RowStamps, TickRuns> marks = new LinkedHashMap<>();
  private final Map<Class<?>, int[]> linkOrders = new HashMap<>();
  private final Slots slots;
  private final RowSorter rows = new RowSorter(this);
  private final AttachedApp.@Nullable Memory app;
  private AttachedApp.@Nullable Memory appWithSystems;
  private @Nullable TickState ticks;
  private int[] generations = {};
  private boolean installed;

  public Loading(Reading reading, Header header, Struct head, World world, boolean asApp) {
    header.require(
        head,
        Set.of(Header.Content.WORLD, Header.Content.APP),
        "entities",
        "resources",
        "order",
        "attached",
        "slots",
        "epoch",
        "events",
        "deadlines",
        "links",
        "time",
        "states",
        "changeTick",
        "resourceTicks",
        "systems");
    this.reading = reading;
    access = WorldAccess.of(world);
    access.requireOwner("load a save");
    marked = header.content() == Header.Content.APP;
    now = marked && asApp ? head.read("changeTick", tick -> Scalars.whole(tick, 1, 1L << 61)) : 0;
    slots = head.read("slots", node -> new Slots(Struct.of(node)), new Slots(new Struct()));
    reading.forEachType(
        head,
        "attached",
        (type, node) ->
            linkOrders.put(
                type, Arrays.stream(Scalars.asHandles(node)).mapToInt(Handles::index).toArray()));
    reading.forEachType(head, "order", (type, node) -> rows.order(type, Scalars.asHandles(node)));
    readResources(head);
    events = Pending.readEvents(head, reading);
    deadlines = Pending.readDeadlines(head, reading);
    LinkRow.read(head, reading, Scalars::asEntity, (row, link) -> links.add(link));
    links.removeIf(link -> access.isTransient(link.type()));
    app = AppMemory.read(head, reading);
    AttachedApp attached = access.app();
    if (now > 0 && attached != null && app != null) {
      appWithSystems =
          app.withSystems(
              head.read(
                  "systems",
                  node -> AppMemory.readSystems(Struct.of(node), attached, now, reading)));
    }
  }

  private void readResources(Struct head) {
    Map<Class<?>, Long> changed = new HashMap<>();
    if (now > 0) {
      reading.forEachType(
          head, "resourceTicks", (type, tick) -> changed.put(type, Scalars.whole(tick, 0, now)));
    }
    Struct stored = head.read("resources", Struct::of, new Struct());
    try {
      reading
          .upgrade()
          .apply(stored, MigrationStep.Role.RESOURCES)
          .forEach(
              (name, node) -> {
                Class<?> type = reading.mapping().formatTypes.listedType(name);
                Object value = reading.mapping().decoder.decode(type, node);
                if (!access.isTransient(type)) {
                  resources.add(new Resource(type, value, changed.getOrDefault(type, now)));
                }
              });
    } catch (TreeError error) {
      throw error.in("resources");
    }
  }

  /** Adds one entity, which has the keys of the JSON form. */
  public void addRow(@Nullable Object row) {
    rows.add(Struct.of(row));
  }

  /** Notes the order of a sparse type's rows, for entities that come through {@link #addRow}. */
  public void order(String type, long[] entities) {
    reading.typeIfListed(type).ifPresent(today -> rows.order(today, entities));
  }

  /** Adds a table or a sparse set, which the caller fills. */
  public WorldData.Table addTable(List<Class<?>> types, int size, boolean isSet) {
    types.forEach(this::isSparse);
    List<StoredColumn> columns =
        types.stream().map(type -> access.newColumn(type, size)).collect(Unmodifiable.list());
    WorldData.Table table = new WorldData.Table(columns, new long[size], size, 0);
    if (size > 0) {
      (isSet ? sparse : tables).add(table);
    }
    return table;
  }

  /** Whether the world keeps a type in a sparse set. It refuses one that cannot be a component. */
  boolean isSparse(Class<?> type) {
    try {
      return access.rules(type).sparse();
    } catch (WeftException e) {
      throw e.code().equals("not-a-component")
          ? TreeError.corrupt(String.valueOf(e.getMessage()))
          : e;
    }
  }

  public void mark(StoredColumn column, TickRuns added, TickRuns changed) {
    if (now > 0) {
      marks.put(column.stamps(true), added);
      marks.put(column.stamps(false), changed);
    }
  }

  /** Ends the reading. */
  public Loading finish() {
    rows.addTables();
    generations = slots.generations(tables, rows.unnamed());
    rows.addSparse(generations.length);
    if (now > 0) {
      ticks = TickRuns.install(marks, now);
    }
    return this;
  }

  /** Checks the whole and puts it in place, now or at the end of the running frame. */
  public void commit(Runnable afterwards) {
    try {
      install(afterwards);
    } catch (OutOfMemoryError e) {
      if (installed) {
        throw e;
      }
      tables.clear(); // The error needs some memory too.
      throw TreeError.outOfMemory(e).toError("Cannot load the save");
    }
  }

  private void install(Runnable afterwards) {
    WorldData data =
        new WorldData(
            tables,
            sparse,
            generations,
            slots.free(),
            linkOrders,
            new WorldData.Globals(resources, events, deadlines, links, ticks, appWithSystems));
    StateCheck.check(data);
    new Regrouping(access).apply(tables, sparse);
    access.load(
        data,
        () -> {
          installed = true;
          AttachedApp attached = access.app();
          if (attached != null && app != null && appWithSystems == null) {
            attached.restore(app.withSystems(attached.capture().systems()));
          }
          afterwards.run();
        });
  }
}
