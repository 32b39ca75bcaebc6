package dev.weft.internal.state;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Links;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.Values;
import dev.weft.internal.world.CommandQueue;
import dev.weft.internal.world.Kernel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Copies a world into a {@link Capture}. */
final class Recorder {
  private final Kernel kernel;
  private final Values values;
  private final Layouts layouts;
  private final Lineage lineage;

  Recorder(Kernel kernel, Values values, Layouts layouts, Lineage lineage) {
    this.kernel = kernel;
    this.values = values;
    this.layouts = layouts;
    this.lineage = lineage;
  }

  void record(Capture into) {
    Store store = kernel.store;
    Image live = Survey.of(kernel, values, true);
    CommandQueue queue = kernel.flusher.isBusy() ? new CommandQueue() : kernel.flusher.queue;
    Copies copies = Copies.of(kernel, values, live, queue, Map.of());
    Image next = copies.loose();
    References references = copies.references();

    // Nothing fails from here on, so a refused snapshot leaves the buffer as it was.
    if (into.awaited > 0) {
      into.detach();
    }
    Image old = into.image;
    Object layout = layouts.current();
    boolean same = layout.equals(into.layout) && kernel.equals(into.origin);
    copySheets(live.tables, old.tables, next.tables, references, same);
    copySheets(live.sparse, old.sparse, next.sparse, references, same);
    next.allocator = old.allocator;
    if (!same) {
      next.allocator.copyFrom(store.entities);
    }
    live.links.forEach(
        (type, links) -> {
          Links own = old.links.containsKey(type) ? old.links.get(type) : new Links();
          if (!same) {
            own.copyFrom(links);
          }
          next.links.put(type, own);
        });
    into.image = next;
    into.origin = kernel;
    into.layout = layout;
    into.commands = copies.commands();
    into.sources = copies.sources();
    into.position = lineage.take(Transients.mayExist(kernel), into.position, same);
    into.despawns = store.despawns.capture();
    into.removals = new HashMap<>();
    for (ComponentType<?> type : store.types.all) {
      into.removals.put(type.javaType, type.removals.capture());
    }
  }

  private static void copySheets(
      List<Sheet> live, List<Sheet> old, List<Sheet> into, References references, boolean same) {
    Map<List<ComponentType<?>>, Sheet> spare = new HashMap<>();
    if (!same) {
      old.forEach(sheet -> spare.put(sheet.types(), sheet));
    }
    for (int at = 0; at < live.size(); at++) {
      Sheet from = live.get(at);
      Sheet to = same ? old.get(at) : spare.get(from.types());
      if (to == null || to.entities.length < from.size) {
        // A buffer that is being used again will probably have to grow again.
        to = Sheet.of(from.types(), to == null ? from.size : Capacity.atLeast(from.size));
      }
      for (int i = 0; i < from.columns.length; i++) {
        references.copy(from.columns[i], to.columns[i], from.size, to.size);
        to.columns[i].changed.copyFrom(from.columns[i].changed, from.size);
        if (!same) {
          to.columns[i].added.copyFrom(from.columns[i].added, from.size);
        }
      }
      if (!same) {
        System.arraycopy(from.entities, 0, to.entities, 0, from.size);
        to.births.copyFrom(from.births, from.size);
        to.size = from.size;
        to.table = from.table;
      }
      into.add(to);
    }
  }
}
