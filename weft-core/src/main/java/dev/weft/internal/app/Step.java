package dev.weft.internal.app;

import dev.weft.WeftException;
import dev.weft.internal.event.Cursor;
import dev.weft.internal.query.Scope;
import dev.weft.internal.schedule.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One turn in a run of a phase. It takes one change tick whether it runs or is skipped, so that
 * every step's tick is known before any runs, on however many threads.
 */
final class Step {
  /** What a step is. */
  enum Kind {
    SYSTEM,
    UNCHECKED,
    EXCLUSIVE,
    SYNC,
    /** Evaluates a group's conditions, once for all its members. */
    GATE
  }

  final Kind kind;
  final Node node;
  final String phase;
  final String name;
  final @Nullable Binding binding;

  /** The gates of the groups around it. */
  final Step[] gates;

  /** Its own conditions. */
  final Check[] checks;

  /** Those of the system and of its conditions. */
  final Cursor<?>[] cursors;

  final Footprint footprint;
  final boolean callingThread;
  final boolean flushesFirst;
  final boolean sends;

  /** The system itself, or a gate's first member, whose constraints the gate shares. */
  private final Node first;

  private final Sentry sentry;
  private final Scope worldScope;
  private final @Nullable ReadCheck readCheck;
  private final boolean once;
  private final boolean unconditional;
  private boolean open;

  // Copied from the binding, so that a small system's turn touches few cache lines.
  private final Runnable body;
  private final Scope scope;
  private final int scopeNumber;
  private final boolean needsResources;
  private final boolean simple;
  private boolean enabled;

  /** What is settled about a step before it is made. */
  record Plan(
      Kind kind,
      Node node,
      Node first,
      String phase,
      @Nullable Binding binding,
      List<Step> gates,
      List<Check> checks,
      Footprint footprint,
      boolean callingThread,
      boolean once,
      @Nullable ReadCheck readCheck) {}

  Step(Plan plan, WorldPort port) {
    sentry = port.sentry;
    worldScope = port.kernel.scope;
    kind = plan.kind;
    node = plan.node;
    first = plan.first;
    phase = plan.phase;
    name = kind == Kind.GATE ? "condition of " + node.name() : node.name();
    binding = plan.binding;
    gates = plan.gates.toArray(new Step[0]);
    checks = plan.checks.toArray(new Check[0]);
    footprint = plan.footprint;
    callingThread = plan.callingThread;
    once = plan.once;
    readCheck = plan.readCheck;
    flushesFirst = kind == Kind.EXCLUSIVE || kind == Kind.SYNC;
    List<Cursor<?>> all = new ArrayList<>();
    if (binding != null) {
      all.addAll(binding.cursors);
    }
    plan.checks.forEach(check -> check.bindings().forEach(test -> all.addAll(test.cursors)));
    cursors = all.toArray(new Cursor<?>[0]);
    unconditional = !once && gates.length + checks.length + cursors.length == 0;
    sends = footprint.sends();
    body = binding == null ? () -> {} : binding.body;
    scope = binding == null ? worldScope : binding.scope;
    scopeNumber = binding == null ? 0 : binding.number;
    needsResources = binding != null && binding.needsResources();
    enabled = binding != null && binding.enabled;
    simple = kind == Kind.SYSTEM && readCheck == null && binding != null && !binding.seesWorld();
  }

  /** Returns whether a constraint, or a gate, puts it after an earlier step of its phase. */
  boolean follows(Step earlier) {
    return earlier.kind == Kind.GATE
        ? List.of(gates).contains(earlier)
        : first.follows.get(earlier.node.position);
  }

  /** Returns its place in the running order; a gate stands just before its first member. */
  int position() {
    return first.position;
  }

  /** Returns whether its footprint is all that it touches. */
  boolean isDeclared() {
    return kind == Kind.SYSTEM || kind == Kind.GATE;
  }

  boolean runsAlone() {
    return !isDeclared() || footprint.writesBeyondColumns();
  }

  /** Switches its system off or on, for this schedule and later ones. */
  void enable(boolean on) {
    if (binding != null) {
      binding.enabled = on;
      enabled = on;
    }
  }

  /** Takes the turn, and returns whether a system ran. Its events are left to be published. */
  boolean run(long tick) {
    if (!(unconditional || admit(tick)) || !enabled) {
      return false;
    }
    if (needsResources) {
      requireResources();
    }
    if (simple) {
      runGuarded(tick);
    } else {
      runWithExtras(tick);
    }
    return true;
  }

  private Binding system() {
    return Objects.requireNonNull(binding);
  }

  private void requireResources() {
    try {
      system().requireResources(phase);
    } catch (WeftException missing) {
      keepUnreadEvents();
      throw missing;
    }
  }

  /** Keeps for the next turn the events that a failure stopped the system from being handed. */
  private void keepUnreadEvents() {
    boolean anyLeft = false;
    for (Cursor<?> cursor : system().cursors) {
      cursor.failTurn();
      anyLeft |= !cursor.isEmpty();
    }
    // A condition that waits for these events has to let the system run again.
    for (int i = system().cursors.size(); anyLeft && i < cursors.length; i++) {
      cursors[i].failTurn();
    }
  }

  private void runGuarded(long tick) {
    scope.pin(tick);
    Scope outer = sentry.enter(scopeNumber);
    try {
      runBody();
    } finally {
      sentry.exit(outer);
    }
    scope.since(tick);
  }

  private void runBody() {
    try {
      body.run();
    } catch (Throwable t) {
      system().output.drop();
      keepUnreadEvents();
      throw Misuse.threw(name, phase, t);
    }
  }

  private void runWithExtras(long tick) {
    if (readCheck != null) {
      readCheck.before();
    }
    // The change filters of a system that holds the world follow the system's last run.
    boolean seesWorld = system().seesWorld();
    long outer = worldScope.since();
    if (seesWorld) {
      worldScope.since(scope.since());
    }
    try {
      if (kind == Kind.SYSTEM) {
        runGuarded(tick);
      } else {
        // It may advance the tick itself, so it follows the world's.
        scope.pin(0);
        runBody();
        scope.since(scope.tick());
      }
    } finally {
      if (seesWorld) {
        worldScope.since(outer);
      }
    }
    WeftException mutation = readCheck == null ? null : readCheck.after();
    if (mutation != null) {
      system().output.drop();
      throw mutation;
    }
  }

  private boolean admit(long tick) {
    for (Cursor<?> cursor : cursors) {
      cursor.turn();
    }
    if (once && binding != null) {
      if (binding.spent) {
        return false;
      }
      binding.spent = true;
    }
    open = false;
    for (Step gate : gates) {
      if (!gate.open) {
        return false;
      }
    }
    for (Check check : checks) {
      if (!holds(check, tick)) {
        return false;
      }
    }
    open = true;
    return true;
  }

  private boolean holds(Check check, long tick) {
    try {
      return check.holds(tick, sentry);
    } catch (Throwable t) {
      for (Cursor<?> cursor : cursors) {
        cursor.failTurn();
      }
      throw Misuse.threw("The condition " + check.label() + " of " + node.name(), phase, t);
    }
  }
}
