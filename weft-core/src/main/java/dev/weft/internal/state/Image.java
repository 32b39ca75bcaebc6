package dev.weft.internal.state;

import dev.weft.internal.base.IntList;
import dev.weft.internal.base.Ticks;
import dev.weft.internal.event.Deadlines;
import dev.weft.internal.event.Events;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.Links;
import dev.weft.internal.world.AttachedApp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All the state of a world that is not transient. */
public final class Image {
  /** A resource, with the tick of its last change. */
  public record Resource(Class<?> type, Object value, long changed) {}

  /** Stands for something that is no part of the state, and stays as it is. */
  public enum Kept {
    LOCAL
  }

  /** Those with rows, in canonical order. */
  public final List<ImageTable> tables = new ArrayList<>();

  /** Those with rows, in the order of their types' names. */
  public final List<ImageTable> sparse = new ArrayList<>();

  public List<Resource> resources = new ArrayList<>();
  public Events.State events = new Events.State(0, List.of());
  public List<Deadlines.Pending> deadlines = List.of();

  /** With none, the marks mean nothing, and everything counts as added when it is installed. */
  public Ticks.@Nullable Memory ticks;

  public AttachedApp.@Nullable Memory app;

  Entities allocator = new Entities();
  final Map<Class<?>, Links> links = new LinkedHashMap<>();

  /** Each slot's generation: that of its entity, or else of the next one. */
  public int[] generations() {
    int[] generations = new int[allocator.issued];
    int covered = Math.min(generations.length, allocator.places.length);
    for (int index = 0; index < covered; index++) {
      generations[index] = allocator.generation(index);
    }
    return generations;
  }

  /** The free slots, in the order in which they will be used again. */
  public int[] freeSlots() {
    IntList found = new IntList();
    for (int index = allocator.free; index != Entities.END; index = allocator.nextFree(index)) {
      found.add(index);
    }
    return Arrays.copyOf(found.array(), found.size());
  }

  /** The relationships that some entity has, by name. */
  public List<Class<?>> relationships() {
    return List.copyOf(links.keySet());
  }

  /** The slots of a relationship's sources; those of one target are in the order attached. */
  public int[] linkOrder(Class<?> relationship) {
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
}
