package dev.weft.internal.binding;

import dev.weft.Local;
import dev.weft.WeftException;
import dev.weft.internal.access.Resources;
import dev.weft.internal.event.ReadPosition;
import dev.weft.internal.query.Access;
import dev.weft.internal.query.Scope;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.schedule.SystemSpec;
import dev.weft.internal.spi.AttachedApp.ReaderMemory;
import dev.weft.internal.spi.AttachedApp.SystemMemory;
import dev.weft.internal.storage.ComponentType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One system, condition or injected function in one app: what it took, and what it remembers. */
public final class Binding {
  /** What was bound. */
  public enum Role {
    SYSTEM,
    CONDITION,
    INJECTED
  }

  private final class Cell<T> implements Local<T> {
    private final Supplier<T> initial;
    private T value;

    Cell(Supplier<T> initial) {
      this.initial = initial;
      value = initial.get();
    }

    @Override
    public T get() {
      return value;
    }

    @Override
    public void set(T value) {
      scope.checkUnsplit("sets a local");
      this.value = value;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // It is what this cell held, null included.
    void restore(List<@Nullable Object> saved, int index) {
      value = index < saved.size() ? (T) saved.get(index) : initial.get();
    }
  }

  final String name;
  final Role role;
  final PhaseKey.Kind phase;
  public final Scope scope;
  public final int number;
  public final SystemOutput output;
  public final List<ReadPosition<?>> readPositions = new ArrayList<>();
  final List<Class<?>> states = new ArrayList<>();

  /** What the system declared beyond its parameters. */
  final List<Access.Use> declared = new ArrayList<>();

  Runnable body = () -> {};
  BooleanSupplier test = () -> false;
  boolean exclusive;
  boolean readsAll;

  private boolean enabled = true;
  private boolean spent;
  private final List<Cell<?>> locals = new ArrayList<>();
  private Resources.Reader<?>[] required = {};

  Binding(String name, Role role, PhaseKey.Kind phase, AppServices services) {
    WorldPort port = services.port();
    this.name = name;
    this.role = role;
    this.phase = phase;
    scope = new Scope(port.scope.store, port.guard, name);
    number = port.currentSystem.register(scope);
    output = new SystemOutput(scope, number, port, services.threadBudget());
  }

  public Runnable body() {
    return body;
  }

  public boolean isExclusive() {
    return exclusive;
  }

  public boolean isEnabled() {
    return enabled;
  }

  public void enable(boolean on) {
    enabled = on;
  }

  /** Returns whether a STARTUP system has had its turn. */
  public boolean isSpent() {
    return spent;
  }

  public void spend() {
    spent = true;
  }

  public boolean seesWorld() {
    return exclusive || readsAll;
  }

  <T> Local<T> local(Supplier<T> initial) {
    Cell<T> cell = new Cell<>(initial);
    locals.add(cell);
    return cell;
  }

  /** Makes the system fail at any turn when this resource is absent. */
  <R extends Resources.Reader<?>> R require(R resource) {
    required = Arrays.copyOf(required, required.length + 1);
    required[required.length - 1] = resource;
    return resource;
  }

  public void declare(List<SystemSpec.Touches> extras) {
    declared.clear();
    for (SystemSpec.Touches extra : extras) {
      declared.add(extra.use());
      if (extra.use().write()) {
        scope.access.allowCapturedWrite(extra.use().type());
      }
    }
  }

  public boolean needsResources() {
    return required.length > 0;
  }

  public void requireResources(String phase) {
    for (Resources.Reader<?> resource : required) {
      if (!resource.isPresent()) {
        throw missing(phase, ComponentType.name(resource.slot.type));
      }
    }
  }

  private WeftException missing(String phase, String type) {
    return new WeftException(
        "missing-resource",
        "In " + phase + ", " + name + " needs the resource " + type + ", which the world lacks.",
        "Insert it first, take it as optional, or gate the system with Condition.resourceExists.");
  }

  SystemMemory capture(String id) {
    List<@Nullable Object> values = locals.stream().<@Nullable Object>map(Cell::get).toList();
    List<ReaderMemory> places = readPositions.stream().map(ReadPosition::capture).toList();
    return new SystemMemory(id, scope.since(), spent, values, places);
  }

  void restore(SystemMemory memory) {
    scope.since(memory.lastRun());
    spent = memory.spent();
    for (int i = 0; i < locals.size(); i++) {
      locals.get(i).restore(memory.locals(), i);
    }
    for (int i = 0; i < Math.min(readPositions.size(), memory.cursors().size()); i++) {
      readPositions.get(i).restore(memory.cursors().get(i));
    }
  }

  void close() {
    readPositions.forEach(ReadPosition::close);
  }
}
