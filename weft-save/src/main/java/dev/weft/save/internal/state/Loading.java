package dev.weft.save.internal.state;

import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.base.Handles;
import dev.weft.internal.state.Image;
import dev.weft.internal.state.ImageTable;
import dev.weft.internal.state.WorldState;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Marks;
import dev.weft.internal.storage.Types;
import dev.weft.internal.world.AttachedApp;
import dev.weft.internal.world.Kernel;
import dev.weft.save.internal.mapping.MigrationStep;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.TreeError;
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

  private final Types types;
  private final Kernel kernel;
  private final WorldState state;
  private final Image image = new Image();
  private final Map<Marks, TickRuns> marks = new LinkedHashMap<>();
  private final Map<Class<?>, int[]> linkOrders = new HashMap<>();
  private final Slots slots;
  private final RowSorter rows = new RowSorter(this);
  private final AttachedApp.@Nullable Memory app;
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
        "time",
        "states",
        "changeTick",
        "resourceTicks",
        "systems");
    this.reading = reading;
    kernel = Kernel.of(world);
    kernel.guard.owner("load a save");
    state = WorldState.of(world);
    types = kernel.store.types;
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
    Pending.read(head, reading, image);
    app = AppMemory.read(head, reading);
    AttachedApp host = kernel.host;
    if (now > 0 && host != null && app != null) {
      image.app =
          app.withSystems(
              head.read(
                  "systems", node -> AppMemory.readSystems(Struct.of(node), host, now, reading)));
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
                if (!types.isTransient(type)) {
                  image.resources.add(
                      new Image.Resource(type, value, changed.getOrDefault(type, now)));
                }
              });
    } catch (TreeError fault) {
      throw fault.in("resources");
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
  public ImageTable addTable(List<Class<?>> columns, int size, boolean sparse) {
    columns.forEach(this::componentType);
    ImageTable table = state.newTable(columns, size);
    (sparse ? image.sparse : image.tables).add(table);
    return table;
  }

  ComponentType<?> componentType(Class<?> type) {
    try {
      return types.of(type);
    } catch (WeftException e) {
      throw e.code().equals("not-a-component")
          ? TreeError.corrupt(String.valueOf(e.getMessage()))
          : e;
    }
  }

  public void mark(Cells<?> column, TickRuns added, TickRuns changed) {
    if (now > 0) {
      marks.put(column.added, added);
      marks.put(column.changed, changed);
    }
  }

  /** Ends the reading. */
  public Loading finish() {
    rows.addTables();
    generations = slots.generations(image.tables, rows.unnamed());
    rows.addSparse(generations.length);
    if (now > 0) {
      image.ticks = TickRuns.install(marks, now);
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
      image.tables.clear(); // The error needs some memory too.
      throw TreeError.outOfMemory(e).toError("Cannot load the save");
    }
  }

  private void install(Runnable afterwards) {
    state.load(
        image,
        generations,
        slots.free(),
        linkOrders,
        () -> {
          installed = true;
          AttachedApp host = kernel.host;
          if (host != null && app != null && image.app == null) {
            host.restore(app.withSystems(host.capture().systems()));
          }
          afterwards.run();
        });
  }
}
