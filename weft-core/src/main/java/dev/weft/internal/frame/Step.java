package dev.weft.internal.frame;

import dev.weft.WeftException;
import dev.weft.internal.binding.Binding;
import dev.weft.internal.binding.BoundCondition;
import dev.weft.internal.binding.CurrentSystem;
import dev.weft.internal.binding.Interval;
import dev.weft.internal.binding.ReadCheck;
import dev.weft.internal.binding.StepAccess;
import dev.weft.internal.binding.WorldPort;
import dev.weft.internal.event.ReadPosition;
import dev.weft.internal.query.Scope;
import dev.weft.internal.schedule.Node;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.schedule.SystemSpec.Flag;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One turn in a run of a phase. It takes one change tick whether it runs or is skipped, so that
 * every step's tick is known before any runs, on however many threads.
 */
public final class Step {
  /** What a step is. */
  public enum Kind {
    SYSTEM,
    UNCHECKED,
    EXCLUSIVE,
    SYNC,
    /**
     * Evaluates a group's interval and conditions once, and lets its members run only if all hold.
     */
    GATE
  }

  public final Kind kind;
  public final Node node;
  public final String phase;
  public final String name;
  public final @Nullable Binding binding;

  /** The gates of the groups around it. */
  public final Step[] gates;

  /** Its own conditions. */
  public final BoundCondition[] checks;

  /** Its own interval, or else that of a gate around it. */
  public final @Nullable Interval interval;

  public final boolean ownsInterval;

  /** Those of the system and of its conditions. */
  final ReadPosition<?>[] readPositions;

  public final StepAccess stepAccess;
  public final boolean callingThread;
  final boolean flushesFirst;
  final boolean sends;

  /** The system itself, or a gate's first member, whose constraints the gate shares. */
  private final Node first;

  private final CurrentSystem currentSystem;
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

  Step(
      Kind kind,
      Node node,
      Node first,
      PhaseKey key,
      @Nullable Binding binding,
      List<Step> around,
      @Nullable Interval own,
      List<BoundCondition> conditions,
      StepAccess stepAccess,
      WorldPort port) {
    currentSystem = port.currentSystem;
    worldScope = port.scope;
    this.kind = kind;
    this.node = node;
    this.first = first;
    phase = key.name();
    name = kind == Kind.GATE ? "condition of " + node.name() : node.name();
    this.binding = binding;
    gates = around.toArray(new Step[0]);
    checks = conditions.toArray(new BoundCondition[0]);
    ownsInterval = own != null;
    interval = own != null ? own : intervalOf(gates);
    this.stepAccess = stepAccess;
    List<Flag> flags = kind == Kind.GATE ? node.own(Flag.class) : node.inherited(Flag.class);
    callingThread =
        !isDeclared() || key.kind().onCallingThread() || flags.contains(Flag.CALLING_THREAD);
    once = key.kind() == PhaseKey.Kind.STARTUP;
    readCheck = binding != null && kind == Kind.SYSTEM ? ReadCheck.of(binding, port) : null;
    flushesFirst = kind == Kind.EXCLUSIVE || kind == Kind.SYNC;
    List<ReadPosition<?>> all = new ArrayList<>();
    if (binding != null) {
      all.addAll(binding.readPositions);
    }
    conditions.forEach(check -> check.bindings().forEach(test -> all.addAll(test.readPositions)));
    readPositions = all.toArray(new ReadPosition<?>[0]);
    unconditional =
        !once && !ownsInterval && gates.length + checks.length + readPositions.length == 0;
    sends = stepAccess.sends();
    body = binding == null ? () -> {} : binding.body();
    scope = binding == null ? worldScope : binding.scope;
    scopeNumber = binding == null ? 0 : binding.number;
    needsResources = binding != null && binding.needsResources();
    enabled = binding != null && binding.isEnabled();
    simple =
        kind == Kind.SYSTEM
            && readCheck == null
            && binding != null
            && !binding.seesWorld()
            && !binding.needsPreparing();
  }

  private static @Nullable Interval intervalOf(Step[] gates) {
    for (Step gate : gates) {
      if (gate.interval != null) {
        return gate.interval;
      }
    }
    return null;
  }

  /** Returns whether a constraint, or a gate, puts it after an earlier step of its phase. */
  public boolean follows(Step earlier) {
    return earlier.kind == Kind.GATE
        ? List.of(gates).contains(earlier)
        : first.follows.get(earlier.node.position);
  }

