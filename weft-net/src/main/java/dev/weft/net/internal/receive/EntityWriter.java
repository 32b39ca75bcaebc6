package dev.weft.net.internal.receive;

import dev.weft.Entity;
import dev.weft.EntityEdit;
import dev.weft.LinksMut;
import dev.weft.World;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldAccess.LinkOrder;
import dev.weft.net.internal.schema.ComponentCodec;
import dev.weft.net.internal.schema.ComponentCodec.Link;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Makes single entities of a client's world equal to the server's, by ordinary changes. */
final class EntityWriter {
  private final World world;
  private final WorldAccess access;
  private final RemoteWorld remote;
  private final Twins twins;
  private final Runnable onMalformed;

  /** By type: the slots of the targets whose sources may be out of order. */
  private final Map<Integer, BitSet> unordered = new TreeMap<>();

  /** Whether the last entity that was written had differed in a type that it already had. */
  boolean overwrote;

  EntityWriter(World world, RemoteWorld remote, Twins twins, Runnable onMalformed) {
    this.world = world;
    this.remote = remote;
    this.twins = twins;
    this.onMalformed = onMalformed;
    access = WorldAccess.of(world);
  }

  /**
   * Writes the stale types. One stays stale if a rule refuses it, as when a unique key has reached
   * its new holder in an earlier packet than the news of its old one.
   */
  void write(RemoteEntity entity, Entity local, BitSet types) {
    overwrote = false;

    entity.stale.clear();
    Map<Integer, Object> guarded = new TreeMap<>();
    EntityEdit edit = world.edit(local);
    boolean added = false;
    for (int type = types.nextSetBit(0); type >= 0; type = types.nextSetBit(type + 1)) {
      ComponentCodec codec = remote.schema.components.get(type);
      Object wanted = wanted(entity.parts[type], codec);
      if (codec.isLinks) {
        link(local, codec.type, wanted == null ? List.of() : (List<?>) wanted);
        continue;
      }
      Object present = world.find(local, codec.type).orElse(null);
      boolean differs =
          (wanted == null || present == null)
              ? (wanted != null || present != null)
              : !codec.areAlike(present, wanted, remote.isOwned(entity));
      overwrote |= differs && present != null;
      added |= differs && present == null;
      if (wanted == null) {
        edit.remove(codec.type);
      } else if (access.rules(codec.type).validatesWrites()) {
        guarded.put(type, differs ? wanted : Objects.requireNonNull(present));
      } else if (differs) {
        insert(edit, codec.type, wanted);
      }
    }
    guarded.forEach((type, value) -> insertGuarded(entity, local, type, value));
    if (world.isAlive(local)) {
      edit.apply();
    }
    if (added) {
      removeDefaults(entity, local);
    }
  }

  private static <T> void insert(EntityEdit edit, Class<T> type, Object value) {
    edit.insert(type, type.cast(value));
  }

  /** The value for the world. A relationship is there only while its target is. */
  private @Nullable Object wanted(@Nullable Part part, ComponentCodec codec) {
    if (part == null) {
      return null;
    }
    part.mentions.clear();
    Object value;
    try {
      value =
          codec.build(
              part.fields,
              handle -> {
                part.mentions.add(handle);
                return remote.byHandle.containsKey(handle)
                    ? twins.toLocal(handle)
                    : Handles.dangling(Entity.fromLong(handle)).toLong();
              });
    } catch (Exception | AssertionError refused) {
      onMalformed.run();
      return null;
    }
    boolean relates =
        !codec.isLinks && !part.mentions.isEmpty() && access.rules(codec.type).links() != null;
    long target = relates ? access.target(codec.type, value) : Handles.NONE;
    return target == Handles.NONE || world.isAlive(Entity.fromLong(target)) ? value : null;
  }

  private void insertGuarded(RemoteEntity entity, Entity local, int type, Object value) {
    Class<?> javaType = remote.schema.components.get(type).type;
    if (!value.equals(world.find(local, javaType).orElse(null)) && !world.tryInsert(local, value)) {
      // What it has now may be what another entity waits for.
      world.remove(local, javaType);
      entity.stale.set(type);
    }
    LinkOrder order = access.rules(javaType).links();
    if (order != null && order.target(local.index()) >= 0) {
      unordered.computeIfAbsent(type, unused -> new BitSet()).set(order.target(local.index()));
    }
  }

  /** Takes back the required components that the server's entity lacks. */
  private void removeDefaults(RemoteEntity entity, Entity local) {
    for (int type = 0; type < entity.parts.length; type++) {
      ComponentCodec codec = remote.schema.components.get(type);
      if (entity.parts[type] == null && !codec.isLinks) {
        world.remove(local, codec.type);
      }
    }
  }

  // A link can be added only at the end, so all that follow one that is out of place are made
  // again.
  private <T> void link(Entity source, Class<T> type, List<?> all) {
    LinksMut<T> links = world.links(type);
    List<Link> wanted =
        all.stream()
            .map(Link.class::cast)
            .filter(link -> world.isAlive(link.target()))
            .collect(Unmodifiable.list());
    int kept = 0;
    for (Entity target : links.targets(source)) {
      if (kept < wanted.size() && wanted.get(kept).target().equals(target)) {
        kept++;
      } else {
        links.remove(source, target);
      }
    }
    wanted.forEach(link -> links.set(source, link.target(), type.cast(link.value())));
  }

  /** Ends an entity's relationships and links, so that it holds back no other's despawn. */
  void detach(Entity local) {
    for (ComponentCodec codec : remote.schema.components) {
      if (codec.isLinks) {
        link(local, codec.type, List.of());
      } else if (access.rules(codec.type).holdsTargets()) {
        world.remove(local, codec.type);
      }
    }
  }

  /** Puts the sources of the relationships that were written in the server's order. */
  void orderSiblings() {
    unordered.forEach(
        (type, targets) -> targets.stream().forEach(target -> orderSources(type, target)));
    unordered.clear();
  }

  private void orderSources(int type, int target) {
    record Source(int slot, long rank) {}
    ComponentCodec codec = remote.schema.components.get(type);
    LinkOrder order = Objects.requireNonNull(access.rules(codec.type).links());
    List<Source> sources = new ArrayList<>();
    for (int slot = order.first(target); slot >= 0; slot = order.next(slot)) {
      RemoteEntity entity = twins.byLocal.get(Entity.fromLong(access.at(slot)));
      Part part = entity == null ? null : entity.parts[type];
      if (part != null && codec.rankField >= 0) {
        sources.add(new Source(slot, Integer.toUnsignedLong(part.fields.numbers[codec.rankField])));
      }
    }
    List<Source> sorted =
        sources.stream()
            .sorted(Comparator.comparingLong(Source::rank))
            .collect(Unmodifiable.list());
    if (!sorted.equals(sources)) {
      sorted.forEach(source -> order.moveLast(source.slot()));
    }
  }
}
