package dev.weft.internal.rules;

import dev.weft.internal.query.Guard;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.Identities;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Knows which values of one type the world holds, and lists those that have left it. A value with
 * an identity leaves with the last entity that has it. Plain data is a value of its own on each
 * entity.
 */
public final class Discards<T> {
  private record Held<T>(long entity, T value, Object key, boolean shareable) {}

  public final ComponentType<T> type;

  /** What is run for each value that has left. */
  public final List<Consumer<? super T>> actions = new CopyOnWriteArrayList<>();

  private final Guard guard;
  private final Identities identities = new Identities();

  /** By slot. */
  private final List<@Nullable Held<T>> held = new ArrayList<>();

  /** By key, how many entities have each shareable value. */
  private final Map<Object, Integer> holders = new HashMap<>();

  /** In the order of leaving: by key if the value is shareable, and else under a key of its own. */
  private final Map<Object, Held<T>> leaving = new LinkedHashMap<>();

  /** The values of the command that is being applied, until they are stored. */
  private final List<Held<T>> offered = new ArrayList<>();

  /**
   * The keys of shareable values that queued commands bring. Each leaves, if at all, with those.
   */
  private final Set<Object> waiting = new HashSet<>();

  Discards(ComponentType<T> type, Guard guard) {
    this.type = type;
    this.guard = guard;
  }

  private Held<T> hold(long entity, T value) {
    return new Held<>(entity, value, identities.keyOf(value), !identities.isPlainData(value));
  }

  /** Notes an entity's value, or its having none. */
  synchronized void track(long entity, @Nullable T value) {
    Held<T> now = value == null ? null : hold(entity, value);
    Held<T> before = put(Handles.index(entity), now);
    if (now != null) {
      removeFirst(offered, now.key);
    }
    if (before != null && (now == null || before.entity != entity || !before.key.equals(now.key))) {
      leave(before);
    }
  }

  private static <T> void removeFirst(Collection<Held<T>> from, Object key) {
    for (Iterator<Held<T>> each = from.iterator(); each.hasNext(); ) {
      if (each.next().key.equals(key)) {
        each.remove();
        return;
      }
    }
  }

  private @Nullable Held<T> put(int slot, @Nullable Held<T> now) {
    while (held.size() <= slot) {
      held.add(null);
    }
    Held<T> before = held.set(slot, now);
    if (now != null && now.shareable) {
      holders.merge(now.key, 1, Integer::sum);
    }
    if (before != null && before.shareable) {
      holders.computeIfPresent(before.key, (key, count) -> count == 1 ? null : count - 1);
    }
    return before;
  }

  private void leave(Held<T> gone) {
    leaving.putIfAbsent(gone.shareable ? gone.key : new Object(), gone);
    guard.unsettled = true;
  }

  /** Ends a write in place, which nothing else would. */
  void settle() {
    guard.settle();
  }

  /** Lets go of an entity's value, which lives on elsewhere, and so is not discarded. */
  public void handOver(long entity) {
    put(Handles.index(entity), null);
  }

  /** Catches up with rows that were replaced wholesale. */
  void trackAll(Store store) {
    for (int slot = 0; slot < Math.max(held.size(), store.entities.issued); slot++) {
      long entity = store.entities.at(slot);
      T value = store.find(entity, type);
      if (value != null || slot < held.size()) {
        track(value == null ? Handles.of(slot, 0) : entity, value);
      }
    }
  }

  /** Has the values leave whose entities do not stay, even if equal ones take their places. */
  public void keepOnly(LongPredicate stays) {
    for (int slot = 0; slot < held.size(); slot++) {
      Held<T> one = held.get(slot);
      if (one != null && !stays.test(one.entity)) {
        track(one.entity, null);
      }
    }
  }

  /** Notes a component that a command brings, if it is of this type. */
  public void offer(Object component) {
    if (type.javaType.isInstance(component)) {
      offered.add(hold(Handles.NONE, type.javaType.cast(component)));
    }
  }

  /** Has the offered values leave that have not been stored. */
  public void dropOffers() {
    offered.forEach(this::leave);
    offered.clear();
  }

  /** Keeps the offered values from leaving, since a restore has queued their commands again. */
  public void keepOffers() {
    for (Held<T> kept : offered) {
      if (kept.shareable) {
        leaving.remove(kept.key);
      } else {
        removeFirst(leaving.values(), kept.key);
      }
    }
    offered.clear();
  }

  /** Takes the offered values as those of commands that have yet to apply. */
  public void keepOffersWaiting() {
    for (Held<T> one : offered) {
      if (one.shareable) {
        waiting.add(one.key);
      }
    }
    offered.clear();
  }

  public void forgetWaiting() {
    waiting.clear();
  }

  public boolean anyLeaving() {
    return !leaving.isEmpty();
  }

  /** Runs the actions for the values that have left, and have not come back. */
  public void release(Failures failures) {
    while (!leaving.isEmpty()) {
      Iterator<Held<T>> first = leaving.values().iterator();
      Held<T> gone = first.next();
      first.remove();
      if (!holders.containsKey(gone.key) && !waiting.contains(gone.key)) {
        actions.forEach(action -> failures.attempt(() -> action.accept(gone.value)));
      }
    }
  }
}
