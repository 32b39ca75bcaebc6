package dev.weft.internal.frame;

import dev.weft.App;
import dev.weft.internal.spi.AppControl;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches systems run: timings, Flight Recorder events, and who held each change tick. */
public final class SystemMonitor implements AppControl.Probes {
  /** How many change ticks back {@link #whoRanAt} can answer. */
  public static final int TICKS_KEPT = 1 << 16;

  /** Whether anything is watching this frame. If not, systems run without passing through here. */
  boolean active;

  /** The last step that was watched and did run. It is reliable only on a single thread. */
  @Nullable Step lastRan;

  private final boolean flightRecorderExists = flightRecorderExists();
  private final List<App.Timing> thisFrame = new ArrayList<>();
  private List<App.Timing> lastFrame = List.of();
  private boolean wantTimings;
  private boolean inspected;
  private long framesTimed;
  private boolean timing;
  private boolean flightRecording;
  private long frameStart;
  private long lastFrameNanos;
  private @Nullable Object frameEvent;
  private long[] ticks = new long[0];
  private @Nullable String[] holders = new String[0];

  public void recordTimings(boolean record) {
    wantTimings = record;
    if (!record) {
      lastFrame = List.of();
    }
  }

  @Override
  public void inspectTimings(boolean record) {
    inspected = record;
  }

  public List<App.Timing> lastFrame() {
    return wantTimings ? lastFrame : List.of();
  }

  @Override
  public List<App.Timing> lastTimed() {
    return lastFrame;
  }

  @Override
  public long framesTimed() {
    return framesTimed;
  }

  @Override
  public long lastFrameNanos() {
    return lastFrameNanos;
  }

  @Override
  public void recordTicks(boolean record) {
    int size = record ? TICKS_KEPT : 0;
    if (ticks.length != size) {
      ticks = new long[size];
      holders = new String[size];
      active |= record;
    }
  }

  @Override
  public @Nullable String whoRanAt(long tick) {
    int slot = (int) (tick & (TICKS_KEPT - 1));
    return ticks.length > 0 && ticks[slot] == tick ? holders[slot] : null;
  }

  void begin(long frame) {
    flightRecording = flightRecorderExists && FlightEvents.recording();
    timing = wantTimings || inspected;
    active = flightRecording || timing || ticks.length > 0;
    if (active) {
      frameStart = timing ? System.nanoTime() : 0;
      frameEvent = flightRecording ? FlightEvents.beginFrame(frame) : null;
    }
  }

  /**
   * Times, for an inspector, a phase that the host runs between frames; returns whether to end it.
   */
  boolean beginOutsideFrame() {
    if (!inspected || wantTimings || timing || flightRecording) {
      return false;
    }
    timing = true;
    frameStart = System.nanoTime();
    active = true;
    return true;
  }

  void end() {
    if (!active) {
      return;
    }
    if (frameEvent != null) {
      FlightEvents.end(frameEvent);
      frameEvent = null;
    }
    if (timing && (wantTimings || inspected)) {
      framesTimed++;
      lastFrameNanos = System.nanoTime() - frameStart;
      thisFrame.sort(Comparator.comparingLong(App.Timing::startNanos));
      lastFrame = List.copyOf(thisFrame);
    }
    thisFrame.clear();
    timing = false;
    flightRecording = false;
    active = ticks.length > 0;
  }

  /** Runs a step. Several threads may do so at once. */
  void run(Step step, long tick) {
    Object event = flightRecording ? FlightEvents.beginSystem(step.phase, step.name) : null;
    long start = timing ? System.nanoTime() : 0;
    boolean ran = true;
    try {
      ran = step.run(tick);
    } finally {
      if (ran) {
        lastRan = step;
        held(tick, step.name);
        if (event != null) {
          FlightEvents.end(event);
        }
        if (timing) {
          time(step, start, System.nanoTime());
        }
      }
    }
  }

  @Override
  public void held(long tick, String holder) {
    if (ticks.length > 0) {
      int slot = (int) (tick & (TICKS_KEPT - 1));
      ticks[slot] = tick;
      holders[slot] = holder;
    }
  }

  private synchronized void time(Step step, long start, long end) {
    String thread = Thread.currentThread().getName();
    thisFrame.add(new App.Timing(step.phase, step.name, thread, start - frameStart, end - start));
  }

  private static boolean flightRecorderExists() {
    try {
      FlightEvents.recording();
      return true;
    } catch (LinkageError absent) {
      return false;
    }
  }
}
