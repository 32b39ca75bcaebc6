package dev.weft.save.internal.delta;

import dev.weft.Entity;
import dev.weft.internal.base.Handles;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Links;
import dev.weft.internal.world.Kernel;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a replica is known to have of one type, as a component and as a resource. */
final class SentValues {
  /** Stands for the resource among the slots. */
  private static final int RESOURCE = -1;

  private final Mapping mapping;
  private final Kernel kernel;
  private final ComponentType<?> type;
  private final String name;

  /**
   * By slot, the entities that the value last sent refers to. When one of them reaches the replica,
   * the value must go again, since the reference there is dead.
   */
  private final Map<Integer, List<Entity>> mentions = new HashMap<>();

  private final SiblingOrder siblings = new SiblingOrder();

  private BitSet has = new BitSet();
  private BitSet spare = new BitSet();

  /** Null until the replica has been told. */
  private @Nullable Boolean hasResource;

  SentValues(Mapping mapping, Kernel kernel, Class<?> javaType) {
    this.mapping = mapping;
    this.kernel = kernel;
    name = mapping.formatTypes.listedName(javaType);
    type = kernel.store.types.of(javaType);
  }

  void forget(int slot) {
    has.clear(slot);
    mentions.remove(slot);
    siblings.forget(slot);
  }

  void forgetAll() {
    has.clear();
    mentions.clear();
    siblings.forgetAll();
    hasResource = null;
  }

  /** What the replica lacks; it is from then on taken to have it. */
  Delta.Section compare(long[] known, BitSet entered, long since) {
    boolean resourceIsStale = false;
    BitSet stale = new BitSet();
    if (!entered.isEmpty()) {
      for (Map.Entry<Integer, List<Entity>> entry : mentions.entrySet()) {
        if (anyEntered(entry.getValue(), known, entered)) {
          if (entry.getKey() == RESOURCE) {
            resourceIsStale = true;
          } else {
            stale.set(entry.getKey());
          }
        }
      }
    }
    BitSet present = spare;
    present.clear();
    List<Delta.Value> values = new ArrayList<>();
    List<Integer> changedLinks = new ArrayList<>();
    Links links = type.links;
    int stamp = kernel.store.ticks.stampOf(since);
    for (Cells<?> column : type.columns) {
      for (int row = 0; column != null && row < column.owner.size; row++) {
        int slot = Handles.index(column.owner.entities[row]);
        if (known[slot] != Handles.NONE && hasTarget(slot, known)) {
          present.set(slot);
          if (column.changed.get(row) > stamp || !has.get(slot) || stale.get(slot)) {
            if (links == null) {
              values.add(new Delta.Value(slot, encode(slot, column.get(row))));
            } else {
              changedLinks.add(slot);
            }
          }
        }
      }
    }
    has.andNot(present);
    List<Integer> removed = new ArrayList<>(has.stream().boxed().toList());
    removed.forEach(mentions::remove);
    spare = has;
    has = present;
    if (links != null) {
      values = linkValues(links, changedLinks, known, removed);
    }
    return withResource(removed, values, resourceIsStale, since);
  }

  private static boolean anyEntered(List<Entity> entities, long[] known, BitSet entered) {
    for (Entity entity : entities) {
      int slot = entity.index();
      if (slot >= 0 && entered.get(slot) && known[slot] == entity.toLong()) {
        return true;
      }
    }
    return false;
  }

  /** A relationship cannot dangle, so the replica has it only while it has the target. */
  private boolean hasTarget(int slot, long[] known) {
    int target = type.links == null ? -1 : type.links.target(slot);
    return target < 0 || known[target] != Handles.NONE;
  }

  /** The values of the changed links, and of those that must move to keep the order attached. */
  private List<Delta.Value> linkValues(
      Links links, List<Integer> changed, long[] known, List<Integer> removed) {
    removed.forEach(siblings::forget);
    SiblingOrder.Update update = siblings.update(links, changed, known);
    removed.addAll(update.moved());
    List<Delta.Value> values = new ArrayList<>();
    for (int slot : update.sent()) {
      values.add(new Delta.Value(slot, encode(slot, kernel.store.get(known[slot], type))));
    }
    return values;
  }

  private Delta.Section withResource(
      List<Integer> removed, List<Delta.Value> values, boolean stale, long since) {
    Object value = kernel.resources.find(type.javaType);
    boolean news = hasResource == null || hasResource != (value != null);
    hasResource = value != null;
    if (value != null && (news || stale || kernel.resources.changedSince(type.javaType, since))) {
      return new Delta.Section(name, removed, values, Delta.Resource.SET, encode(RESOURCE, value));
    }
    return new Delta.Section(
        name, removed, values, news ? Delta.Resource.ABSENT : Delta.Resource.UNCHANGED, null);
  }

  private @Nullable Object encode(int slot, Object value) {
    Object tree;
    try {
      tree = mapping.encoder.encode(type.javaType, value);
    } catch (TreeError fault) {
      throw fault.in(name);
    }
    List<Entity> found = new ArrayList<>();
    if (type.links == null || slot == RESOURCE) {
      collect(tree, found);
    }
    if (!found.isEmpty()) {
      mentions.put(slot, found);
    } else if (!mentions.isEmpty()) {
      mentions.remove(slot);
    }
    return tree;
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
