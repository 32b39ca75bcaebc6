package dev.weft.internal.query;

import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.internal.storage.ComponentType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Knows what a world is in the middle of, and refuses the changes that this rules out. */
public final class Guard {
  /** Whether the costlier checks are on. */
  public boolean checked = Guard.class.desiredAssertionStatus();

  /** Set while a system that is not exclusive runs. */
  public boolean inSystem;

  /** Set while other threads may be at work on the world. */
  public boolean shared;

  /** The system that runs on the calling thread. Only asked while {@link #inSystem}. */
  public Supplier<@Nullable Scope> running = () -> null;

  /** Set while a loop is split by code that holds the world. */
  public boolean inSplit;

  /** How many observers are running. */
  public int observers;

  /** How many loops are open. Loops on shared worlds are not counted; nothing may change then. */
  public int loops;

  /** Whether {@link #settle} has work waiting for the end of the outermost loop. */
  public boolean unsettled;

  private Runnable settler = () -> {};
  private final ThreadClaim claim = new ThreadClaim();

  /**
   * In checked mode, refuses a change while another thread is in the middle of one. Close the
   * result, if there is one, when the change is over. While systems share the world, other checks
   * apply.
   */
  public @Nullable ThreadClaim claim() {
    return checked && !shared ? claim.take() : null;
  }

  /** Whether structure may change now. */
  public boolean isIdle() {
    return (loops | observers) == 0 && !inSystem && !inSplit;
  }

  /** Ends a loop that was counted in {@link #loops}. */
  public void leaveLoop() {
    if (--loops == 0) {
      settle();
    }
  }

  /** Sets what {@link #settle} runs. It is the one call from the lower layers up to the flusher. */
  public void settleWith(Runnable applyObserverCommands) {
    settler = applyObserverCommands;
  }

  /**
   * Ends a change that may have run observers: applies their commands unless a loop or a system is
   * in the way, and throws what they threw. Call it also when such a system has ended.
   */
  public void settle() {
    if (unsettled) {
      settler.run();
    }
  }

  /** Runs users' code, such as a constructor or a copier, which must not change the structure. */
  public <T> T withFixedStructure(Supplier<T> work) {
    loops++;
    try {
      return work.get();
    } finally {
      loops--;
    }
  }

  /** Refuses a structural change, named as a verb, unless the world is idle. */
  public void structure(String change) {
    if (!isIdle()) {
      refuseStructure(change);
    }
  }

  /** As {@link #structure(String)}, naming the entity and, if there is one, the type. */
  public void structure(String verb, @Nullable ComponentType<?> type, long entity) {
    if (!isIdle()) {
      refuseStructure(verb + (type == null ? " " : " " + type + " on ") + Entity.fromLong(entity));
    }
  }

  private void refuseStructure(String change) {
    direct(change);
    throw changedInLoop("Cannot " + change + " during an iteration.");
  }

  public static WeftException changedInLoop(String problem) {
    return new WeftException(
        "structural-change-in-iteration",
        problem,
        "Queue the change with Commands, or loop over entities(), which is a copy.");
  }

  /** Refuses an overwrite of a component or resource that does not come from the world's owner. */
  public void value(Class<?> type) {
    if (inSystem || inSplit || observers != 0) {
      requireDeclared(type);
    }
  }

  private void requireDeclared(Class<?> type) {
    Scope scope = inSystem ? running.get() : null;
    boolean declared =
        scope != null && scope.splitWrites == null && scope.access.allowsCapturedWrite(type);
    if (!declared || observers != 0) {
      direct("write " + ComponentType.name(type));
    }
  }

  /** Refuses any change made straight to the world from an observer or an ordinary system. */
  public void direct(String change) {
    if (observers != 0) {
      throw worldWrite("An observer", change, "Use the Commands that the observer is given.");
    }
    owner(change);
  }

  /** Refuses a change made straight to the world from an ordinary system; observers may make it. */
  public void owner(String change) {
    if (inSystem) {
      Scope scope = running.get();
      throw worldWrite(
          scope == null ? "A system" : scope.subject(),
          change,
          "Take what it changes as a parameter (Commands, a Mut view, ResMut, EventWriter), or take"
              + " the World, which makes the system exclusive.");
    }
    if (inSplit) {
      throw worldWrite("A parallel loop", change, "Write only the loop's own row.");
    }
  }

  private static WeftException worldWrite(String who, String change, String remedy) {
    return new WeftException(
        "world-write", who + " tried to " + change + " through a captured World.", remedy);
  }
}
