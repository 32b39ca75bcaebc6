package dev.weft.internal.frame;

import dev.weft.App;
import dev.weft.internal.spi.AppControl;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches systems run: timings, Flight Recorder events, and who held each change tick. */
public final class SystemMonitor {

  /** While there is one, frames are timed whatever the user has asked for. */
  public AppControl.@Nullable FrameListener frameListener;

  public String appName = "";

  /** Whether anything is watching this frame. If not, systems run without passing through here. */
  boolean active;

  private final boolean flightRecorderExists = flightRecorderExists();
  private final List<App.Timing> thisFrame = new ArrayList<>();
  private List<App.Timing> lastFrame = List.of();
  private AppControl.@Nullable TickListener tickListener;
  private boolean wantTimings;
  private boolean timing;
  private boolean flightRecording;
  private long frameStart;
  private @Nullable Object frameEvent;

  public void recordTimings(boolean record) {
    wantTimings = record;
    if (!record) {
      lastFrame = List.of();
    }
  }

  public List<App.Timing> lastFrame() {
    return wantTimings ? lastFrame : List.of();
  }

  public void watchTicks(AppControl.@Nullable TickListener listener) {
    tickListener = listener;
    active |= listener != null;
  }

  void begin(long frame) {
    flightRecording = flightRecorderExists && FlightEvents.recording();
    timing = wantTimings || frameListener != null;
    active = flightRecording || timing || tickListener != null;
    if (active) {
      frameStart = timing ? System.nanoTime() : 0;
      frameEvent = flightRecording ? FlightEvents.beginFrame(appName, frame) : null;
    }
  }

  /**
   * Times, for an inspector, a phase that the host runs between frames; returns whether to end it.
   */
  boolean beginOutsideFrame() {
    if (frameListener == null || wantTimings || timing || flightRecording) {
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
    if (timing && (wantTimings || frameListener != null)) {
      long nanos = System.nanoTime() - frameStart;
      thisFrame.sort(Comparator.comparingLong(App.Timing::startNanos));
      lastFrame = List.copyOf(thisFrame);
      if (frameListener != null) {
        frameListener.timed(lastFrame, nanos);
      }
    }
    thisFrame.clear();
    timing = false;
    flightRecording = false;
    active = tickListener != null;
  }

  /** Runs a step. Several threads may do so at once. */
  void run(Step step, long tick) {
    Object event =
        flightRecording ? FlightEvents.beginSystem(appName, step.phase, step.name) : null;
    long start = timing ? System.nanoTime() : 0;
    boolean ran = true;
    try {
      ran = step.run(tick);
    } finally {
      if (ran) {

        held(tick, step.name);
        finish(event, step.phase, step.name, start);
      }
    }
  }

  /** Applies a phase's commands, which are timed as a system is. */
  void flush(String phase, String name, Runnable flush) {
    Object event = flightRecording ? FlightEvents.beginSystem(appName, phase, name) : null;
    long start = timing ? System.nanoTime() : 0;
    try {
      flush.run();
    } finally {
      finish(event, phase, name, start);
    }
  }

  private void finish(@Nullable Object event, String phase, String name, long start) {
    if (event != null) {
      FlightEvents.end(event);
    }
    if (timing) {
      time(phase, name, start, System.nanoTime());
    }
  }

  void held(long tick, String holder) {
    if (tickListener != null) {
      tickListener.held(tick, holder);
    }
  }

  private synchronized void time(String phase, String name, long start, long end) {
    String thread = Thread.currentThread().getName();
    thisFrame.add(new App.Timing(phase, name, thread, start - frameStart, end - start));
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
