package dev.weft.internal.binding;

import dev.weft.Params;
import dev.weft.WeftException;
import dev.weft.internal.access.MatchTracker;
import dev.weft.internal.schedule.Additions;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.schedule.Problems;
import dev.weft.internal.spi.AttachedApp.SystemMemory;
import dev.weft.internal.spi.Warning;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every bound system and condition by id, so that each keeps its memory as the schedule grows. */
public final class Bindings {
  private static final String INJECTED = "injected/";

  private final AppServices services;
  private final Map<String, Binding> byId = new TreeMap<>();

  /** Bound by a compilation that may yet fail. */
  private final List<String> unconfirmed = new ArrayList<>();

  /** Asked for by the compilation that is going on. */
  private final Set<String> wanted = new HashSet<>();

  /** Their successors go on from these, unless the compilation fails. */
  private final Map<String, Binding> replaced = new HashMap<>();

  /** The running frame may still use these, so they are closed at the next compilation. */
  private final List<Binding> removed = new ArrayList<>();

  private long warnedAt = -1;

  public Bindings(AppServices services) {
    this.services = services;
  }

  /**
   * Finds or makes a system's binding. With {@code ownTime}, an interval can set its {@code dt}.
   */
  public Binding system(
      PhaseKey phase, String name, Function<Params, ?> bind, boolean ownTime, Problems problems) {
    return find(
        phase,
        name,
        "",
        name,
        Binding.Role.SYSTEM,
        bind,
        binding -> {
          binding.ownSpan = ownTime ? new Timeline.Span() : null;
          takeParameters(phase, binding, bind, problems);
        });
  }

  /**
   * Finds or makes the binding of a test, at a path among the conditions of a system or a group.
   */
  public Binding condition(
      PhaseKey phase,
      String owner,
      String path,
      String name,
      Function<Params, ?> bind,
      Problems problems) {
    return find(
        phase,
        owner,
        path,
        name,
        Binding.Role.CONDITION,
        bind,
        binding -> takeParameters(phase, binding, bind, problems));
  }

  /** The interval of a system or a group, which goes on from where any earlier one had got to. */
  public Interval interval(PhaseKey phase, String owner, double seconds) {
    Binding binding =
        find(
            phase,
            owner,
            "/every",
            "the interval of " + owner,
            Binding.Role.CONDITION,
            Interval.class,
            made -> {
              made.local(() -> 0.0);
              made.local(() -> 0.0);
              made.scope.seal();
            });
    return new Interval(services.timeline(), seconds, binding.localAt(0), binding.localAt(1));
  }

  private Binding find(
      PhaseKey phase,
      String owner,
      String path,
      String name,
      Binding.Role role,
      Object source,
      Consumer<Binding> setUp) {
    String id = phase.id() + "/" + owner + path;
    wanted.add(id);
    Binding binding = byId.get(id);
    if (binding == null) {
      binding = new Binding(name, role, phase.kind(), services);
      binding.owner = phase.id() + "/" + owner;
      binding.source = source;
      byId.put(id, binding);
      unconfirmed.add(id);
      setUp.accept(binding);
      Binding earlier = replaced.get(id);
      if (earlier != null) {
        binding.continueFrom(earlier);
      }
    }
    return binding;
  }

  private void takeParameters(
      PhaseKey phase, Binding binding, Function<Params, ?> bind, Problems problems) {
    BindingParams params = new BindingParams(services, binding);
    try {
      if (binding.role == Binding.Role.SYSTEM) {
        binding.body =
            (Runnable) Objects.requireNonNull(bind.apply(params), "It returned no body.");
      } else {
        binding.test =
            (BooleanSupplier) Objects.requireNonNull(bind.apply(params), "It returned no test.");
      }
    } catch (Throwable t) {
      problems.add(
          t instanceof WeftException refusal ? refusal.code() : "bad-system",
          "In " + phase.name() + ", " + binding.name + " failed while taking its parameters:",
          t instanceof WeftException ? String.valueOf(t.getMessage()) : t + "\nSee the cause.",
          t);
    } finally {
      params.close();
    }
  }

