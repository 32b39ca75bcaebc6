package dev.weft.internal.spi;

import dev.weft.App;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What an inspector does to an app. Use it between frames or from a hook, on the app's thread. */
public interface AppControl {
  /** What came of a system's turn. */
  enum Outcome {
    RAN,
    SWITCHED_OFF,
    CONDITION_FAILED
  }

  /** Times frames, and notes who writes. Both are off until they are asked for. */
  interface Probes {
    /** Times frames, whatever the user has asked for. */
    void inspectTimings(boolean on);

    long framesTimed();

    /** The systems of the last frame that was timed for anyone. */
    List<App.Timing> lastTimed();

    long lastFrameNanos();

    /** Starts or stops noting who holds each change tick. */
    void recordTicks(boolean on);

    /** Notes who stamps with a tick. */
    void held(long tick, String holder);

    /** The system, or the flush of commands, that stamped with a tick; null if unknown. */
    @Nullable String whoRanAt(long tick);
  }

  Probes probes();

  /** Has {@code hook} run before each frame that the host asks for, even while paused or held. */
  void addHook(Runnable hook);

  /**
   * Offers {@code catcher} whatever a frame or an on-demand phase is about to throw at the host. If
   * it returns true, the host's call returns normally.
   */
  void catchWith(Predicate<Throwable> catcher);

  /** Holds or releases the app. The host's frames then only run the hooks and draw again. */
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

  /** The current value of each of the app's states. */
  List<Enum<?>> states();

  /** An object that is replaced whenever the schedule is compiled again. */
  Object scheduleIdentity();

  /** Switches a system off or on. While off it is skipped, as by a condition. */
  void enable(String phase, String system, boolean enabled);
}
