package dev.weft.internal.schedule;

import org.jspecify.annotations.Nullable;

/**
 * Identifies a phase.
 *
 * @param kind when it runs; a phase placed beside another has that one's kind
 * @param anchor the phase that it is placed beside, if any
 * @param early whether it runs before its anchor
 * @param state the state that it enters or leaves, if any
 */
public record PhaseKey(
    String name, Kind kind, @Nullable PhaseKey anchor, boolean early, @Nullable Enum<?> state) {

  /** When a phase runs, in the order in which phases are described. */
  public enum Kind {
    STARTUP,
    EXIT,
    ENTER,
    INPUT,
    FIXED,
    UPDATE,
    LATE,
    EXTRACT,
    RENDER,
    ON_DEMAND;

    /** Returns whether the systems of such a phase stay on the calling thread. */
    public boolean onCallingThread() {
      return this == STARTUP || this == INPUT || this == RENDER;
    }

    /** Returns whether such a phase runs in each frame or each step. */
    public boolean isRegular() {
      return this != STARTUP && this != EXIT && this != ENTER && this != ON_DEMAND;
    }

    /** Returns whether a headless app skips such a phase. */
    public boolean draws() {
      return this == EXTRACT || this == RENDER;
    }
  }

  /** Returns the built-in phase of a kind. */
  public static PhaseKey of(Kind kind) {
    return new PhaseKey(kind.name(), kind, null, false, null);
  }

  /** Returns the phase that runs on entering or leaving a state. */
  public static PhaseKey of(Kind kind, Enum<?> state) {
    String name = (kind == Kind.ENTER ? "enter " : "exit ") + label(state);
    return new PhaseKey(name, kind, null, false, state);
  }

  /** Returns a state's name as messages show it. */
  public static String label(Enum<?> state) {
    return state.getDeclaringClass().getSimpleName() + "." + state.name();
  }

  /** Returns a name that also tells apart two state types with one simple name. */
  public String id() {
    return state == null ? name : name + " of " + state.getDeclaringClass().getName();
  }
}
