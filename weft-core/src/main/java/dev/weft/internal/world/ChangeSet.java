package dev.weft.internal.world;

import static dev.weft.internal.base.Arguments.given;

import dev.weft.WeftException;
import dev.weft.internal.storage.ComponentType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is to happen to one entity: for each of some types, a value to insert, or null to remove it.
 *
 * <p>Every change that involves rules goes through the same steps: a check, a write by the {@link
 * Spawner} or the {@link Editor}, {@link #track}, {@link #announce}, and then {@link
 * Flusher#settle}. Sets are borrowed from {@link ChangeSets} and used again, so none of that makes
 * garbage.
 */
@SuppressWarnings("NullAway") // The entries below the size have their types.
final class ChangeSet implements AutoCloseable {
  private static final int INITIAL_CAPACITY = 4;

  @Nullable Object[] values = new Object[INITIAL_CAPACITY];

  /** Room for the editor to list the types by which the entity changes tables. */
  ComponentType<?>[] toggled = new ComponentType<?>[INITIAL_CAPACITY];

  private final Kernel kernel;
  private final int depth;
  private ComponentType<?>[] types = new ComponentType<?>[INITIAL_CAPACITY];
  private boolean[] had = new boolean[INITIAL_CAPACITY];

  /** The values that are overwritten, where an observer may want them. */
  private @Nullable Object[] previous = new Object[INITIAL_CAPACITY];

  private int size;

  /** A set that its maker keeps. */
  ChangeSet(Kernel kernel) {
    this(kernel, -1);
  }

  /** A set that is lent at this depth of nested changes. */
  ChangeSet(Kernel kernel, int depth) {
    this.kernel = kernel;
    this.depth = depth;
  }

  int size() {
    return size;
  }

  ComponentType<?> type(int at) {
    return types[at];
  }

  List<ComponentType<?>> types() {
    return List.of(Arrays.copyOf(types, size));
  }

  /** Whether the entity had an entry's type before the change. */
  boolean had(int at) {
    return had[at];
  }

  boolean adds(int at) {
    return values[at] != null && !had[at];
  }

  int indexOf(ComponentType<?> type) {
    for (int at = 0; at < size; at++) {
      if (types[at] == type) {
        return at;
      }
    }
    return -1;
  }

  boolean inserts(ComponentType<?> type) {
    int at = indexOf(type);
    return at >= 0 && values[at] != null;
  }

  /** Adds an entry for a type that has none. */
  void append(ComponentType<?> type, @Nullable Object value) {
    append(value);
    setType(size - 1, type);
  }

  /** Adds a value whose type is not yet known; see {@link #takeTypes}. */
  void append(@Nullable Object value) {
    if (size == values.length) {
      grow();
    }
    had[size] = false;
    values[size++] = value;
  }

  private void grow() {
    int capacity = 2 * values.length;
    types = Arrays.copyOf(types, capacity);
    toggled = Arrays.copyOf(toggled, capacity);
    had = Arrays.copyOf(had, capacity);
    previous = Arrays.copyOf(previous, capacity);
    values = Arrays.copyOf(values, capacity);
  }

  private void setType(int at, ComponentType<?> type) {
    if (types[at] != type) { // Storing a reference costs a GC barrier.
      types[at] = type;
    }
  }

  /** Gives the values that were appended the types of a plan, in order. */
  void takeTypes(SpawnPlan plan) {
    for (int at = 0; at < size; at++) {
      setType(at, plan.types[at]);
    }
  }

  /** Sets what happens to a type, whatever was to happen to it before. */
  void put(ComponentType<?> type, @Nullable Object value) {
    int at = indexOf(type);
    if (at < 0) {
      append(type, value);
    } else {
      values[at] = value;
    }
  }

  /** Inserts a component or a bundle, whole or not at all. */
  void insert(@Nullable Object part) {
    int first = size;
    try {
      kernel.bundles.flatten(part, this);
      for (int at = first; at < size; at++) {
        setType(at, kernel.store.types.ofValue(values[at]));
        for (int earlier = 0; earlier < at; earlier++) {
          if (types[earlier] == types[at] && values[earlier] != null) {
            throw duplicate(types[at]);
          }
        }
      }
    } catch (Throwable refused) {
      truncate(first);
      throw refused;
    }
    if (first > 0) {
      mergeFrom(first);
    }
  }

  private void mergeFrom(int first) {
    int end = size;
    size = first;
    // An insert takes the place of an earlier removal of its type.
    for (int at = first; at < end; at++) {
      if (indexOf(types[at]) < 0 && at == size) {
        size++;
      } else {
        Object value = values[at];
        values[at] = null;
        put(types[at], value);
      }
    }
  }

  /** Inserts a component under an explicit type. */
  void insert(Class<?> type, @Nullable Object component) {
    ComponentType<?> resolved = kernel.store.types.use(given(type, "type"));
    insert(resolved, resolved.checked(component));
  }

  void insert(ComponentType<?> type, Object value) {
    if (inserts(type)) {
      throw duplicate(type);
    }
    put(type, value);
  }

  /**
   * Notes which types a living entity has, and drops the removals of those that it lacks. With
   * {@code onlyAbsent}, it also drops the inserts of those that it has. Returns whether any type is
   * hooked.
   */
  boolean compareWith(long entity, int table, boolean onlyAbsent) {
    int kept = 0;
    boolean hooked = false;
    for (int at = 0; at < size; at++) {
      hooked |= types[at].hooked;
      boolean has = types[at].isOn(entity, table);
      if (values[at] == null ? has : !(has && onlyAbsent)) {
        if (kept != at) {
          types[kept] = types[at];
          values[kept] = values[at];
        }
        had[kept++] = has;
      }
    }
    truncate(kept);
    return hooked;
  }

  /** Drops the entries from a position on. */
  void truncate(int kept) {
    while (size > kept) {
      values[--size] = null;
      previous[size] = null;
    }
  }

  /** Keeps what is about to be overwritten, and runs the observers of what is about to go. */
  void announceRemovals(long entity) {
    boolean observed = false;
    for (int at = 0; at < size; at++) {
      observed |= types[at].hooked && kernel.rules.of(types[at]).hasObservers();
    }
    for (int at = 0; observed && at < size; at++) {
      // Among several types, one's observer may register an observer of another.
      if (had[at]
          && values[at] != null
          && (size > 1 || !kernel.rules.of(types[at]).onOverwrite.isEmpty())) {
        previous[at] = kernel.store.get(entity, types[at]);
      }
    }
    for (int at = 0; observed && at < size; at++) {
      if (values[at] == null) {
        kernel.observers.removing(entity, types[at]);
      }
    }
  }

  /** Brings the relationships and indexes in line, after the write. */
  void track(long entity) {
    for (int at = 0; at < size; at++) {
      if (types[at].rules != null) {
        kernel.rules.of(types[at]).track(entity, values[at]);
      }
    }
  }

  /**
   * Runs the observers of what was added and overwritten. A {@code queued} change may have linked
   * to an entity that has died since, and the relationship's policy then applies.
   */
  void announce(long entity, boolean queued) {
    for (int at = 0; at < size; at++) {
      if (values[at] != null && (!had[at] || previous[at] != null)) {
        kernel.observers.inserted(entity, types[at], previous[at], values[at]);
      }
    }
    for (int at = 0; queued && at < size; at++) {
      kernel.despawner.dropIfDangling(entity, types[at]);
    }
  }

  /**
   * Tracks and announces entities that have been spawned together, and may refer to each other. No
   * observer runs until every link is in place.
   */
  static void completeTogether(ChangeSet[] members, long[] handles, int count) {
    for (int at = 0; at < count; at++) {
      members[at].track(handles[at]);
    }
    for (int at = 0; at < count; at++) {
      members[at].announce(handles[at], false);
    }
  }

  /** Gives a borrowed set back. */
  @Override
  public void close() {
    truncate(0);
    if (depth >= 0) {
      kernel.changes.returned(depth);
    }
  }

  static WeftException duplicate(ComponentType<?> type) {
    return new WeftException(
        "duplicate-component",
        type + " was given twice for one entity.",
        "An entity has one component of each type; look in the bundles too.");
  }
}
