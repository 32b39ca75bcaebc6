package dev.weft.internal.app;

import dev.weft.App;
import dev.weft.State;
import dev.weft.Time;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.base.Failures;
import dev.weft.internal.describe.ScheduleView;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.world.Kernel;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What stands behind an {@link App}: the order of things within a frame. */
public final class Engine {
  public final Timeline timeline = new Timeline();
  public final Crew crew = new Crew();
  public final Probe probe = new Probe();
  public final Mailbox mailbox = new Mailbox();
  public final States states;
  public final Schedule schedule;
  public boolean headless;
  public volatile boolean exitRequested;

  final App app;
  final WorldPort port;
  final AppHost host = new AppHost(this);
  private final Time time;
  private @Nullable Debugger debugger;
  private boolean running;
  private boolean closed;

  /** Takes charge of a world. */
  public Engine(App app, World world, Function<Timeline, Time> timeOf) {
    this.app = app;
    port = new WorldPort(world);
    time = timeOf.apply(timeline);
    states = new States(timeline, this::runGroup, new ScopedEntities(port)::despawn);
    schedule = new Schedule(this);
    port.attach(host);
  }

  /** Returns the engine of an app that is not closed. */
  public static Engine of(App app) {
    if (Kernel.of(app.world()).host instanceof AppHost host && host.engine.app.equals(app)) {
      return host.engine;
    }
    throw Misuse.closed("use it");
  }

  /** Returns the controls for an inspector. Frames pay for them only once they are asked for. */
  public Debugger debugger() {
    if (debugger == null) {
      debugger = new Debugger(this);
    }
    return debugger;
  }

  public Time time() {
    return time;
  }

  public boolean isClosed() {
    return closed;
  }

  /** Returns this, if the caller may change the app: between frames or in an exclusive system. */
  public Engine control(String action) {
    if (closed) {
      throw Misuse.closed(action);
    }
    port.requireUnguarded(action);
    return this;
  }

  /** Returns this, if no frame is running. */
  public Engine idle(String action) {
    if (running) {
      throw Misuse.running(action);
    }
    control(action).port.requireQuiet(action);
    return this;
  }

  /** Returns a state whose requests are refused from systems that did not declare it. */
  public <S extends Enum<S>> State<S> state(Class<S> type) {
    return states.get(type, () -> control("request a state"));
  }

  public ScheduleView view() {
    control("describe it");
    return Viewer.of(running ? schedule.program() : schedule.compile(), crew.threads(), port);
  }

  /** Brings the schedule up to date, and runs whatever is still to run once. */
  public void start() {
    Program program = schedule.compile();
    schedule.started = true;
    if (schedule.startupDue || states.unsettled()) {
      running = true;
      try {
        port.takeOver();
        if (schedule.startupDue) {
          run(program.startup);
        }
        states.settle();
      } finally {
        schedule.reviewStartup();
        leave();
      }
    }
  }

  /** As {@link #start}, and applies the queued commands even if nothing was still to run. */
  public void startAndApply() {
    start();
    running = true;
    try {
      port.applyOutsideCommands();
    } finally {
      leave();
    }
  }

  public void frame(double seconds) {
    Timeline.requireTime("The frame time", seconds);
    try {
      if (begin()) {
        runFrame(timeline.beginFrame(seconds), false);
      }
    } catch (Throwable failure) {
      throwUnlessCaught(failure);
    }
  }

  public void step(int frames) {
    Timeline.requireTime("The number of steps", frames);
    for (int i = 0; i < frames; i++) {
      try {
        if (begin()) {
          timeline.beginSingleStepFrame();
          runFrame(1, true);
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
    start();
    return true;
  }

  private void runFrame(int steps, boolean evenIfPaused) {
    Program program = schedule.program();
    try {
      openFrame();
      run(program.input);
      skipIf(!evenIfPaused && (timeline.paused || timeline.scale == 0), program.fixed);
      for (int i = 0; i < steps && (!timeline.paused || evenIfPaused); i++) {
        openStep();
        try {
          run(program.fixed);
        } finally {
          timeline.endStep();
        }
      }
      run(program.update);
      if (!skipIf(headless, program.draw)) {
        run(program.draw);
      }
    } finally {
      closeFrame();
    }
  }

  void openFrame() {
    running = true;
    probe.begin(timeline.frame);
    port.applyOutsideCommands();
    mailbox.drain(port.world);
    port.takeOver();
    port.fireDeadlines();
    states.apply(false);
  }

  void openStep() {
    states.apply(true);
    port.fireSimulatedDeadlines(timeline.elapsed());
    timeline.beginStep();
  }

  void closeFrame() {
    port.endFrame();
    probe.end();
    leave();
  }

  public void runOnDemand(PhaseKey key) {
    if (key.kind() != PhaseKey.Kind.ON_DEMAND) {
      throw new WeftException(
          "not-on-demand",
          "The app runs " + key.name() + " by itself, so you cannot run it.",
          "Make a phase with Phase.onDemand(name) and add the systems to that.");
    }
    port.requireQuiet("run a phase");
    if (running) {
      runGroup(key);
      return;
    }
    try {
      runBetweenFrames(key);
    } catch (Throwable failure) {
      throwUnlessCaught(failure);
    }
  }

  private void runBetweenFrames(PhaseKey key) {
    start();
    running = true;
    boolean watched = probe.beginOutsideFrame();
    try {
      port.takeOver();
      runGroup(key);
    } finally {
      if (watched) {
        probe.end();
      }
      leave();
    }
  }

  private void runGroup(PhaseKey key) {
    PhaseRunner[] group = schedule.program().group(key);
    for (PhaseRunner runner : group) {
      if (runner.running) {
        throw new WeftException(
            "phase-running",
            key.name() + " was run from inside itself.",
            "Run it again after it has returned, for example in a loop in the caller.");
      }
    }
    run(group);
  }

  static void run(PhaseRunner[] runners) {
    for (PhaseRunner runner : runners) {
      runner.run();
    }
  }

  static boolean skipIf(boolean skip, PhaseRunner[] runners) {
    for (int i = 0; skip && i < runners.length; i++) {
      runners[i].skip();
    }
    return skip;
  }

  void running(boolean running) {
    this.running = running;
  }

  boolean isRunning() {
    return running;
  }

  boolean midFrame() {
    return debugger != null && debugger.midFrame();
  }

  void leave() {
    running = false;
    host.frameEnded();
  }

  public void close() {
    closed = true;
    mailbox.close();
    crew.close();
    schedule.close();
    port.detach();
  }
}
