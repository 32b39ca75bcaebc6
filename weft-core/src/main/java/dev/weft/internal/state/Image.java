package dev.weft.internal.state;

import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldData;
import dev.weft.internal.spi.WorldData.Globals;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.SourceLists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All the state of a world that is not transient. */
final class Image {
  /** Gives what takes the place of a system's local. */
  interface LocalMapping {
    @Nullable Object apply(String system, int at, @Nullable Object local);
  }

  /** Those with rows, in canonical order. */
  final List<ImageTable> tables = new ArrayList<>();

  /** Those with rows, in the order of their types' names. */
  final List<ImageTable> sparse = new ArrayList<>();

  final Globals globals;
  final Entities allocator;
  final Map<Class<?>, SourceLists> links = new LinkedHashMap<>();

  Image(Globals globals, Entities allocator) {
    this.globals = globals;
    this.allocator = allocator;
  }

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
    SourceLists index = links.get(relationship);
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
        toData(tables), toData(sparse), generations, freeSlots(), linkOrders, globals);
  }

  private static List<WorldData.Table> toData(List<ImageTable> tables) {
    return tables.stream()
        .map(
            table ->
                new WorldData.Table(List.of(table.columns()), table.entities(), table.size(), 0))
        .collect(Unmodifiable.list());
  }

  /** An app's memory with other locals. */
  static AttachedApp.Memory mapLocals(AttachedApp.Memory memory, LocalMapping mapping) {
    List<AttachedApp.SystemMemory> systems = new ArrayList<>(memory.systems());
    systems.replaceAll(system -> system.locals().isEmpty() ? system : mapLocals(system, mapping));
    return memory.withSystems(systems);
  }

  private static AttachedApp.SystemMemory mapLocals(
      AttachedApp.SystemMemory system, LocalMapping mapping) {
    List<@Nullable Object> locals = new ArrayList<>();
    for (Object local : system.locals()) {
      locals.add(mapping.apply(system.id(), locals.size(), local));
    }
    return new AttachedApp.SystemMemory(
        system.id(), system.lastRun(), system.spent(), locals, system.cursors());
  }
}
