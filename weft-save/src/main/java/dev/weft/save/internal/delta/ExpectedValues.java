package dev.weft.save.internal.delta;

import dev.weft.Entity;
import dev.weft.internal.base.Handles;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Links;
import dev.weft.internal.storage.Store;
import dev.weft.internal.world.Kernel;
import dev.weft.save.internal.json.JsonWriter;
import dev.weft.save.internal.mapping.Encoder;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a replica should have of one type, going by the deltas so far, and whether it has that. */
final class ExpectedValues {
  /** One component, or the resource, as a delta gave it. */
  private static final class Received {
    final long tick;

    /** A relationship's target, and a number that orders it among the target's sources. */
    long target = Handles.NONE;

    long rank;

    /**
     * Change marks do not show a write at the delta's own tick, so the value is kept until it has
     * been found unchanged at a later one.
     */
    @Nullable Object value;

    Received(long tick, Object value) {
      this.tick = tick;
      this.value = value;
    }
  }

  final ComponentType<?> type;

  private final Kernel kernel;
  private final Store store;
  private final Encoder encoder;
  private final Map<Entity, Received> components = new HashMap<>();
  private @Nullable Received resource;
  private long nextRank;

  ExpectedValues(Kernel kernel, Encoder encoder, ComponentType<?> type) {
    this.kernel = kernel;
    this.encoder = encoder;
    this.type = type;
    store = kernel.store;
  }

  boolean includes(Entity local) {
    return components.containsKey(local);
  }

  void forget(Entity local) {
    components.remove(local);
  }

  /** Notes changes that are about to be made. */
  void add(Translation.Changes changes) {
    long now = store.ticks.now();
    changes.removed().forEach(this::forget);
    changes.values().forEach((local, value) -> add(local, value, now));
    Object value = changes.resourceValue();
    if (changes.resource() != Delta.Resource.UNCHANGED) {
      resource = value == null ? null : new Received(now, value);
    }
  }

  private void add(Entity local, Object value, long now) {
    Received received = new Received(now, value);
    Received before = components.put(local, received);
    if (type.links != null) {
      received.target = kernel.rules.target(type, value);
      received.rank = before != null && before.target == received.target ? before.rank : nextRank++;
    }
  }

  /** Puts these entities, and the others that have their targets, in the order of the source. */
  void restoreOrder(Collection<Entity> locals) {
    Links links = type.links;
    if (links == null) {
      return;
    }
    for (int target : targetsOf(links, locals)) {
      List<Entity> attached = sources(links, target);
      List<Entity> wanted = inOrder(attached);
      if (!attached.equals(wanted)) {
        for (Entity source : wanted) {
          links.unlink(source.index());
          links.link(source.index(), target);
        }
      }
    }
  }

  private Set<Integer> targetsOf(Links links, Collection<Entity> locals) {
    Set<Integer> targets = new LinkedHashSet<>();
    for (Entity local : locals) {
      if (store.entities.isAlive(local.toLong()) && links.target(local.index()) >= 0) {
        targets.add(links.target(local.index()));
      }
    }
    return targets;
  }

  private List<Entity> sources(Links links, int target) {
    List<Entity> sources = new ArrayList<>();
    for (int at = links.first(target); at >= 0; at = links.next(at)) {
      sources.add(Entity.fromLong(store.entities.at(at)));
    }
    sources.removeIf(source -> !includes(source));
    return sources;
  }

  private List<Entity> inOrder(List<Entity> sources) {
    return sources.stream()
        .sorted(
            Comparator.comparingLong(local -> Objects.requireNonNull(components.get(local)).rank))
        .toList();
  }

  /** Whether the replicated entities and the resource are as the deltas left them. */
  boolean isMet(HandleMap handleMap) {
    return hasResource() && hasComponents(handleMap) && hasOrder();
  }

  private boolean hasResource() {
    Object value = kernel.resources.find(type.javaType);
    Received received = resource;
    if (value == null || received == null) {
      return value == null && received == null;
    }
    return !kernel.resources.changedSince(type.javaType, received.tick) && holds(received, value);
  }

  private boolean hasComponents(HandleMap handleMap) {
    int found = 0;
    for (Cells<?> column : type.columns) {
      for (int row = 0; column != null && row < column.owner.size; row++) {
        Entity entity = Entity.fromLong(column.owner.entities[row]);
        Received received = components.get(entity);
        if (received != null && isUnwritten(received, column, row)) {
          found++;
        } else if (handleMap.source(entity) != null) {
          return false;
        }
      }
    }
    return found == components.size();
  }

  private boolean isUnwritten(Received received, Cells<?> column, int row) {
    return column.changed.get(row) <= store.ticks.stampOf(received.tick)
        && (received.value == null || holds(received, column.get(row)));
  }

  private boolean hasOrder() {
    Links links = type.links;
    return links == null
        || targetsOf(links, components.keySet()).stream()
            .map(target -> sources(links, target))
            .allMatch(attached -> attached.equals(inOrder(attached)));
  }

  private boolean holds(Received received, Object present) {
    Object value = received.value;
    if (value != null && !value.equals(present) && !encodeAlike(value, present)) {
      return false;
    }
    if (store.ticks.now() > received.tick) {
      received.value = null;
    }
    return true;
  }

  // Equal values need not be equal to Java, as with a record whose constructor copies an array.
  private boolean encodeAlike(Object one, Object other) {
    try {
      return JsonWriter.toText(encoder.encode(type.javaType, one))
          .equals(JsonWriter.toText(encoder.encode(type.javaType, other)));
    } catch (TreeError notFromADelta) {
      return false;
    }
  }
}
