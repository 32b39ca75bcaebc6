package dev.weft.internal.binding;

import dev.weft.Clock;
import dev.weft.Entity;
import dev.weft.Observer;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.access.Queries;
import dev.weft.internal.access.Resources;
import dev.weft.internal.change.CommandQueue;
import dev.weft.internal.change.Despawner;
import dev.weft.internal.change.Observers;
import dev.weft.internal.event.EntityChannel;
import dev.weft.internal.event.Events;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.Scope;
import dev.weft.internal.query.Warnings;
import dev.weft.internal.rules.Discards;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.storage.RemovalLog;
import dev.weft.internal.storage.Ticks;
import dev.weft.internal.storage.Types;
import dev.weft.internal.value.Shapes;
import dev.weft.internal.world.Kernel;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an app does to its world, apart from running systems on it. */
public final class WorldPort {
  private static final int SMALL_FROM = 16;
  private static final int SMALL_BELOW = 1_000;

  public final World world;
  final Kernel kernel;
  public final Scope scope;
  public final Ticks ticks;
  public final Types types;
  public final Guard guard;
  public final CurrentSystem currentSystem;
  public final Events events;
  final Resources resources;
  final Queries queries;
  final CommandQueue queue;
  final Shapes shapes = new Shapes();
  private final Resources.Slot<Clock> clock;

  /** What is logged after this tick has happened since the last frame ended. */
  private long lastFrameTick;

  public WorldPort(World world) {
    this.world = world;
    kernel = Kernel.of(world);
    scope = kernel.scope;
    ticks = kernel.store.ticks;
    types = kernel.store.types;
    guard = kernel.guard;
    events = kernel.events;
    resources = kernel.resources;
    queries = kernel.queries;
    queue = kernel.flusher.queue;
    currentSystem = new CurrentSystem(guard);
    clock = kernel.resources.slot(Clock.class);
    markFrameBoundary();
  }

  public void attach(AttachedApp app) {
    if (kernel.app() != null) {
      throw new WeftException(
          "world-in-use", "This world already belongs to an app.", "Close that app first.");
    }
    kernel.attach(app);
    guard.running = currentSystem;
    kernel.discarder.systemQueues = currentSystem::queues;
  }

  public void detach() {
    kernel.attach(null);
    guard.running = () -> null;
    kernel.discarder.systemQueues = List::of;
    onRegistration(null);
  }

  /**
   * Returns whether the world has so few entities that its systems are probably light. One with
   * hardly any gives no such hint, since its systems work on something else.
   */
  public boolean isSmall() {
    int entities = kernel.store.entities.alive;
    return entities >= SMALL_FROM && entities < SMALL_BELOW;
  }

  /** Refuses a change to the app from a system that has not declared it. */
  public void requireUnguarded(String action) {
    if (guard.inSystem) {
      Scope running = currentSystem.get();
      throw new WeftException(
          "world-write",
          String.format(
              "%s tried to %s through a captured App.",
              (running == null ? "A system" : running.subject()), action),
          "Take State as a parameter, or take App, which makes the system exclusive.");
    }
  }

  /** Refuses to run systems where their commands could not be applied. */
  public void requireQuiet(String action) {
    guard.structure(action);
    if (kernel.flusher.isBusy()) {
      throw new WeftException(
          "app-running",
          "Commands are being applied, so you cannot " + action + ".",
          "Do it from an exclusive system, or between frames.");
    }
  }

  /** Returns whether the world's queue, or one of these, has a command. */
  public boolean anyQueued(CommandQueue[] queues) {
    boolean any = !queue.isEmpty();
    for (int i = 0; !any && i < queues.length; i++) {
      any = !queues[i].isEmpty();
    }
    return any;
  }

  public void flush(CommandQueue[] queues) {
    if (anyQueued(queues)) {
      kernel.flusher.flush(queues);
    }
  }

  /** Applies what observers queued during a system, under a tick that the system will see. */
  public void settleObservers() {
    try {
      guard.settle();
    } finally {
      ticks.advance();
    }
  }

  /** Applies the commands that were queued on the world outside any system. */
  public void applyOutsideCommands() {
    if (!queue.isEmpty()) {
      kernel.flusher.flush();
    }
  }

  /** Ends the tick of what was done outside systems, so that "since" that tick covers them all. */
  public void takeOver() {
    applyOutsideCommands();
    ticks.advance();
  }

  /** See {@link Despawner#despawnTogether}. */
  public void despawnTogether(List<Entity> roots) {
    kernel.despawner.despawnTogether(roots);
  }

  /** See {@link Observers#onRegistration}. */
  public void onRegistration(@Nullable Consumer<Observer.Subscription> listener) {
    kernel.observers.onRegistration(listener);
  }

  void drop(CommandQueue dropped) {
    kernel.flusher.drop(dropped);
  }

  /** Lets go of every value that has a discard action, with the commands that may hold more. */
  public void discardAll() {
    if (kernel.rules.discards().isEmpty()) {
      return;
    }
    // First, so that a value which both a command and an entity have is released only once.
    drop(queue);
    Failures failures = new Failures();
    for (Discards<?> discards : kernel.rules.discards()) {
      Class<?> type = discards.type.javaType;
      for (Entity holder : world.query(type).includeDisabled().entities()) {
        failures.attempt(() -> world.remove(holder, type));
      }
    }
    drop(queue);
    failures.attempt(guard::settle);
    failures.throwIfAny();
  }

  /** Grows whenever the answer of {@link SystemWarnings} may have, for the same systems. */
  long warningInputs() {
    return kernel.store.tables.version + types.all.size() + resources.arrivals();
  }

  Warnings warnings() {
    return kernel.warnings;
  }

  public void fireDeadlines() {
    Clock source = clock.value;
    if (source != null && !kernel.deadlines.isEmpty()) {
      kernel.deadlines.fire(source.now());
    }
  }

  public void fireSimulatedDeadlines(double elapsed) {
    Clock source = clock.value;
    if (source != null && source.kind() == Clock.Kind.SIMULATED) {
      source.set(elapsed);
      fireDeadlines();
    }
  }

  public void endFrame() {
    events.endFrame();
    markFrameBoundary();
  }

  public void markFrameBoundary() {
    lastFrameTick = events.epoch() == 0 ? 0 : ticks.now() - 1;
  }

  /**
   * Feeds a channel from a log. Systems are bound only when a frame begins, so the channel starts
   * with what has been logged since the last one, or before the first.
   */
  void forward(RemovalLog log, EntityChannel channel) {
    if (log.sink == null) {
      log.sink = channel::sendHandle;
      if (log.covers(lastFrameTick)) {
        log.since(lastFrameTick, "removals").forEach(channel::send);
      }
    }
  }
}
