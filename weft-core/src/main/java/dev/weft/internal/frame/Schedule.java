package dev.weft.internal.frame;

import dev.weft.WeftException;
import dev.weft.internal.binding.AppServices;
import dev.weft.internal.binding.Bindings;
import dev.weft.internal.binding.States;
import dev.weft.internal.schedule.Additions;
import dev.weft.internal.schedule.Node;
import dev.weft.internal.schedule.Ordering;
import dev.weft.internal.schedule.PhaseDeclarations;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.schedule.Problems;
import dev.weft.internal.schedule.SystemSpec;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.value.Immutability;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What has been added to an app, and the steps that it compiles to. */
public final class Schedule {

  public final Bindings bindings;
  boolean started;
  boolean startupDue;

  private final AppServices services;
  private final SystemMonitor monitor;
  private final Additions additions = new Additions();

  /** As of the last compilation, less what has been removed since. */
  private final Additions confirmed = new Additions();

  private final Set<Class<?>> concurrentReads = new HashSet<>();
  private boolean allowWriteConflicts;
  private CompiledSchedule compiled = new CompiledSchedule(Map.of());

  private boolean stale;
  private boolean compiling;

  public Schedule(AppServices services, SystemMonitor monitor) {
    this.services = services;
    this.monitor = monitor;
    bindings = new Bindings(services);
  }

  public void add(PhaseKey phase, List<SystemSpec> specs, @Nullable String plugin) {
    requireNotCompiling();
    additions.add(phase, specs, plugin);
    stale = true;
  }

  public void remove(String name) {
    requireNotCompiling();
    List<Additions.Placed> gone = additions.remove(name);
    if (gone.isEmpty()) {
      throw additions.unknown(name);
    }
    confirmed.remove(name);
    stop(gone);
  }

  public void removeAllOf(String plugin) {
    confirmed.removeAllOf(plugin);
    stop(additions.removeAllOf(plugin));
  }

  // The frame that is running keeps its steps, so those of removed systems are switched off.
  private void stop(List<Additions.Placed> gone) {
    gone.forEach(placed -> bindings.retire(placed, false));
    for (PhaseRunner runner : compiled.all) {
      for (Step step : runner.steps) {
        if (gone.contains(new Additions.Placed(runner.key, step.name))) {
          step.enable(false);
        }
      }
    }
    stale = true;
  }

  public void replace(String name, SystemSpec replacement) {
    requireNotCompiling();
    if (replacement.kind() != SystemSpec.Kind.SYSTEM) {
      throw new WeftException(
          "bad-system",
          name
              + " cannot be replaced by "
              + replacement.label()
              + ", which is not a single system.",
          "Remove it, and add the group.");
    }
    List<Additions.Placed> gone = additions.replace(name, replacement);
    if (gone.isEmpty()) {
      throw additions.unknown(name);
    }
    gone.forEach(placed -> bindings.retire(placed, true));
    stale = true;
  }

  public void concurrentReads(List<Class<?>> types) {
    concurrentReads.addAll(types);
    stale = true;
  }

  public void allowWriteConflicts(boolean allow) {
    allowWriteConflicts = allow;
    stale = true;
  }

  private boolean allowsConcurrentReads(Class<?> type) {
    return concurrentReads.contains(type) || Immutability.allowsConcurrentReads(type);
  }

  /** Returns the schedule as last compiled. */
  public CompiledSchedule compiled() {
    return compiled;
  }

  /** Returns the steps for all that has been added, or throws every error in it. */
  CompiledSchedule compile() {
    if (stale) {
      recompile();
    }
    return compiled;
  }

  private void recompile() {
    requireNotCompiling();
    compiling = true;
    try {
      compiled = build();
    } catch (WeftException e) {
      bindings.dropNew(started);
      if (started) {
        // A running app must not be left unable to run.
        additions.copyFrom(confirmed);
      }
      throw e;
    } finally {
      compiling = false;
    }
    bindings.keepNew();
    confirmed.copyFrom(additions);
    stale = false;
    reviewStartup();
  }

  public void requireNotCompiling() {
    if (compiling) {
      throw new WeftException(
          "app-running",
          "The app was changed or run while it was handing a system its parameters.",
          "Do that in the system's body, or in a plugin.");
    }
  }

  /**
   * Notes whether any STARTUP system has yet to have its turn. Running the phase takes change
   * ticks, so this may depend only on what snapshots and saves keep.
   */
  public void reviewStartup() {
    startupDue = false;
    for (PhaseRunner runner : compiled.startup) {
      for (Step step : runner.steps) {
        startupDue |= step.binding != null && !step.binding.isSpent();
      }
    }
  }

  private CompiledSchedule build() {
    Problems problems = new Problems();
    Map<PhaseKey, List<SystemSpec>> specs = additions.byPhase();
    checkPhases(specs.keySet(), problems);
    Map<PhaseKey, PhaseDeclarations> declared = new LinkedHashMap<>();
    specs.forEach(
        (phase, list) -> declared.put(phase, new PhaseDeclarations(phase, list, problems)));
    Map<PhaseKey, PhaseRunner> runners = new LinkedHashMap<>();
    declared.forEach(
        (phase, declarations) -> {
          List<Node> order = Ordering.of(declarations, declared.values());
          List<Step> steps =
              new StepMaker(bindings, services.port(), this::allowsConcurrentReads, phase, problems)
                  .make(order);
          if (!allowWriteConflicts) {
            checkWriters(phase, steps, problems);
          }
          runners.put(phase, new PhaseRunner(phase, steps, services, monitor));
        });
    problems.throwIfAny();
    return new CompiledSchedule(runners);
  }

  private void checkPhases(Set<PhaseKey> phases, Problems problems) {
    Map<String, PhaseKey> byId = new HashMap<>();
    for (PhaseKey phase : phases) {
      if (byId.put(phase.id(), phase) != null) {
        problems.add(
            "duplicate-phase",
            "Two different phases are named " + phase.name() + ".",
            "Rename one, or keep one phase in a constant and use that.");
      }
      Enum<?> state = phase.state();
      if (state != null && !services.states().has(state.getDeclaringClass())) {
        problems.add(
            "unknown-state",
            "There are systems in " + phase.name() + ", but the app has no such state.",
            States.remedy(state.getDeclaringClass()));
      }
    }
  }

  private static void checkWriters(PhaseKey phase, List<Step> steps, Problems problems) {
    // By running position. Gates are left out, since a condition may not write.
    List<Step> placed =
        steps.stream().filter(step -> step.kind != Step.Kind.GATE).collect(Unmodifiable.list());
    for (Step later : placed) {
      BitSet ordered = later.node.follows;
      for (int i = ordered.nextClearBit(0); i < later.position(); i = ordered.nextClearBit(i + 1)) {
        Step earlier = placed.get(i);
        if (!earlier.isDeclared() || !later.isDeclared()) {
          continue;
        }
        List<String> both = earlier.stepAccess.componentsBothWrite(later.stepAccess);
        if (!both.isEmpty()) {
          problems.add(
              "write-conflict",
              String.format(
                  "%s and %s both write %s in %s, with no order between them.",
                  earlier.name, later.name, String.join(", ", both), phase.name()),
              "Order them with Systems.chain, before or after, or give them filters that cannot"
                  + " match the same entity.");
        }
      }
    }
  }
}
