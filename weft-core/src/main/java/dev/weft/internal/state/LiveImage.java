package dev.weft.internal.state;

import dev.weft.internal.access.Resources;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.WorldData.ChannelState;
import dev.weft.internal.spi.WorldData.Globals;
import dev.weft.internal.spi.WorldData.LiveEvents;
import dev.weft.internal.spi.WorldData.PendingDeadline;
import dev.weft.internal.spi.WorldData.Resource;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import dev.weft.internal.storage.Types;
import dev.weft.internal.value.Values;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Makes an image that aliases a live world, and is good until that world changes. */
final class LiveImage {
  private LiveImage() {}

  /** With {@code wholeTables}, tables keep their transient columns, and so their identity. */
  static Image of(Kernel kernel, Values values, boolean wholeTables) {
    AttachedApp app = kernel.app();
    if (app != null) {
      app.prepare();
    }
    Store store = kernel.store;
    Types types = store.types;
    Image image = new Image(globals(kernel, values), store.entities);
    List<Table> tables = new ArrayList<>(store.tables.all);
    tables.removeIf(table -> table.size == 0);
    Collections.sort(tables);
    for (Table table : tables) {
      Cells<?>[] columns =
          wholeTables
              ? table.columns
              : Arrays.stream(table.columns)
                  .filter(column -> !types.isTransient(column.type.javaType))
                  .toArray(Cells<?>[]::new);
      image.tables.add(new ImageTable(columns, table.births, table.entities, table.size, table.id));
    }
    for (ComponentType<?> type : types.sparse) {
      SparseSet set = Objects.requireNonNull(type.sparse);
      if (set.size > 0 && !types.isTransient(type.javaType)) {
        image.sparse.add(new ImageTable(set.columns, set.births, set.entities, set.size, 0));
      }
    }
    image.sparse.sort((a, b) -> a.columns()[0].type.compareTo(b.columns()[0].type));
    addLinks(image);
    return image;
  }

  private static Globals globals(Kernel kernel, Values values) {
    Types types = kernel.store.types;
    List<Resource> resources = new ArrayList<>();
    for (Resources.Slot<?> slot : kernel.resources.slots()) {
      Object value = slot.value;
      if (value != null && !isOutside(types, values, slot)) {
        resources.add(new Resource(slot.type, value, slot.changed));
      }
    }
    LiveEvents events = kernel.events.capture();
    List<ChannelState> channels = new ArrayList<>(events.channels());
    channels.removeIf(channel -> types.isTransient(channel.type()));
    List<PendingDeadline> deadlines = new ArrayList<>(kernel.deadlines.capture());
    deadlines.removeIf(deadline -> types.isTransient(deadline.type()));
    AttachedApp app = kernel.app();
    AttachedApp.Memory memory = app == null ? null : keepOutsiders(app.capture(), values);
    LiveEvents kept = new LiveEvents(events.epoch(), channels);
    return new Globals(
        resources,
        kept,
        deadlines,
        kernel.rules.links.capture(),
        kernel.store.ticks.capture(),
        memory);
  }

  /** Whether a resource is transient, by the type that it is stored under or by its own. */
  static boolean isOutside(Types types, Values values, Resources.Slot<?> slot) {
    Object value = slot.value;
    return types.isTransient(slot.type) || (value != null && values.isOutside(value.getClass()));
  }

  private static void addLinks(Image image) {
    Set<ComponentType<?>> related = new TreeSet<>();
    for (ImageTable imageTable : image.tables()) {
      for (Cells<?> column : imageTable.columns()) {
        if (column.type.links != null) {
          related.add(column.type);
        }
      }
    }
    related.forEach(type -> image.links.put(type.javaType, type.relationship()));
  }

  private static AttachedApp.Memory keepOutsiders(AttachedApp.Memory memory, Values values) {
    return Image.mapLocals(
        memory,
        (system, at, local) ->
            local != null && values.isOutside(local.getClass()) ? AttachedApp.Kept.LOCAL : local);
  }
}
