package dev.weft.internal.change;

import dev.weft.WeftException;
import dev.weft.internal.query.Guard;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Types;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is to happen to one entity: for each of some types, a value to insert, or null to remove it.
 *
 * <p>Sets are borrowed from a {@link Pool} and used again, so a change makes no garbage.
 */
@SuppressWarnings("NullAway") // The entries below the size have their types.
public final class ChangeSet implements AutoCloseable {
  /** Lends sets. One change can lead to another, so they are lent as from a stack. */
  public static final class Pool {
    private final Guard guard;
    private ChangeSet[] stack = new ChangeSet[0];
    private int depth;

    public Pool(Guard guard) {
      this.guard = guard;
    }

    /** An empty set, to be closed. */
    ChangeSet borrow() {
      // While other threads are at work, every change is refused, perhaps on several at once.
      if (guard.shared) {
        return new ChangeSet();
      }
      if (depth == stack.length) {
        ChangeSet another = new ChangeSet(this, depth);
        stack = Arrays.copyOf(stack, depth + 1);
        stack[depth] = another;
      }
      return stack[depth++];
    }
  }

  private static final int INITIAL_CAPACITY = 4;

  @Nullable Object[] values = new Object[INITIAL_CAPACITY];

  /** Room for the editor to list the types by which the entity changes tables. */
  ComponentType<?>[] toggled = new ComponentType<?>[INITIAL_CAPACITY];

  private final @Nullable Pool lender;
  private final int depth;
  private ComponentType<?>[] types = new ComponentType<?>[INITIAL_CAPACITY];
  private boolean[] had = new boolean[INITIAL_CAPACITY];

  /** The values that are overwritten, where an observer may want them. */
  @Nullable Object[] previous = new Object[INITIAL_CAPACITY];

  private int size;

  /** A set that its maker keeps. */
  ChangeSet() {
    this(null, 0);
  }

  private ChangeSet(@Nullable Pool lender, int depth) {
    this.lender = lender;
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

  /** Adds a value whose type is not yet known; see {@link #findTypes}. */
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

  /** Sets what happens to a type, whatever was to happen to it before. */
  void put(ComponentType<?> type, @Nullable Object value) {
    int at = indexOf(type);
    if (at < 0) {
      append(type, value);
    } else {
      values[at] = value;
    }
  }

  /**
   * Makes inserts of the values that were appended from a position on, to a set with no removals.
   */
  void findTypes(int first, Types known) {
    for (int at = first; at < size; at++) {
      setType(at, known.ofValue(values[at]));
      for (int earlier = 0; earlier < at; earlier++) {
        if (types[earlier] == types[at]) {
          throw duplicate(types[at]);
        }
      }
    }
  }

  void insert(ComponentType<?> type, Object value) {
    if (inserts(type)) {
      throw duplicate(type);
    }
    put(type, value);
  }

  /**
   * Notes which types a living entity has, and drops the removals of those that it lacks. With
   * {@code onlyAbsent}, it also drops the inserts of those that it has. Returns whether any type
   * has hooks.
   */
  boolean compareWith(long entity, int table, boolean onlyAbsent) {
    int kept = 0;
    boolean hasHooks = false;
    for (int at = 0; at < size; at++) {
      hasHooks |= types[at].hasHooks;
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
    return hasHooks;
  }

  /** Drops the entries from a position on. */
  void truncate(int kept) {
    while (size > kept) {
      values[--size] = null;
      previous[size] = null;
    }
  }

  /** Gives a borrowed set back. */
  @Override
  public void close() {
    truncate(0);
    if (lender != null) {
      lender.depth = depth;
    }
  }

  static WeftException duplicate(ComponentType<?> type) {
    return new WeftException(
        "duplicate-component",
        type + " was given twice for one entity.",
        "An entity has one component of each type; look in the bundles too.");
  }
}
