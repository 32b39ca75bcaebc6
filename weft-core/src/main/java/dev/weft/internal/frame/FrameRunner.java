package dev.weft.internal.frame;

import dev.weft.WeftException;
import dev.weft.internal.binding.States;
import dev.weft.internal.binding.Timeline;
import dev.weft.internal.binding.WorldPort;
import dev.weft.internal.change.CommandQueue;
import dev.weft.internal.schedule.PhaseKey;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.storage.Refusals;
import java.util.ArrayDeque;
import java.util.Deque;

/** The order of things within a frame, and what may be done to an app while one runs. */
public final class FrameRunner {
  private static final CommandQueue[] NO_QUEUES = {};

  public final Mailbox mailbox = new Mailbox();
  private final WorldPort port;
  private final Timeline timeline;
  private final States states;
  private final Schedule schedule;
  private final SystemMonitor monitor;
  private final Deque<Runnable> deferred = new ArrayDeque<>();
  private boolean headless;
  private boolean running;
  private boolean suspended;
  private boolean closed;

  public FrameRunner(
      WorldPort port, Timeline timeline, States states, Schedule schedule, SystemMonitor monitor) {
    this.port = port;
    this.timeline = timeline;
    this.states = states;
    this.schedule = schedule;
    this.monitor = monitor;
  }

  public boolean isHeadless() {
    return headless;
  }

  public void headless(boolean on) {
    headless = on;
  }

  public boolean isRunning() {
    return running;
  }

  public boolean isClosed() {
    return closed;
  }

  public void close() {
    closed = true;
    mailbox.close();
  }

  /** Refuses an action unless it comes between frames or from an exclusive system. */
  public void requireControl(String action) {
    if (closed) {
      throw Refusals.appClosed(action);
    }
    port.requireUnguarded(action);
  }

  /** Refuses an action while a frame is running. */
  public void requireIdle(String action) {
    if (running) {
      throw new WeftException(
          "app-running",
          "The app is in the middle of a frame, so you cannot " + action + ".",
          "Do it between frames, on the thread that runs them.");
    }
    requireControl(action);
    port.requireQuiet(action);
  }

  /** Binds the systems that have been added, unless a frame is running. */
  public CompiledSchedule prepare() {
    return running ? schedule.compiled() : schedule.compile();
  }

  /** Brings the schedule up to date, and runs whatever is still to run once. */
  public void start() {
    CompiledSchedule compiled = schedule.compile();
    schedule.started = true;
    if (schedule.startupDue || states.unsettled()) {
      running = true;
      try {
        port.takeOver();
        if (schedule.startupDue) {
          run(compiled.startup);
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
    runBetweenFrames(port::applyOutsideCommands);
  }

  /** Runs a frame that the timeline has begun. */
  public void runFrame(int steps, boolean evenIfPaused) {
    CompiledSchedule compiled = schedule.compiled();
    try {
      openFrame();
      run(compiled.input);
      if (!evenIfPaused && (timeline.paused() || timeline.scale() == 0)) {
        skip(compiled.fixed);
      }
      for (int i = 0; i < steps && (!timeline.paused() || evenIfPaused); i++) {
        openStep();
        try {
          run(compiled.fixed);
        } finally {
          timeline.endStep();
        }
      }
      run(compiled.update);
      if (headless) {
        skip(compiled.draw);
      } else {
        run(compiled.draw);
      }
    } finally {
      closeFrame();
    }
  }

  public void openFrame() {
    running = true;
    monitor.begin(timeline.frame());
    if (monitor.active && port.anyQueued(NO_QUEUES)) {
      monitor.flush(
          PhaseKey.Kind.INPUT.name(), "commands from outside", port::applyOutsideCommands);
    } else {
      port.applyOutsideCommands();
    }
    mailbox.drain(port.world);
    port.takeOver();
    port.fireDeadlines();
    states.apply(false);
  }

  public void openStep() {
    states.apply(true);
    port.fireSimulatedDeadlines(timeline.elapsed());
    timeline.beginStep();
  }

  public void closeFrame() {
    port.endFrame();
    monitor.end();
    leave();
  }

  public void runBetweenFrames(PhaseKey key) {
    start();
    running = true;
    boolean watched = monitor.beginOutsideFrame();
    try {
      port.takeOver();
      runGroup(key);
    } finally {
      if (watched) {
        monitor.end();
      }
      leave();
    }
  }

  /** Runs a phase, and those placed beside it, in the middle of a frame. */
  public void runGroup(PhaseKey key) {
    PhaseRunner[] group = schedule.compiled().group(key);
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

  /** Runs the drawing phases once more, with no time passing. */
  public void redraw() {
    start();
    runBetweenFrames(() -> timeline.withZeroDt(() -> run(schedule.compiled().draw)));
  }

  private void runBetweenFrames(Runnable work) {
    running = true;
    try {
      work.run();
    } finally {
      leave();
    }
  }

  private static void run(PhaseRunner[] runners) {
    for (PhaseRunner runner : runners) {
      runner.run();
    }
  }

  /** Lets the turns of the phases' event readers pass. */
  public static void skip(PhaseRunner[] runners) {
    for (PhaseRunner runner : runners) {
      runner.skip();
    }
  }

  /** Returns to the host in the middle of a frame that is being stepped. */
  public void suspend() {
    running = false;
    suspended = true;
  }

  /** Starts, or goes on with, a frame that is being stepped. */
  public void resume() {
    running = true;
    suspended = false;
  }

  /** Returns whether a frame or a phase has begun and not ended. */
  public boolean inFrame() {
    return running || suspended;
  }

  /** Runs an action when the running frame or phase has ended, or at once if there is none. */
  public void atFrameEnd(Runnable action) {
    if (inFrame()) {
      deferred.add(action);
    } else {
      action.run();
    }
  }

  /** Runs what was put off until the frame's end, even if some of it throws. */
  private void leave() {
    running = false;
    if (port.guard.checked) {
      schedule.bindings.printNewWarnings();
    }
    if (deferred.isEmpty() || suspended) {
      return;
    }
    Failures failures = new Failures();
    while (!deferred.isEmpty()) {
      failures.attempt(deferred.remove());
    }
    failures.throwIfAny();
  }
}
