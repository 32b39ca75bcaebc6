package dev.weft.save.internal.delta;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.save.internal.mapping.Decoder;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A delta in the replica's own handles and values. Making one checks it and changes nothing. */
final class Translation {
  /**
   * The changes to one type, less those that need an entity which the replica has despawned. An
   * entity that is removed and also has a value keeps its component, and is attached anew.
   */
  record Changes(
      Class<?> type,
      WorldAccess.TypeRules rules,
      List<Entity> removed,
      Map<Entity, Object> values,
      Delta.Resource resource,
      @Nullable Object resourceValue) {}

  /** By the source's slot. */
  final Map<Integer, HandleMap.Pair> leaving = new LinkedHashMap<>();

  /** By the source's slot, with the handles that the world will issue next, in that order. */
  final Map<Integer, HandleMap.Pair> arriving = new LinkedHashMap<>();

  final List<Changes> changes = new ArrayList<>();

  final boolean full;

  private final Mapping mapping;
  private final World world;
  private final WorldAccess access;
  private final HandleMap handleMap;
  private final Decoder decoder;

  /** Unless the delta is of the same origin as the replicated entities, none of them is kept. */
  Translation(Mapping mapping, World world, HandleMap handleMap, Delta delta, boolean sameOrigin) {
    this.mapping = mapping;
    this.world = world;
    access = WorldAccess.of(world);
    this.handleMap = handleMap;
    decoder = new Decoder(mapping.formatTypes, node -> reference(Scalars.asEntity(node)));
    full = delta.base() == Delta.FULL;
    if (full) {
      leaving.putAll(handleMap.bySlot);
    }
    for (int slot : delta.despawned()) {
      leaving.put(slot, require(slot));
    }
    addArrivals(delta.spawned(), full && sameOrigin);
    Set<String> seen = new HashSet<>();
    for (Delta.Section section : delta.sections()) {
      if (!seen.add(section.type())) {
        throw Delta.corrupt("It has a type twice.");
      }
      try {
        changes.add(translate(section));
      } catch (TreeError error) {
        throw error.in(section.type());
      }
    }
  }

  private void addArrivals(List<Entity> spawned, boolean keepHandles) {
    long[] handles = access.upcoming(spawned.size());
    for (Entity source : spawned) {
      if (find(source.index()) != null) {
        throw Delta.corrupt("It spawns " + source + " in a slot that is taken.");
      }
      Entity kept = keepHandles ? handleMap.local(source) : null;
      if (kept != null && world.isAlive(kept)) {
        leaving.remove(source.index());
      } else {
        arriving.put(
            source.index(), new HandleMap.Pair(source, Entity.fromLong(handles[arriving.size()])));
      }
    }
  }

  private Changes translate(Delta.Section section) {
    Class<?> javaType = mapping.formatTypes.listedType(section.type());
    WorldAccess.TypeRules rules = access.rules(javaType);
    List<Entity> removed = new ArrayList<>();
    section.removed().forEach(slot -> removed.add(require(slot).local()));
    Map<Entity, Object> values = new LinkedHashMap<>();
    for (Delta.Value value : section.values()) {
      Entity entity = require(value.slot()).local();
      Object decoded = decoder.decode(javaType, value.tree());
      if (isLost(entity.toLong())
          || (rules.links() != null && isLost(access.target(javaType, decoded)))) {
        removed.add(entity);
      } else {
        values.put(entity, decoded);
      }
    }
    if (full) {
      for (HandleMap.Pair pair : handleMap.bySlot.values()) {
        if (!values.containsKey(pair.local()) && !leaving.containsKey(pair.source().index())) {
          removed.add(pair.local());
        }
      }
    }
    boolean set = section.resource() == Delta.Resource.SET;
    Object resource = set ? decoder.decode(javaType, section.tree()) : null;
    return new Changes(javaType, rules, removed, values, section.resource(), resource);
  }

  /** Whether a handle is that of a replicated entity which the replica's own code has despawned. */
  private boolean isLost(long local) {
    if (local == Handles.NONE || world.isAlive(Entity.fromLong(local))) {
      return false;
    }
    // After a restore, an arriving entity may be given the handle that a leaving one had.
    Entity source = handleMap.source(Entity.fromLong(local));
    return source != null && !leaving.containsKey(source.index());
  }

  private HandleMap.@Nullable Pair find(int slot) {
    HandleMap.Pair pair = arriving.get(slot);
    return pair != null || leaving.containsKey(slot) ? pair : handleMap.bySlot.get(slot);
  }

  private HandleMap.Pair require(int slot) {
    HandleMap.Pair pair = find(slot);
    if (pair == null) {
      throw Delta.corrupt("It changes an entity that the replica was never sent.");
    }
    return pair;
  }

  /** One that the replica lacks gets a slot that no world has, so it is dead and still distinct. */
  private Entity reference(Entity source) {
    HandleMap.Pair pair = find(source.index());
    return pair != null && pair.source().equals(source) ? pair.local() : Handles.dangling(source);
  }
}
