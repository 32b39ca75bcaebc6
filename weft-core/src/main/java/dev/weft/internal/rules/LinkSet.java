package dev.weft.internal.rules;

import dev.weft.Entity;
import dev.weft.Relationship;
import dev.weft.WeftException;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.IntList;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.StoredLink;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The many-to-many links of one type. A hash table finds a link by its two handles. Each link is
 * also in three lists, all in the order linked: its source's, its target's, and that of the set.
 * Both ends of a link are always alive.
 */
public final class LinkSet<T> implements Dependents {
  private static final int WHOLE_SET = 0;

  private final Class<T> type;
  private final Entities entities;
  private final IndexTable byPair = new IndexTable(2);
  private final LinkLists bySource = new LinkLists();
  private final LinkLists byTarget = new LinkLists();
  private final LinkLists inOrder = new LinkLists();
  private final IntList free = new IntList();
  Relationship.Policy policy;

  /** By link: the source, and then the target. */
  private long[] ends = new long[0];

  private @Nullable Object[] values = new Object[0];
  private int count;

  /** Grows whenever a link is added or removed. */
  private int changes;

  LinkSet(Class<T> type, Relationship.Policy policy, Entities entities) {
    this.type = type;
    this.policy = policy;
    this.entities = entities;
  }

  @Override
  public Class<T> javaType() {
    return type;
  }

  @Override
  public Relationship.Policy policy() {
    return policy;
  }

  int count() {
    return count;
  }

  /** The number of the link between two entities, or 0. */
  int linkOf(long source, long target) {
    return (int) byPair.set(byPair.slot(source, target, null));
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // Each link has a value, which was cast when set.
  T value(int link) {
    return (T) values[link];
  }

  /** Adds a link or replaces its value. If it is refused, or memory runs out, nothing changes. */
  public void set(long source, long target, Object value) {
    T checked = type.cast(value);
    int slot = byPair.slot(source, target, null);
    int link = slot >= 0 ? (int) byPair.set(slot) : add(slot, source, target);
    values[link] = checked;
  }

  private int add(int missedSlot, long source, long target) {
    if (!entities.isAlive(source) || !entities.isAlive(target)) {
      throw Handles.dead(
          entities.isAlive(source) ? target : source, "link it by " + ComponentType.name(type));
    }
    int link = free.size() > 0 ? free.get(free.size() - 1) : count + 1;
    if (link >= values.length) {
      ends = Arrays.copyOf(ends, 2 * Capacity.atLeast(link + 1));
      values = Arrays.copyOf(values, ends.length / 2);
    }
    bySource.cover(Handles.index(source), link);
    byTarget.cover(Handles.index(target), link);
    inOrder.cover(WHOLE_SET, link);
    byPair.add(missedSlot, source, target, null, link);
    free.truncate(Math.max(0, free.size() - 1));
    ends[2 * link] = source;
    ends[2 * link + 1] = target;
    bySource.append(Handles.index(source), link);
    byTarget.append(Handles.index(target), link);
    inOrder.append(WHOLE_SET, link);
    count++;
    changes++;
    return link;
  }

  public boolean remove(long source, long target) {
    int slot = byPair.slot(source, target, null);
    if (slot < 0) {
      return false;
    }
    int link = (int) byPair.set(slot);
    free.add(link);
    byPair.replace(slot, EntitySets.EMPTY);
    bySource.remove(Handles.index(source), link);
    byTarget.remove(Handles.index(target), link);
    inOrder.remove(WHOLE_SET, link);
    values[link] = null;
    count--;
    changes++;
    return true;
  }

  /** Removes the links from and to an entity that is being despawned. */
  public void removeAll(long entity) {
    int index = Handles.index(entity);
    while (bySource.first(index) != 0) {
      remove(entity, ends[2 * bySource.first(index) + 1]);
    }
    while (byTarget.first(index) != 0) {
      remove(ends[2 * byTarget.first(index)], entity);
    }
  }

  void clear() {
    byPair.clear();
    bySource.clear();
    byTarget.clear();
    inOrder.clear();
    free.clear();
    Arrays.fill(values, null);
    count = 0;
    changes++;
  }

  /** Visits the other ends of the links from an entity if {@code outgoing}, and else to it. */
  void forEach(long entity, boolean outgoing, BiConsumer<Entity, ? super T> action) {
    LinkLists lists = outgoing ? bySource : byTarget;
    int expected = changes;
    int link = entities.isAlive(entity) ? lists.first(Handles.index(entity)) : 0;
    for (; link != 0; link = lists.next(link)) {
      action.accept(Entity.fromLong(ends[2 * link + (outgoing ? 1 : 0)]), value(link));
      if (changes != expected) {
        throw new WeftException(
            "structural-change-in-iteration",
            "A link of " + ComponentType.name(type) + " was added or removed in a loop over them.",
            "Queue the change with Commands, or loop over targets or sources, which are copies.");
      }
    }
  }

  /** Every link, in the order linked. */
  void addAllTo(List<StoredLink> found) {
    for (int link = inOrder.first(WHOLE_SET); link != 0; link = inOrder.next(link)) {
      found.add(new StoredLink(type, ends[2 * link], ends[2 * link + 1], value(link)));
    }
  }

  @Override
  public boolean hasSources(int target) {
    return byTarget.first(target) != 0;
  }

  @Override
  public void pushSources(int target, IntList stack) {
    for (int link = byTarget.last(target); link != 0; link = byTarget.previous(link)) {
      stack.add(Handles.index(ends[2 * link]));
    }
  }
}
