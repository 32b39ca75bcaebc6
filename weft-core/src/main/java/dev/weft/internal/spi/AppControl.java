package dev.weft.internal.spi;

import dev.weft.App;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What an inspector does to an app. Use it between frames or from the hook, on the app's thread.
 */
public interface AppControl {
  /** What came of a system's turn. */
  enum Outcome {
    RAN,
    SWITCHED_OFF,
    CONDITION_FAILED
  }

  /** Hears of each frame that was timed, on the app's thread. */
  interface FrameListener {
    void timed(List<App.Timing> systems, long nanos);
  }

  /**
   * Hears which system, or which flush of commands, stamps with each change tick, on any thread.
   */
  interface TickListener {
    void held(long tick, String holder);
  }

  /** Has frames timed for a listener, whatever the user has asked for. Null stops that. */
  void watchFrames(@Nullable FrameListener listener);

  /** Tells a listener who holds each change tick. Null stops that. */
  void watchTicks(@Nullable TickListener listener);

  /**
   * Connects the app's one inspector.
   *
   * @param hook runs before each frame that the host asks for, even while paused or held
   * @param catcher is offered whatever a frame or an on-demand phase is about to throw at the host.
   *     If it returns true, the host's call returns normally.
   */
  void attach(Runnable hook, Predicate<Throwable> catcher);

  /** Holds or releases the app. The host's frames then only run the hook and draw again. */
  void hold(boolean hold);

  boolean held();

  /** Whether a frame has been stepped into and is not finished. */
  boolean midFrame();

  /** Runs the rest of the frame that was stepped into, or else a frame of one fixed step. */
  void stepFrame();

  /** Starts a frame of one fixed step if need be, and stops before its next system. */
  void stepIn();

  /**
   * Gives the next system its turn, starting a frame of one fixed step if need be, and then does
   * all that comes before the following system. Enter and exit systems are not stepped singly.
   */
  Outcome stepSystem();

  /** The phase and name of the system whose turn is next in a stepped frame, if any. */
  List<String> nextSystem();

  /** An object that is replaced whenever the schedule is compiled again. */
  Object scheduleIdentity();

  /** Switches a system off or on. While off it is skipped, as by a condition. */
  void enable(String phase, String system, boolean enabled);
}