  /** Returns its place in the running order; a gate stands just before its first member. */
  public int position() {
    return first.position;
  }

  /** Returns whether its declared access is all that it touches. */
  public boolean isDeclared() {
    return kind == Kind.SYSTEM || kind == Kind.GATE;
  }

  boolean runsAlone() {
    return !isDeclared() || stepAccess.writesBeyondColumns();
  }

  /** Returns what keeps two steps of a phase from running at once, events aside, or else null. */
  public static @Nullable String conflict(Step earlier, Step later) {
    if (earlier.runsAlone() || later.runsAlone()) {
      return (earlier.runsAlone() ? earlier : later).name + " runs alone";
    }
    List<String> shared = earlier.stepAccess.overlap(later.stepAccess);
    if (!shared.isEmpty()) {
      return "both use " + String.join(", ", shared);
    }
    List<String> storage = earlier.stepAccess.sharedStorage(later.stepAccess);
    if (!storage.isEmpty()) {
      return "they share the storage of " + String.join(", ", storage);
    }
    if (later.follows(earlier)) {
      return "they are ordered";
    }
    if (earlier.callingThread && later.callingThread) {
      return "both run on the calling thread";
    }
    List<String> mutable = earlier.stepAccess.mutableReads(later.stepAccess);
    return mutable.isEmpty()
        ? null
        : "both read " + String.join(", ", mutable) + ", not provably immutable";
  }

  /** Switches its system off or on, for this schedule and later ones. */
  public void enable(boolean on) {
    if (binding != null) {
      binding.enable(on);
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
    for (ReadPosition<?> cursor : system().readPositions) {
      cursor.failTurn();
      anyLeft |= !cursor.isEmpty();
    }
    // A condition that waits for these events has to let the system run again.
    for (int i = system().readPositions.size(); anyLeft && i < readPositions.length; i++) {
      readPositions[i].failTurn();
    }
  }

  private void runGuarded(long tick) {
    scope.pin(tick);
    Scope outer = currentSystem.enter(scopeNumber);
    try {
      runBody();
    } finally {
      currentSystem.exit(outer);
    }
    scope.since(tick);
  }

  private void runBody() {
    try {
      body.run();
    } catch (Throwable t) {
      system().output.drop();
      keepUnreadEvents();
      throw threw(name, t);
    }
  }

  private void runWithExtras(long tick) {
    system().beginRun(interval);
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
        // An exclusive system may advance the tick, so its writes use the world's current one.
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
    system().endRun();
  }

  /** Lets a turn pass while its phase is not run. A paused interval goes on holding its events. */
  void skip(boolean paused) {
    for (ReadPosition<?> cursor : readPositions) {
      if (paused && interval != null) {
        cursor.holdOnlyNewest();
      } else {
        cursor.turn();
      }
    }
  }

  /** Returns whether an interval keeps it waiting. The readers' turns do not pass meanwhile. */
  private boolean waits(Interval period) {
    if (ownsInterval) {
      period.advance();
    }
    if (!period.isDue() && period.isStopped()) {
      skip(true);
    }
    return !period.isDue();
  }

  private boolean admit(long tick) {
    if (interval != null && waits(interval)) {
      open = false;
      return false;
    }
    for (ReadPosition<?> cursor : readPositions) {
      cursor.turn();
    }
    if (once && binding != null) {
      if (binding.isSpent()) {
        return false;
      }
      binding.spend();
    }
    open = false;
    for (Step gate : gates) {
      if (!gate.open) {
        return false;
      }
    }
    for (BoundCondition check : checks) {
      if (!holds(check, tick)) {
        return false;
      }
    }
    open = true;
    return true;
  }

  private boolean holds(BoundCondition check, long tick) {
    try {
      return check.holds(tick, currentSystem);
    } catch (Throwable t) {
      for (ReadPosition<?> cursor : readPositions) {
        cursor.failTurn();
      }
      throw threw("The condition " + check.spec().label() + " of " + node.name(), t);
    }
  }

  private WeftException threw(String who, Throwable cause) {
    return new WeftException(
        "system-threw",
        who + " threw in " + phase + ": " + cause,
        "See the cause. Its commands and events were dropped, and the app can go on.",
        cause);
  }
}
