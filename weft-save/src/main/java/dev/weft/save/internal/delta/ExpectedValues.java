package dev.weft.save.internal.delta;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldAccess.LinkOrder;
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

  final Class<?> type;

  private final World world;
  private final WorldAccess access;
  private final Encoder encoder;
  private final Map<Entity, Received> components = new HashMap<>();
  private @Nullable Received resource;
  private long nextRank;

  ExpectedValues(World world, Encoder encoder, Class<?> type) {
    this.world = world;
    this.encoder = encoder;
    this.type = type;
    access = WorldAccess.of(world);
  }

  boolean includes(Entity local) {
    return components.containsKey(local);
  }

  void forget(Entity local) {
    components.remove(local);
  }

  /** Notes changes that are about to be made. */
  void add(Translation.Changes changes) {
    long now = world.changeTick();
    changes.removed().forEach(this::forget);
    changes
        .values()
        .forEach((local, value) -> add(local, value, now, changes.rules().links() != null));
    Object value = changes.resourceValue();
    if (changes.resource() != Delta.Resource.UNCHANGED) {
      resource = value == null ? null : new Received(now, value);
    }
  }

  private void add(Entity local, Object value, long now, boolean linked) {
    Received received = new Received(now, value);
    Received before = components.put(local, received);
    if (linked) {
      received.target = access.target(type, value);
      received.rank = before != null && before.target == received.target ? before.rank : nextRank++;
    }
  }

  /** Puts these entities, and the others that have their targets, in the order of the source. */
  void restoreOrder(Collection<Entity> locals) {
    LinkOrder links = access.rules(type).links();
    if (links == null) {
      return;
    }
    for (int target : targetsOf(links, locals)) {
      List<Entity> attached = sources(links, target);
      List<Entity> wanted = inOrder(attached);
      if (!attached.equals(wanted)) {
        wanted.forEach(source -> links.moveLast(source.index()));
      }
    }
  }

  private Set<Integer> targetsOf(LinkOrder links, Collection<Entity> locals) {
    Set<Integer> targets = new LinkedHashSet<>();
    for (Entity local : locals) {
      if (world.isAlive(local) && links.target(local.index()) >= 0) {
        targets.add(links.target(local.index()));
      }
    }
    return targets;
  }

  private List<Entity> sources(LinkOrder links, int target) {
    List<Entity> sources = new ArrayList<>();
    for (int at = links.first(target); at >= 0; at = links.next(at)) {
      sources.add(Entity.fromLong(access.at(at)));
    }
    sources.removeIf(source -> !includes(source));
    return sources;
  }

  private List<Entity> inOrder(List<Entity> sources) {
    return sources.stream()
        .sorted(
            Comparator.comparingLong(local -> Objects.requireNonNull(components.get(local)).rank))
        .collect(Unmodifiable.list());
  }

  /** Whether the replicated entities and the resource are as the deltas left them. */
  boolean isMet(HandleMap handleMap) {
    return hasResource() && hasComponents(handleMap) && hasOrder();
  }

  private boolean hasResource() {
    Object value = world.findResource(type).orElse(null);
    Received received = resource;
    if (value == null || received == null) {
      return value == null && received == null;
    }
    return !world.resourceChangedSince(type, received.tick) && holds(received, value);
  }

  private boolean hasComponents(HandleMap handleMap) {
    return components.entrySet().stream().allMatch(one -> isUnwritten(one.getKey(), one.getValue()))
        && handleMap.bySlot.values().stream()
            .allMatch(pair -> includes(pair.local()) || !world.has(pair.local(), type));
  }

  private boolean isUnwritten(Entity local, Received received) {
    return world.has(local, type)
        && access.changeTick(local.toLong(), type) <= received.tick
        && (received.value == null || holds(received, world.get(local, type)));
  }

  private boolean hasOrder() {
    LinkOrder links = access.rules(type).links();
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
    if (world.changeTick() > received.tick) {
      received.value = null;
    }
    return true;
  }

  // Equal values need not be equal to Java, as with a record whose constructor copies an array.
  private boolean encodeAlike(Object one, Object other) {
    try {
      return JsonWriter.toText(encoder.encode(type, one))
          .equals(JsonWriter.toText(encoder.encode(type, other)));
    } catch (TreeError notFromADelta) {
      return false;
    }
  }
}
