package dev.weft.internal.binding;

import dev.weft.Params;
import dev.weft.WeftException;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.schedule.Problems;
import dev.weft.internal.spi.AttachedApp.SystemMemory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Every bound system and condition by id, so that each keeps its memory as the schedule grows. */
public final class Bindings {
  private final AppServices services;
  private final Map<String, Binding> byId = new TreeMap<>();

  /** Bound by a compilation that may yet fail. */
  private final List<String> unconfirmed = new ArrayList<>();

  public Bindings(AppServices services) {
    this.services = services;
  }

  /**
   * Finds the binding of a system or, with a key that is not its name, of a condition, or makes it.
   */
  public Binding bind(
      PhaseKey phase,
      String key,
      String name,
      Binding.Role role,
      Function<Params, ?> bind,
      Problems problems) {
    String id = phase.id() + "/" + key;
    Binding binding = byId.get(id);
    if (binding != null) {
      return binding;
    }
    binding = new Binding(name, role, phase.kind(), services);
    byId.put(id, binding);
    unconfirmed.add(id);

    BindingParams params = new BindingParams(services, binding);
    try {
      if (role == Binding.Role.SYSTEM) {
        binding.body =
            (Runnable) Objects.requireNonNull(bind.apply(params), "It returned no body.");
      } else {
        binding.test =
            (BooleanSupplier) Objects.requireNonNull(bind.apply(params), "It returned no test.");
      }
    } catch (Throwable t) {
      problems.add(
          t instanceof WeftException refusal ? refusal.code() : "bad-system",
          "In " + phase.name() + ", " + name + " failed while taking its parameters:",
          t instanceof WeftException ? String.valueOf(t.getMessage()) : t + "\nSee the cause.",
          t);
    } finally {
      params.close();
    }
    return binding;
  }

  public <T> T inject(String name, Function<Params, T> bind) {
    String id = "injected/" + name;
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
    } finally {
      params.close();
    }
  }

  public boolean draws(String id) {
    Binding binding = byId.get(id);
    return binding != null && binding.phase.draws();
  }

  public void keepNew() {
    unconfirmed.clear();
  }

  public void dropNew() {

    unconfirmed.forEach(id -> Objects.requireNonNull(byId.remove(id)).close());
    unconfirmed.clear();
  }

  public List<SystemMemory> capture() {
    List<SystemMemory> all = new ArrayList<>(byId.size());
    byId.forEach((id, binding) -> all.add(binding.capture(id)));
    return all;
  }

  public void restore(List<SystemMemory> all) {
    Map<String, SystemMemory> memories = new HashMap<>();
    all.forEach(memory -> memories.put(memory.id(), memory));
    SystemMemory fresh = new SystemMemory("", 0, false, List.of(), List.of());
    byId.forEach((id, binding) -> binding.restore(memories.getOrDefault(id, fresh)));
  }

  public void close() {
    byId.values().forEach(Binding::close);
  }
}
