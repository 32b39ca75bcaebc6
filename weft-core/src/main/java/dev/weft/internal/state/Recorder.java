package dev.weft.internal.state;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.change.CommandQueue;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.RemovalLog;
import dev.weft.internal.storage.SourceLists;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.Values;
import dev.weft.internal.world.Kernel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Copies a world into a {@link Capture}. */
record Recorder(Kernel kernel, Values values, Layouts layouts, HandleHistory handleHistory) {

  void record(Capture into) {
    Store store = kernel.store;
    Image live = LiveImage.of(kernel, values, true);
    CommandQueue queue = kernel.flusher.isBusy() ? new CommandQueue() : kernel.flusher.queue;
    ImageCopies copies = ImageCopies.of(kernel.guard, store.types, values, live, queue, Map.of());

    // Nothing fails from here on, so a refused snapshot leaves the buffer as it was.
    Capture.Content spent = into.awaited > 0 ? null : into.content;
    Image old = spent == null ? new Image(copies.globals, new Entities()) : spent.image();
    Image next = new Image(copies.globals, old.allocator);
    Object layout = layouts.current();
    boolean same = spent != null && layout.equals(spent.layout()) && store.equals(spent.origin());
    copyTables(live.tables, old.tables, next.tables, copies, same);
    copyTables(live.sparse, old.sparse, next.sparse, copies, same);

    if (!same) {
      next.allocator.copyFrom(store.entities);
    }
    live.links.forEach(
        (type, links) -> {
          SourceLists own = old.links.containsKey(type) ? old.links.get(type) : new SourceLists();
          if (!same) {
            own.copyFrom(links);
          }
          next.links.put(type, own);
        });
    Map<Class<?>, RemovalLog.Memory> logs = new HashMap<>();
    store.forEachLog((type, log) -> logs.put(type, log.capture()));
    boolean carries =
        Transients.mayExist(store.types)
            || kernel.observers.anyOnEntities()
            || kernel.queries.anyTracked()
            || kernel.rules.links.anyTransient()
            || !kernel.rules.discards().isEmpty();
    HandleHistory.Position position =
        handleHistory.take(
            carries, spent == null ? new HandleHistory.Position() : spent.position(), same);
    into.content =
        new Capture.Content(next, store, layout, logs, copies.commands, copies.sources, position);
  }

  private static void copyTables(
      List<ImageTable> live,
      List<ImageTable> old,
      List<ImageTable> into,
      ImageCopies copies,
      boolean same) {
    Map<List<ComponentType<?>>, ImageTable> spare = new HashMap<>();
    if (!same) {
      old.forEach(imageTable -> spare.put(imageTable.types(), imageTable));
    }
    for (int at = 0; at < live.size(); at++) {
      ImageTable from = live.get(at);
      ImageTable to = same ? old.get(at) : spare.get(from.types());
      if (to == null || to.entities().length < from.size()) {
        // A buffer that is being used again will probably have to grow again.
        to = ImageTable.of(from.types(), to == null ? from.size() : Capacity.atLeast(from.size()));
      }
      for (int i = 0; i < from.columns().length; i++) {
        copies.copyColumn(from.columns()[i], to.columns()[i], from.size(), to.size(), same);
      }
      if (!same) {
        System.arraycopy(from.entities(), 0, to.entities(), 0, from.size());
        to.births().copyFrom(from.births(), from.size());
        to = new ImageTable(to.columns(), to.births(), to.entities(), from.size(), from.table());
      }
      into.add(to);
    }
  }
}
