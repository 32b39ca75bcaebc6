package dev.weft.internal.spi;

import dev.weft.App;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The app that runs a world, as snapshots, saves and inspectors need to know it. */
public interface AttachedApp {
  /**
   * All that an app remembers.
   *
   * @param leftover frame time not yet simulated, in steps
   * @param systems sorted by id
   */
  record Memory(
      long tick,
      long frame,
      double leftover,
      boolean paused,
      double timeScale,
      List<StateMemory> states,
      List<SystemMemory> systems) {
    public Memory atTick(long other) {
      return new Memory(other, frame, leftover, paused, timeScale, states, systems);
    }

    public Memory withSystems(List<SystemMemory> replaced) {
      return new Memory(tick, frame, leftover, paused, timeScale, states, replaced);
    }
  }

  /**
   * One state enum.
   *
   * @param entered whether the enter systems of {@code current} have run
   * @param leavingFor where a transition was going when an exit system threw
   */
  record StateMemory(
      Enum<?> current,
      boolean entered,
      @Nullable Enum<?> requested,
      boolean requestedInStep,
      @Nullable Enum<?> leavingFor) {}

  /**
   * One system, condition or injected function.
   *
   * @param id its phase and name
   * @param lastRun the change tick of its last run, or 0
   * @param spent whether it belongs to STARTUP and has had its turn
   * @param locals the values themselves, not copies, in the order taken; some may be null
   * @param cursors in the order taken
   */
  record SystemMemory(
      String id,
      long lastRun,
      boolean spent,
      List<@Nullable Object> locals,
      List<ReaderMemory> cursors) {}

  /**
   * An event reader's place, counted back from its channel's newest event.
   *
   * @param unread how many live events it has not read
   * @param held how many live events were sent since its last turn
   */
  record ReaderMemory(int unread, int held, long missed) {}

  /** Stands for a local that is no part of the state, and stays as it is. */
  enum Kept {
    LOCAL
  }

  /**
   * Binds the systems, so that their types and channels exist, or throws the schedule's errors.
   * Call it before anything of the world is replaced.
   */
  void prepare();

  /** Returns what the app remembers now. */
  Memory capture();

  /**
   * Puts it back, after the events and change ticks. The locals become the systems' own, so pass
   * copies. A system that is not listed starts afresh, and an entry with no system is ignored.
   */
  void restore(Memory memory);

  /** As {@link #capture}, with no states and no systems. */
  Memory captureTime();

  /** Puts back only the time, between frames. */
  void restoreTime(Memory memory);

  /** Runs frames that have been shown once, so they draw nothing and queue no render event. */
  void replay(Runnable frames);

  /** Returns whether the system with this id is in a phase that a headless app skips. */
  boolean draws(String system);

  /** Returns whether a frame or a phase is running. */
  boolean inFrame();

  /** Runs {@code action} when the running frame or phase has ended, or at once if there is none. */
  void atFrameEnd(Runnable action);

  /** Returns whether this stands for that app. */
  boolean isOf(App app);

  /** Refuses an action, named as a verb phrase, while a frame is running. */
  void requireIdle(String action);

  /** Describes the schedule, between frames or from an exclusive system. */
  ScheduleView view();

  /** Returns the controls for an inspector. Frames pay for them only once they are asked for. */
  AppControl controls();
}