  public <T> T inject(String name, Function<Params, T> bind) {
    String id = INJECTED + name;
    if (byId.containsKey(id)) {
      throw new WeftException(
          "duplicate-system",
          "Parameters were injected twice under the name " + name + ".",
          "Inject once, or use another name.");
    }
    Binding binding = new Binding(name, Binding.Role.INJECTED, PhaseKey.Kind.STARTUP, services);
    BindingParams params = new BindingParams(services, binding);
    try {
      T result = bind.apply(params);
      byId.put(id, binding);
      return result;
    } catch (Throwable failure) {
      binding.close();
      throw failure;
    } finally {
      params.close();
    }
  }

  public boolean draws(String id) {
    Binding binding = byId.get(id);
    return binding != null && binding.phase.draws();
  }

  public void removeInjected(String name) {
    removed.add(Objects.requireNonNull(byId.remove(INJECTED + name)));
  }

  /** Takes out what a system or a group has bound, so that one of its name is bound anew. */
  public void retire(Additions.Placed placed, boolean hasSuccessor) {
    String owner = placed.phase().id() + "/" + placed.name();
    for (String id : List.copyOf(byId.keySet())) {
      if (Objects.requireNonNull(byId.get(id)).owner.equals(owner)) {
        replaced.put(id, byId.remove(id));
      }
    }
    if (!hasSuccessor) {
      replaced.values().removeIf(binding -> binding.owner.equals(owner) && removed.add(binding));
    }
  }

  /** Ends a compilation that has succeeded. */
  public void keepNew() {
    removed.addAll(replaced.values());
    replaced.clear();
    byId.entrySet()
        .removeIf(
            entry -> isUnwanted(entry.getKey(), entry.getValue()) && removed.add(entry.getValue()));
    removed.forEach(Binding::close);
    removed.clear();
    unconfirmed.clear();
    wanted.clear();
    warnedAt = -1;
  }

  private boolean isUnwanted(String id, Binding binding) {
    return binding.role != Binding.Role.INJECTED && !wanted.contains(id);
  }

  /** Ends a compilation that has failed. With {@code revert}, replacements are withdrawn too. */
  public void dropNew(boolean revert) {
    unconfirmed.forEach(id -> Objects.requireNonNull(byId.remove(id)).close());
    unconfirmed.clear();
    wanted.clear();
    if (revert) {
      byId.putAll(replaced);
      replaced.clear();
    }
  }

  /** The likely mistakes that show in the systems and the world as they are now. */
  public List<Warning> warnings() {
    List<Warning> all = new ArrayList<>(SystemWarnings.of(byId.values(), services.port()));
    all.addAll(services.port().warnings().lasting());
    return all;
  }

  public void printNewWarnings() {
    if (warnedAt != services.port().warningInputs()) {
      warnedAt = services.port().warningInputs();
      warnings().forEach(services.port().warnings()::print);
    }
  }

  public List<SystemMemory> capture() {
    Map<String, SystemMemory> all = new TreeMap<>();
    byId.forEach((id, binding) -> all.put(id, binding.capture(id)));
    forEachTracker(
        (id, tracker) ->
            all.put(id, new SystemMemory(id, 0, false, List.of(tracker.capture()), List.of())));
    return new ArrayList<>(all.values());
  }

  public void restore(List<SystemMemory> all) {
    Map<String, SystemMemory> memories = new HashMap<>();
    all.forEach(memory -> memories.put(memory.id(), memory));
    SystemMemory fresh = new SystemMemory("", 0, false, List.of(), List.of());
    byId.forEach((id, binding) -> binding.restore(memories.getOrDefault(id, fresh)));
    forEachTracker(
        (id, tracker) -> {
          for (Object local : memories.getOrDefault(id, fresh).locals()) {
            if (local instanceof long[] memory) {
              tracker.restore(memory);
            }
          }
        });
  }

  // What a drawing system has made is not rolled back, so neither is its list of entities.
  private void forEachTracker(BiConsumer<String, MatchTracker> action) {
    byId.forEach(
        (id, binding) -> {
          for (int i = 0; i < binding.trackers.size() && !binding.phase.draws(); i++) {
            action.accept(id + "/matches" + i, binding.trackers.get(i));
          }
        });
  }

  public void close() {
    Stream.of(byId.values(), replaced.values(), removed)
        .flatMap(Collection::stream)
        .forEach(Binding::close);
  }
}
