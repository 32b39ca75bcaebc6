package dev.weft.save.internal.delta;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.TypeReader;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldAccess.LinkOrder;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a replica is known to have of one type, as a component and as a resource. */
final class SentValues {
  /** Stands for the resource among the slots. */
  private static final int RESOURCE = -1;

  /** The slots whose component has been written since the last delta. */
  final BitSet written = new BitSet();

  /** Further slots whose component may have come or gone. */
  final BitSet touched = new BitSet();

  private final Mapping mapping;
  private final World world;
  private final WorldAccess access;
  private final TypeReader reader;
  private final Class<?> type;
  private @Nullable LinkOrder links;
  private final String name;

  /**
   * By slot, the entities that the value last sent refers to. When one of them reaches the replica,
   * the value must go again, since the reference there is dead.
   */
  private final Map<Integer, List<Entity>> mentions = new HashMap<>();

  /** The inverse: by entity, the slots whose values refer to it. */
  private final Map<Entity, Set<Integer>> mentioners = new HashMap<>();

  private final SiblingOrder siblings = new SiblingOrder();

  private final BitSet has = new BitSet();

  /** Null until the replica has been told. */
  private @Nullable Boolean hasResource;

  SentValues(Mapping mapping, World world, Class<?> type) {
    this.mapping = mapping;
    this.world = world;
    this.type = type;
    access = WorldAccess.of(world);
    reader = access.reader(type);
    name = mapping.formatTypes.listedName(type);
    links = access.rules(type).links();
  }

  private void forget(int slot) {
    has.clear(slot);
    mention(slot, List.of());
    siblings.forget(slot);
  }

  void forgetAll() {
    has.clear();
    mentions.clear();
    mentioners.clear();
    siblings.forgetAll();
    hasResource = null;
  }

  /** Notes, in place of a feed, whether an entity's component has come, gone or been written. */
  void readMark(long entity, long since) {
    int slot = Handles.index(entity);
    if (reader.column(entity) == null) {
      if (has.get(slot)) {
        touched.set(slot);
      }
    } else if (access.changeTick(entity, type) > since) {
      written.set(slot);
    }
  }

  /** What the replica lacks; it is from then on taken to have it. */
  Delta.Section compare(long[] known, List<Integer> despawned, BitSet entered, long since) {
    links = access.rules(type).links();
    despawned.forEach(this::forget);
    boolean resourceIsStale = false;
    for (int at = entered.nextSetBit(0);
        at >= 0 && !mentioners.isEmpty();
        at = entered.nextSetBit(at + 1)) {
      for (int slot : mentioners.getOrDefault(Entity.fromLong(known[at]), Set.of())) {
        if (slot == RESOURCE) {
          resourceIsStale = true;
        } else {
          written.set(slot);
        }
      }
    }
    touched.or(written);
    touched.or(entered);
    despawned.forEach(this::touchSources);
    entered.stream().forEach(this::touchSources);
    List<Integer> changed = new ArrayList<>();
    List<Integer> removed = new ArrayList<>();
    for (int slot = touched.nextSetBit(0);
        slot >= 0 && slot < known.length;
        slot = touched.nextSetBit(slot + 1)) {
      boolean present = world.has(Entity.fromLong(known[slot]), type) && hasTarget(slot, known);
      if (present && (written.get(slot) || !has.get(slot))) {
        changed.add(slot);
      } else if (!present && has.get(slot)) {
        removed.add(slot);
        forget(slot);
      }
      has.set(slot, present);
    }
    touched.clear();
    written.clear();
    // This order decides that of the replica's rows, and so its state hash.
    changed.sort(Comparator.comparingLong(slot -> access.position(known[slot], type)));
    if (links != null) {
      // Further links may have to move, to keep the order attached.
      SiblingOrder.Update update = siblings.update(links, changed, known);
      removed.addAll(update.moved());
      changed = update.sent();
    }
    List<Delta.Value> values = new ArrayList<>();
    for (int slot : changed) {
      values.add(
          new Delta.Value(slot, encode(slot, world.get(Entity.fromLong(known[slot]), type))));
    }
    return withResource(removed, values, resourceIsStale, since);
  }

  private void touchSources(int target) {
    for (int at = links == null ? -1 : links.first(target);
        links != null && at >= 0;
        at = links.next(at)) {
      touched.set(at);
    }
  }

  /** A relationship cannot dangle, so the replica has it only while it has the target. */
  private boolean hasTarget(int slot, long[] known) {
    int target = links == null ? -1 : links.target(slot);
    return target < 0 || known[target] != Handles.NONE;
  }

  private Delta.Section withResource(
      List<Integer> removed, List<Delta.Value> values, boolean stale, long since) {
    Object value = world.findResource(type).orElse(null);
    boolean news = hasResource == null || hasResource != (value != null);
    hasResource = value != null;
    if (value != null && (news || stale || world.resourceChangedSince(type, since))) {
      return new Delta.Section(name, removed, values, Delta.Resource.SET, encode(RESOURCE, value));
    }
    return new Delta.Section(
        name, removed, values, news ? Delta.Resource.ABSENT : Delta.Resource.UNCHANGED, null);
  }

  private @Nullable Object encode(int slot, Object value) {
    Object tree;
    try {
      tree = mapping.encoder.encode(type, value);
    } catch (TreeError error) {
      throw error.in(name);
    }
    List<Entity> found = new ArrayList<>();
    if (links == null || slot == RESOURCE) {
      collect(tree, found);
    }
    mention(slot, found);
    return tree;
  }

  private void mention(int slot, List<Entity> entities) {
    List<Entity> before = entities.isEmpty() ? mentions.remove(slot) : mentions.put(slot, entities);
    for (Entity entity : before == null ? List.<Entity>of() : before) {
      mentioners.computeIfPresent(
          entity, (unused, slots) -> slots.remove(slot) && slots.isEmpty() ? null : slots);
    }
    entities.forEach(
        entity -> mentioners.computeIfAbsent(entity, unused -> new HashSet<>(2)).add(slot));
  }

  private static void collect(@Nullable Object node, List<Entity> into) {
    if (node instanceof Entity entity) {
      into.add(entity);
    } else if (node instanceof Struct struct) {
      for (int i = 0; i < struct.size(); i++) {
        collect(struct.value(i), into);
      }
    } else if (node instanceof List<?> list) {
      list.forEach(item -> collect(item, into));
    } else if (node instanceof Tree.Pairs pairs) {
      collect(pairs.keys(), into);
      collect(pairs.values(), into);
    } else if (node instanceof Tree.Tagged tagged) {
      collect(tagged.value(), into);
    }
  }
}
