package dev.weft.internal.binding;

import dev.weft.Local;
import dev.weft.WeftException;
import dev.weft.internal.access.MatchTracker;
import dev.weft.internal.access.Resources;
import dev.weft.internal.event.ReadPosition;
import dev.weft.internal.query.Access;
import dev.weft.internal.query.QuerySpec;
import dev.weft.internal.query.Scope;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.schedule.SystemSpec;
import dev.weft.internal.spi.AttachedApp.ReaderMemory;
import dev.weft.internal.spi.AttachedApp.SystemMemory;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.storage.ComponentType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

  /** What it was bound from, and the id of the system or group that it belongs to. */
  @Nullable Object source;

  String owner = "";

  /** What its {@code Time} gives as {@code dt}, if it was bound with an interval. */
  Timeline.@Nullable Span ownSpan;

  boolean tookTime;
  final List<MatchTracker> trackers = new ArrayList<>();
  private final Map<QuerySpec, MatchTracker> trackersBySpec = new HashMap<>();
  private final AppServices services;

  private boolean enabled = true;
  private boolean spent;
  private final List<Cell<?>> locals = new ArrayList<>();
  private Resources.Reader<?>[] required = {};

  Binding(String name, Role role, PhaseKey.Kind phase, AppServices services) {
    WorldPort port = services.port();
    this.services = services;
    this.name = name;
    this.role = role;
    this.phase = phase;
    scope = new Scope(port.scope.store, port.guard, name);
    number = port.currentSystem.register(scope);
    output = new SystemOutput(scope, number, port, services.threadBudget());
    port.currentSystem.attach(scope, output);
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

  @SuppressWarnings("unchecked") // The caller made that local.
  <T> Local<T> localAt(int index) {
    return (Local<T>) locals.get(index);
  }

  /** A system's entered and exited entities of one query come from one tracker. */
  MatchTracker tracker(QuerySpec spec) {
    MatchTracker tracker = role == Role.INJECTED ? null : trackersBySpec.get(spec);
    if (tracker == null) {
      tracker = services.port().queries.track(spec);
      trackers.add(tracker);
      trackersBySpec.put(spec, tracker);
    }
    return tracker;
  }

  /** Returns whether it has taken the app's own time, and so cannot be given an interval's. */
  public boolean hasSharedTime() {
    return tookTime && ownSpan == null;
  }

  /** Returns whether each run needs {@link #beginRun} and {@link #endRun}. */
  public boolean needsPreparing() {
    return ownSpan != null || !trackers.isEmpty();
  }

  public void beginRun(@Nullable Interval interval) {
    if (ownSpan != null) {
      ownSpan.dt = interval == null ? services.timeline().dt() : interval.dt();
    }
    for (int i = 0; i < trackers.size(); i++) {
      trackers.get(i).find();
    }
  }

  /** Call it only after a run that did not throw, so that one which did is told the same again. */
  public void endRun() {
    for (int i = 0; i < trackers.size(); i++) {
      trackers.get(i).commit();
    }
  }

  /** Goes on where a binding that this replaces left off. Only the same code gets its locals. */
  void continueFrom(Binding earlier) {
    SystemMemory memory = earlier.capture("");
    if (Objects.equals(source, earlier.source)) {
      restore(memory);
    }
    scope.since(memory.lastRun());
    spent = memory.spent();
    for (ReadPosition<?> own : readPositions) {
      earlier.readPositions.stream()
          .filter(other -> other.channel().equals(own.channel()))
          .findFirst()
          .ifPresent(other -> own.restore(other.capture()));
    }
    trackersBySpec.forEach(
        (spec, own) -> {
          MatchTracker other = earlier.trackersBySpec.get(spec);
          if (other != null) {
            own.restore(other.capture());
          }
        });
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
      scope.access.allowSpaceOf(extra.use().type());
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
    List<@Nullable Object> values =
        locals.stream().<@Nullable Object>map(Cell::get).collect(Unmodifiable.list());
    List<ReaderMemory> places =
        readPositions.stream().map(ReadPosition::capture).collect(Unmodifiable.list());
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
    trackers.forEach(services.port().queries::stopTracking);
    services.port().currentSystem.unregister(number);
  }
}
