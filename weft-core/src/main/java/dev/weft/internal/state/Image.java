package dev.weft.internal.state;

import dev.weft.internal.base.IntList;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.TickState;
import dev.weft.internal.spi.WorldData;
import dev.weft.internal.spi.WorldData.LiveEvents;
import dev.weft.internal.spi.WorldData.PendingDeadline;
import dev.weft.internal.spi.WorldData.Resource;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.Links;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All the state of a world that is not transient. */
final class Image {
  /** Those with rows, in canonical order. */
  final List<ImageTable> tables = new ArrayList<>();

  /** Those with rows, in the order of their types' names. */
  final List<ImageTable> sparse = new ArrayList<>();

  List<Resource> resources = new ArrayList<>();
  LiveEvents events = new LiveEvents(0, List.of());
  List<PendingDeadline> deadlines = List.of();

  /** With none, the marks mean nothing, and everything counts as added when it is installed. */
  @Nullable TickState ticks;

  AttachedApp.@Nullable Memory app;

  Entities allocator = new Entities();
  final Map<Class<?>, Links> links = new LinkedHashMap<>();

  /** The free slots, in the order in which they will be used again. */
  int[] freeSlots() {
    IntList found = new IntList();
    for (int index = allocator.free; index != Entities.END; index = allocator.nextFree(index)) {
      found.add(index);
    }
    return Arrays.copyOf(found.array(), found.size());
  }

  /** The slots of a relationship's sources; those of one target are in the order attached. */
  int[] linkOrder(Class<?> relationship) {
    Links index = links.get(relationship);
    IntList found = new IntList();
    for (int target = 0; index != null && target < allocator.issued; target++) {
      for (int source = index.first(target); source >= 0; source = index.next(source)) {
        found.add(source);
      }
    }
    return Arrays.copyOf(found.array(), found.size());
  }

  List<ImageTable> tables() {
    List<ImageTable> all = new ArrayList<>(tables);
    all.addAll(sparse);
    return all;
  }

  WorldData toData() {
    int[] generations = new int[allocator.issued];
    Arrays.setAll(generations, at -> at < allocator.places.length ? allocator.generation(at) : 0);
    Map<Class<?>, int[]> linkOrders = new LinkedHashMap<>();
    links.keySet().forEach(type -> linkOrders.put(type, linkOrder(type)));
    return new WorldData(
        toData(tables),
        toData(sparse),
        generations,
        freeSlots(),
        linkOrders,
        resources,
        events,
        deadlines,
        ticks,
        app);
  }

  private static List<WorldData.Table> toData(List<ImageTable> tables) {
    return tables.stream()
        .map(table -> new WorldData.Table(List.of(table.columns), table.entities, table.size, 0))
        .toList();
  }
}
