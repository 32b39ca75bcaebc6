package dev.weft.internal.state;

import dev.weft.Difference.Part;
import dev.weft.Entity;
import dev.weft.internal.event.Events;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.StoredLink;
import dev.weft.internal.spi.WorldData.ChannelKind;
import dev.weft.internal.spi.WorldData.ChannelState;
import dev.weft.internal.spi.WorldData.Globals;
import dev.weft.internal.spi.WorldData.PendingDeadline;
import dev.weft.internal.spi.WorldData.Resource;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.value.Hasher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that the hash covers besides entities and components, as named values. The diff reads the
 * same list, so that it is empty exactly when the hashes are equal.
 */
final class HashInputs {
  /** What a value is about. */
  record Topic(Part part, @Nullable Entity entity, @Nullable Class<?> type, String name) {
    String label() {
      String subject = entity == null ? part.toString() : entity.toString();
      return subject + " " + (type == null ? "" : type.getName()) + " " + name;
    }
  }

  private final Map<Topic, Object> all = new LinkedHashMap<>();

  private HashInputs() {}

  static Map<Topic, Object> of(Events events, @Nullable AttachedApp app, Image image) {
    HashInputs inputs = new HashInputs();
    Globals globals = image.globals;
    for (Resource resource : globals.resources()) {
      inputs.put(Part.RESOURCE, resource.type(), "", resource.value());
    }
    for (ChannelState channel : globals.events().channels()) {
      inputs.addEvents(channel, app == null ? Integer.MAX_VALUE : events.unread(channel));
    }
    inputs.addDeadlines(globals.deadlines());
    inputs.addLinks(globals.links());
    inputs.addOrders(image);
    if (globals.app() != null && app != null) {
      inputs.addApp(globals.app(), app);
    }
    return inputs.all;
  }

  private void put(Part part, @Nullable Class<?> type, String name, Object value) {
    all.put(new Topic(part, null, type, name), value);
  }

  // How long an app keeps events that were read depends on its frame rate, so those do not count.
  private void addEvents(ChannelState channel, int unread) {
    List<Object> events = channel.events();
    int count = Math.min(events.size(), Math.max(channel.thisFrame(), unread));
    if (count > 0) {
      String name =
          channel.kind() == ChannelKind.EVENTS
              ? ""
              : channel.kind().name().toLowerCase(Locale.ROOT);
      put(Part.EVENTS, channel.type(), name, events.subList(events.size() - count, events.size()));
    }
  }

  private void addDeadlines(List<PendingDeadline> deadlines) {
    Map<Class<?>, List<Facts.Due>> byType = new LinkedHashMap<>();
    for (PendingDeadline pending : deadlines) {
      byType
          .computeIfAbsent(pending.type(), type -> new ArrayList<>())
          .add(new Facts.Due(pending.id(), pending.time(), pending.event()));
    }
    byType.forEach((type, due) -> put(Part.DEADLINES, type, "", due));
  }

  private void addLinks(List<StoredLink> links) {
    Map<Class<?>, Long> orders = new LinkedHashMap<>();
    for (StoredLink link : links) {
      String name = "[to " + Entity.fromLong(link.target()) + "]";
      all.put(
          new Topic(Part.COMPONENT, Entity.fromLong(link.source()), link.type(), name),
          link.value());
      long order = orders.getOrDefault(link.type(), 0L);
      orders.put(link.type(), Hasher.fold(Hasher.fold(order, link.source()), link.target()));
    }
    orders.forEach((type, order) -> put(Part.ORDER, type, "links", order));
  }

  /** Orders are given as digests: that they differ is all that a reader can use. */
  private void addOrders(Image image) {
    long rows = 0;
    for (ImageTable table : image.tables) {
      rows = digest(rows, table);
    }
    put(Part.ORDER, null, "rows", rows);
    for (ImageTable table : image.sparse) {
      put(Part.ORDER, table.columns()[0].type.javaType, "rows", digest(0, table));
    }
    for (Class<?> relationship : image.links.keySet()) {
      long sources = 0;
      for (int source : image.linkOrder(relationship)) {
        sources = Hasher.fold(sources, source);
      }
      put(Part.ORDER, relationship, "sources", sources);
    }
    Entities allocator = image.allocator;
    long handles = allocator.issued;
    for (int index : image.freeSlots()) {
      int generation = allocator.generation(index);
      handles = Hasher.fold(Hasher.fold(0, handles), Handles.of(index, generation));
    }
    put(Part.ORDER, null, "next handles", handles);
  }

  private static long digest(long start, ImageTable table) {
    long hash = start;
    for (int row = 0; row < table.size(); row++) {
      hash = Hasher.fold(hash, table.entities()[row]);
    }
    return hash;
  }

  private void addApp(AttachedApp.Memory app, AttachedApp attached) {
    // Initial values are left out, so that a new app adds nothing to its world's hash.
    if (app.tick() != 0) {
      put(Part.APP, null, "tick", app.tick());
    }
    if (app.paused()) {
      put(Part.APP, null, "paused", true);
    }
    if (app.timeScale() != 1) {
      put(Part.APP, null, "time scale", app.timeScale());
    }
    for (AttachedApp.StateMemory state : app.states()) {
      Class<?> type = state.current().getDeclaringClass();
      put(Part.APP, type, "state", state.current());
      if (state.requested() != null) {
        put(Part.APP, type, "requested", state.requested());
      }
    }
    for (AttachedApp.SystemMemory system : app.systems()) {
      // A headless peer never runs these.
      boolean draws = attached.draws(system.id());
      for (int at = 0; !draws && at < system.locals().size(); at++) {
        Object local = system.locals().get(at);
        if (local != null && !(local instanceof AttachedApp.Kept)) {
          put(Part.APP, null, system.id() + " local " + at, local);
        }
      }
    }
  }
}
