package dev.weft.internal.rules;

import dev.weft.Entity;
import dev.weft.Relationship;
import dev.weft.WeftException;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.spi.StoredLink;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.RemovalLog;
import dev.weft.internal.storage.Ticks;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The many-to-many links of one type. A hash table finds a link by the slots of its ends. Each link
 * is also in three lists, all in the order linked: its source's, its target's, and that of the set.
 * Both ends of a link are always alive.
 */
public final class LinkSet<T> implements Dependents {
  private static final int WHOLE_SET = 0;

  private final Class<T> type;
  private final Entities entities;
  private final Ticks ticks;
  private final IndexTable byPair = new IndexTable(1);
  private final LinkLists bySource = new LinkLists();
  private final LinkLists byTarget = new LinkLists();
  private final LinkLists inOrder = new LinkLists();
  private final IntList free = new IntList();
  Relationship.Policy policy;

  private @Nullable Object[] values = new Object[0];
  private int count;

  /** Grows whenever a link is added or removed. */
  private int changes;

  private @Nullable RemovalLog changedSources;

  LinkSet(Class<T> type, Relationship.Policy policy, Entities entities, Ticks ticks) {
    this.type = type;
    this.ticks = ticks;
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

  /** The log of the sources whose links change, which is kept from the first call on. */
  public RemovalLog changedSources() {
    if (changedSources == null) {
      changedSources = new RemovalLog();
    }
    return changedSources;
  }

  private void log(long source) {
    if (changedSources != null) {
      changedSources.add(source, ticks.now());
    }
  }

  int count() {
    return count;
  }

  /** The number of the link between two entities, or 0. */
  int linkOf(long source, long target) {
    int link = (int) byPair.setOf(key(source, target));
    return entities.isAlive(source) && entities.isAlive(target) ? link : 0;
  }

  private static long key(long source, long target) {
    return Handles.of(Handles.index(source), Handles.index(target));
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // Each link has a value, which was cast when set.
  T value(int link) {
    return (T) values[link];
  }

  /** Adds a link or replaces its value. If it is refused, or memory runs out, nothing changes. */
  public void set(long source, long target, Object value) {
    T checked = type.cast(value);
    int slot = byPair.slot(key(source, target), 0, null);
    if (!entities.isAlive(source) || !entities.isAlive(target)) {
      throw Handles.dead(
          entities.isAlive(source) ? target : source, "link it by " + ComponentType.name(type));
    }
    log(source);
    int link = slot >= 0 ? (int) byPair.set(slot) : add(slot, source, target);
    values[link] = checked;
  }

  private int add(int missedSlot, long source, long target) {
    int link = free.size() > 0 ? free.get(free.size() - 1) : count + 1;
    if (link >= values.length) {
      values = Arrays.copyOf(values, Capacity.atLeast(link + 1));
    }
    bySource.cover(Handles.index(source), link);
    byTarget.cover(Handles.index(target), link);
    inOrder.cover(WHOLE_SET, link);
    byPair.add(missedSlot, key(source, target), 0, null, link);
    free.truncate(Math.max(0, free.size() - 1));
    bySource.append(Handles.index(source), link, target);
    byTarget.append(Handles.index(target), link, source);
    inOrder.append(WHOLE_SET, link, Handles.NONE);
    count++;
    changes++;
    return link;
  }

  public boolean remove(long source, long target) {
    boolean linked = linkOf(source, target) != 0;
    if (linked) {
      unlink(source, target);
    }
    return linked;
  }

  private void unlink(long source, long target) {
    log(source);
    int slot = byPair.slot(key(source, target), 0, null);
    int link = (int) byPair.set(slot);
    free.add(link);
    byPair.replace(slot, EntitySets.EMPTY);
    bySource.remove(Handles.index(source), link);
    byTarget.remove(Handles.index(target), link);
    inOrder.remove(WHOLE_SET, link);
    values[link] = null;
    count--;
    changes++;
  }

  /** Removes the links from and to an entity that is being despawned. */
  public void removeAll(long entity) {
    int index = Handles.index(entity);
    while (bySource.first(index) != 0) {
      unlink(entity, bySource.farEnd(bySource.first(index)));
    }
    while (byTarget.first(index) != 0) {
      unlink(byTarget.farEnd(byTarget.first(index)), entity);
    }
  }

  void clear() {
    if (changedSources != null) {
      changedSources.reset(0); // A restore may turn the ticks back.
    }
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
      action.accept(Entity.fromLong(lists.farEnd(link)), value(link));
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
      found.add(new StoredLink(type, byTarget.farEnd(link), bySource.farEnd(link), value(link)));
    }
  }

  @Override
  public boolean hasSources(int target) {
    return byTarget.first(target) != 0;
  }

  @Override
  public void pushSources(int target, IntList stack) {
    for (int link = byTarget.last(target); link != 0; link = byTarget.previous(link)) {
      stack.add(Handles.index(byTarget.farEnd(link)));
    }
  }
}
