package dev.weft.internal.access;

import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.WeftException;
import dev.weft.internal.base.ClassMap;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.value.Reflect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one value of each resource type. */
public final class Resources {
  /** Where a type's value goes. It outlives the value, so that systems can hold on to it. */
  public static final class Slot<R> {
    public final Class<R> type;
    public @Nullable R value;

    /** The tick of the last insert or write. */
    public long changed;

    Slot(Class<R> type) {
      this.type = type;
    }
  }

  private final Scope owner;
  private final ClassMap<Slot<?>> byType = new ClassMap<>();
  private final List<Slot<?>> slots = new ArrayList<>();

  private int arrivals;

  public Resources(Scope owner) {
    this.owner = owner;
  }

  /** The slot of a type, made if need be. */
  @SuppressWarnings("unchecked")
  public synchronized <R> Slot<R> slot(Class<R> type) {
    Slot<R> slot = (Slot<R>) byType.get(type);
    if (slot == null) {
      slot = new Slot<>(type);
      byType.add(type, slot);
      slots.add(slot);
    }
    return slot;
  }

  /** Every slot, empty ones too, in the order of the types' names. */
  public List<Slot<?>> slots() {
    slots.sort(Comparator.comparing(slot -> slot.type.getName()));
    return List.copyOf(slots);
  }

  public void insert(@Nullable Object resource) {
    Object value = present(resource);
    if (value instanceof Class<?> || value.getClass().isSynthetic()) {
      throw new WeftException(
          "not-a-resource",
          "A class or a lambda does not say what type of resource it is.",
          "Pass an instance, or name the type: insertResource(type, value).");
    }
    insert(Reflect.classOf(value), value);
  }

  public <R> void insert(Class<R> type, @Nullable Object resource) {
    R value = type.cast(present(resource));
    owner.guard.value(type);
    Slot<R> slot = slot(type);
    arrivals += slot.value == null ? 1 : 0;
    slot.value = value;
    slot.changed = owner.callerTick();
  }

  /** How often a resource has been inserted where there was none. */
  public int arrivals() {
    return arrivals;
  }

  public void remove(Class<?> type) {
    owner.guard.value(type);
    slot(type).value = null;
  }

  @SuppressWarnings("unchecked")
  public <R> @Nullable R find(Class<R> type) {
    Slot<?> slot = byType.get(type);
    return slot == null ? null : (R) slot.value;
  }

  public <R> R get(Class<R> type) {
    R value = find(type);
    if (value == null) {
      throw missing(owner, type);
    }
    return value;
  }

  public boolean changedSince(Class<?> type, long tick) {
    Slot<?> slot = byType.get(type);
    return slot != null && slot.value != null && slot.changed > tick;
  }

  /** A system's read access, which this declares. */
  public <R> Reader<R> read(Scope scope, Class<R> type) {
    scope.declare(type, true, false);
    return new Reader<>(scope, slot(type));
  }

  /** A system's write access, which this declares. */
  public <R> Writer<R> write(Scope scope, Class<R> type) {
    scope.declare(type, true, true);
    return new Writer<>(scope, slot(type));
  }

  public static WeftException missing(Scope scope, Class<?> type) {
    return new WeftException(
        "missing-resource",
        scope.subject() + " needs the resource " + ComponentType.name(type) + ", which is absent.",
        "Insert it first, under exactly this type, or make it optional: findResource, or @Nullable on"
            + " a system's parameter.");
  }

  private static <R> R present(@Nullable R resource) {
    if (resource == null) {
      throw new WeftException(
          "null-resource", "Null was given as a resource.", "To remove one, use takeResource.");
    }
    return resource;
  }

  /** A system's read access, which can also tell the app whether the resource is there. */
  public static class Reader<R> implements Res<R> {
    public final Slot<R> slot;
    final Scope scope;

    Reader(Scope scope, Slot<R> slot) {
      this.scope = scope;
      this.slot = slot;
    }

    @Override
    public R get() {
      R value = slot.value;
      if (value == null) {
        throw missing(scope, slot.type);
      }
      return value;
    }

    public boolean isPresent() {
      return slot.value != null;
    }

    @Override
    public boolean changed() {
      return isPresent() && slot.changed > scope.since();
    }
  }

  /** A system's write access. */
  public static final class Writer<R> extends Reader<R> implements ResMut<R> {
    // The system's own write must not show in changed(), nor hide an earlier one.
    private long wroteAt;
    private long changedBefore;

    Writer(Scope scope, Slot<R> slot) {
      super(scope, slot);
    }

    @Override
    public R get() {
      R value = super.get();
      mark();
      return value;
    }

    @Override
    public R peek() {
      return super.get();
    }

    @Override
    public void set(R value) {
      R checked = present(value);
      mark();
      slot.value = checked;
    }

    @Override
    public boolean changed() {
      boolean own = wroteAt == scope.tick() && slot.changed == wroteAt;
      return isPresent() && (own ? changedBefore : slot.changed) > scope.since();
    }

    private void mark() {
      scope.checkUnsplit("writes a resource");
      long tick = scope.tick();
      if (slot.changed != tick) {
        changedBefore = slot.changed;
        wroteAt = tick;
        slot.changed = tick;
      }
    }
  }
}
