package dev.weft.internal.state;

import dev.weft.Clock;
import dev.weft.Rng;
import dev.weft.internal.access.Resources;
import dev.weft.internal.rules.Relation;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.TickState;
import dev.weft.internal.spi.WorldData.Globals;
import dev.weft.internal.spi.WorldData.Resource;
import dev.weft.internal.storage.RemovalLog;
import dev.weft.internal.storage.RowSet;
import dev.weft.internal.storage.SourceLists;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.Values;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Puts an image in place of a world's state. All that can fail comes first, and no observer runs.
 */
record Installer(
    Kernel kernel, Store store, Values values, Layouts layouts, HandleHistory handleHistory) {

  /** Installs a copy of a snapshot. Transient components stay on the entities that stay. */
  void restore(Capture.Content capture) {
    prepare("restore a snapshot");
    Image image = capture.image();
    boolean own = store.equals(capture.origin());
    if (!own) {
      Placement.requireAlike(store.types, image);
    }
    kernel.rules.links.meetTypes(image.globals.links());
    Map<Object, Object> sources = own ? capture.sources() : Map.of();
    ImageCopies copies =
        ImageCopies.of(kernel.guard, store.types, values, image, capture.commands(), sources);
    Placement placement = new Placement(store, image);

    boolean same = own && layouts.current().equals(capture.layout());
    placement.reserve(same, false);
    Map<Class<?>, RemovalLog.Memory> logs = capture.logs();
    store.forEachLog((type, log) -> log.expect(logs.getOrDefault(type, RemovalLog.Memory.EMPTY)));
    // Another world's entities can be matched only by handle.
    LongPredicate stays =
        own
            ? handleHistory.sharedWith(capture.position(), image.allocator)
            : image.allocator::isAlive;
    Transients transients = new Transients(store, kernel.rules, stays);
    placement.copy(copies, same);
    if (!same) {
      installLinks(image, true);
    }
    store.ticks.restore(Objects.requireNonNull(image.globals.ticks()));
    transients.putBack();

    store.forEachLog((type, log) -> log.restore(logs.getOrDefault(type, RemovalLog.Memory.EMPTY)));
    sources.forEach(Installer::rewind);
    finish(copies.globals, stays);
    kernel.discarder.keeping(copies.commands);
    kernel.flusher.queue.append(copies.commands);
    if (own) {
      layouts.assume(capture.layout());
      handleHistory.moveTo(capture.position(), same);
    } else {
      handleHistory.startAnew();
    }
    kernel.guard.settle();
  }

  // In place, because streams and clocks are handed around and kept.
  private static void rewind(Object copy, Object original) {
    if (original instanceof Rng rng) {
      rng.restore(((Rng) copy).state());
    } else {
      ((Clock) original).set(((Clock) copy).now());
    }
  }

  /** Installs an image that {@link LoadedImage} has checked, and takes over its arrays. */
  void load(Image image) {
    prepare("load a save");
    Placement placement = new Placement(store, image);
    placement.reserve(false, true);
    TickState ticks = image.globals.ticks();
    if (ticks != null) {
      store.ticks.restore(ticks);
    }
    placement.adopt(ticks != null);
    installLinks(image, false);
    store.forEachLog((type, log) -> log.reset(store.ticks.now()));

    handleHistory.startAnew();
    finish(image.globals, entity -> false);
  }

  private void prepare(String action) {
    kernel.guard.structure(action);
    if (kernel.app() != null) {
      kernel.app().prepare();
    }
  }

  private void installLinks(Image image, boolean keepTransient) {
    for (Relation<?> relation : kernel.rules.relations()) {
      Class<?> type = relation.type.javaType;
      SourceLists links = image.links.get(type);
      if (links != null) {
        relation.links.copyFrom(links);
      } else if (!keepTransient || relation.type.sparse == null || !store.types.isTransient(type)) {
        relation.links.clear();
      }
    }
  }

  /** The test says which handles still mean the same entities. */
  private void finish(Globals globals, LongPredicate stays) {
    store.structure.value++;
    store.replacements.value++;
    store.forEachRowSet(Installer::forgetMarksIfEmpty);
    kernel.observers.keepOnly(stays);
    kernel.rules.discards().forEach(discards -> discards.keepOnly(stays));
    kernel.discarder.dropping(kernel.flusher.queue);
    kernel.flusher.queue.forget();
    kernel.rules.rebuild();
    kernel.rules.links.replace(globals.links(), stays);
    kernel.queries.stateReplaced(stays);
    kernel.matchObservers.stateReplaced();
    installResources(globals);
    kernel.events.restore(globals.events());
    kernel.deadlines.restore(globals.deadlines());
    AttachedApp app = kernel.app();
    if (app != null && globals.app() != null) {
      app.restore(withKeptLocals(globals.app(), app));
    } else if (app != null && globals.ticks() != null) {
      app.restore(asNeverRun(app.capture()));
    }
  }

  // An empty table may still hold marks of ticks that are later than the restored one.
  private static void forgetMarksIfEmpty(RowSet rows) {
    for (int i = 0; rows.size == 0 && i < rows.stamps.length; i++) {
      rows.stamps[i].reset(0);
    }
  }

  private void installResources(Globals globals) {
    long now = store.ticks.now();
    for (Resources.Slot<?> slot : kernel.resources.slots()) {
      if (LiveImage.isOutside(store.types, values, slot)) {
        slot.changed = Math.min(slot.changed, now);
      } else {
        slot.value = null;
      }
    }
    for (Resource resource : globals.resources()) {
      if (!store.types.isTransient(resource.type())) {
        put(resource.type(), resource.value(), globals.ticks() == null ? now : resource.changed());
      }
    }
  }

  private <R> void put(Class<R> type, Object value, long changed) {
    Resources.Slot<R> slot = kernel.resources.slot(type);
    slot.value = type.cast(value);
    slot.changed = changed;
  }

  private static AttachedApp.Memory withKeptLocals(AttachedApp.Memory memory, AttachedApp app) {
    Map<String, List<@Nullable Object>> current = new HashMap<>();
    return Image.mapLocals(
        memory,
        (system, at, local) -> {
          if (!(local instanceof AttachedApp.Kept)) {
            return local;
          }
          if (current.isEmpty()) {
            app.capture().systems().forEach(own -> current.put(own.id(), own.locals()));
          }
          List<@Nullable Object> locals = current.getOrDefault(system, List.of());
          return at < locals.size() ? locals.get(at) : null;
        });
  }

  /** The app's own memory, less the ticks of its systems' last runs, which no longer compare. */
  private static AttachedApp.Memory asNeverRun(AttachedApp.Memory memory) {
    List<AttachedApp.SystemMemory> systems = new ArrayList<>(memory.systems());
    systems.replaceAll(
        s -> new AttachedApp.SystemMemory(s.id(), 0, s.spent(), s.locals(), s.cursors()));
    return memory.withSystems(systems);
  }
}
