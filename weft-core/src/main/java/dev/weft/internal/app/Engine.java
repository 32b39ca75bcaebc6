package dev.weft.internal.app;

import dev.weft.App;
import dev.weft.Time;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.binding.AppServices;
import dev.weft.internal.binding.States;
import dev.weft.internal.binding.ThreadBudget;
import dev.weft.internal.binding.Timeline;
import dev.weft.internal.binding.WorldPort;
import dev.weft.internal.debug.Debugger;
import dev.weft.internal.debug.PhaseViews;
import dev.weft.internal.frame.FrameRunner;
import dev.weft.internal.frame.Schedule;
import dev.weft.internal.frame.ScopedEntities;
import dev.weft.internal.frame.SystemMonitor;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.ScheduleView;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes the parts of one {@link App}, and stands for the app in its world's snapshots and saves.
 */
public final class Engine implements AttachedApp {
  public final Timeline timeline;
  public final ThreadBudget threadBudget = new ThreadBudget();
  public final SystemMonitor monitor = new SystemMonitor();
  public final States states;
  public final Schedule schedule;
  public final FrameRunner frames;
  public final Plugins plugins;

  private final App app;
  public final WorldPort port;
  private @Nullable Debugger debugger;

  /** Takes charge of a world. */
  public Engine(App app, World world, Timeline timeline, Function<Timeline.Span, Time> times) {
    this.app = app;
    this.timeline = timeline;
    port = new WorldPort(world);

    states = new States(timeline, this::runGroup, new ScopedEntities(port, world)::despawn);
    schedule =
        new Schedule(new AppServices(app, port, timeline, times, states, threadBudget), monitor);
    frames = new FrameRunner(port, timeline, states, schedule, monitor);
    plugins = new Plugins(schedule, port);
    port.attach(this);
  }

  @Override
  public boolean isOf(App other) {
    return app.equals(other);
  }

  @Override
  public void requireIdle(String action) {
    frames.requireIdle(action);
  }

  @Override
  public Debugger controls() {
    if (debugger == null) {
      debugger = new Debugger(frames, schedule, timeline, monitor);
    }
    return debugger;
  }

  /** Returns this, if the caller may change the app: between frames or in an exclusive system. */
  public Engine control(String action) {
    frames.requireControl(action);
    return this;
  }

  /** Returns this, if no frame is running. */
  public Engine idle(String action) {
    frames.requireIdle(action);
    return this;
  }

  @Override
  public ScheduleView view() {
    control("describe it");
    return PhaseViews.of(
        frames.prepare(), threadBudget.threads(), port.types, schedule.bindings.warnings());
  }

  public void frame(double seconds) {
    Timeline.requireTime("The frame time", seconds);
    try {
      if (begin()) {
        frames.runFrame(timeline.beginFrame(seconds), false);
      }
    } catch (Throwable failure) {
      throwUnlessCaught(failure);
    }
  }

  public void step(int count) {
    Timeline.requireTime("The number of steps", count);
    for (int i = 0; i < count; i++) {
      try {
        if (begin()) {
          timeline.beginSingleStepFrame();
          frames.runFrame(1, true);
        }
      } catch (Throwable failure) {
        throwUnlessCaught(failure);
      }
    }
  }

  /** Lets an inspector keep a failure from the host, whose loop it would end. */
  private void throwUnlessCaught(Throwable failure) {
    if (debugger == null || !debugger.catches(failure)) {
      throw Failures.rethrow(failure);
    }
  }

  private boolean begin() {
    if (debugger != null && !debugger.beforeFrame()) {
      return false;
    }
    frames.start();
    return true;
  }

  public void runOnDemand(PhaseKey key) {
    if (key.kind() != PhaseKey.Kind.ON_DEMAND) {
      throw new WeftException(
          "not-on-demand",
          "The app runs " + key.name() + " by itself, so you cannot run it.",
          "Make a phase with Phase.onDemand(name) and add the systems to that.");
    }
    port.requireQuiet("run a phase");
    if (frames.isRunning()) {
      runGroup(key);
      return;
    }
    try {
      frames.runBetweenFrames(key);
    } catch (Throwable failure) {
      throwUnlessCaught(failure);
    }
  }

  private void runGroup(PhaseKey key) {
    frames.runGroup(key);
  }

  @Override
  public void prepare() {
    frames.prepare();
  }

  @Override
  public Memory capture() {
    return timeline.capture(states.capture(), schedule.bindings.capture());
  }

  @Override
  public void restore(Memory memory) {
    prepare();
    timeline.restore(memory);
    port.markFrameBoundary();
    states.restore(memory.states());
    schedule.bindings.restore(memory.systems());
    schedule.reviewStartup();
  }

  @Override
  public Memory captureTime() {
    return timeline.capture(List.of(), List.of());
  }

  @Override
  public void restoreTime(Memory memory) {
    timeline.restore(memory);
  }

  @Override
  public void replay(Runnable again) {
    boolean headless = frames.isHeadless();
    frames.headless(true);
    port.events.replaying(true);
    try {
      again.run();
    } finally {
      frames.headless(headless);
      port.events.replaying(false);
    }
  }

  @Override
  public boolean draws(String system) {
    return schedule.bindings.draws(system);
  }

  @Override
  public boolean inFrame() {
    return frames.inFrame();
  }

  @Override
  public void atFrameEnd(Runnable action) {
    frames.atFrameEnd(action);
  }

  public void close() {
    frames.close();

    threadBudget.close();
    schedule.bindings.close();
    port.detach();
  }
}
