package dev.weft.internal.debug;

import dev.weft.WeftException;
import dev.weft.internal.binding.Binding;
import dev.weft.internal.binding.Timeline;
import dev.weft.internal.frame.CompiledSchedule;
import dev.weft.internal.frame.FrameRunner;
import dev.weft.internal.frame.PhaseRunner;
import dev.weft.internal.frame.Schedule;
import dev.weft.internal.frame.Step;
import dev.weft.internal.frame.SystemMonitor;
import dev.weft.internal.spi.AppControl;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What an inspector does to an app: holds it, steps it, and switches systems off. Use it on the
 * calling thread, between frames or from its hook.
 *
 * <p>A frame that is being stepped is kept as a list of what is left to do, so the host's loop goes
 * on running between one system and the next.
 */
public final class Debugger implements AppControl {
  /** Part of a frame; {@code step} is set where it is a system's turn. */
  private record Action(@Nullable PhaseRunner runner, @Nullable Step step, Runnable body) {}

  private final FrameRunner frames;
  private final Schedule schedule;
  private final Timeline timeline;
  private final SystemMonitor monitor;
  private final Deque<Action> agenda = new ArrayDeque<>();
  private Runnable hook = () -> {};
  private Predicate<Throwable> catcher = failure -> false;
  private Outcome lastOutcome = Outcome.RAN;
  private boolean held;

  public Debugger(FrameRunner frames, Schedule schedule, Timeline timeline, SystemMonitor monitor) {

    this.monitor = monitor;
    this.frames = frames;
    this.schedule = schedule;
    this.timeline = timeline;
  }

  @Override
  public void watchFrames(@Nullable FrameListener listener) {
    monitor.frameListener = listener;
  }

  @Override
  public void watchTicks(@Nullable TickListener listener) {
    monitor.watchTicks(listener);
  }

  @Override
  public void attach(Runnable hook, Predicate<Throwable> catcher) {
    this.hook = hook;
    this.catcher = catcher;
  }

  public boolean catches(Throwable failure) {
    return catcher.test(failure);
  }

  @Override
  public void hold(boolean hold) {
    held = hold;
  }

  @Override
  public boolean held() {
    return held;
  }

  @Override
  public boolean midFrame() {
    return !agenda.isEmpty();
  }

  @Override
  public void stepFrame() {
    do {
      stepSystem();
    } while (midFrame());
  }

  @Override
  public Outcome stepSystem() {
    advance(true);
    return lastOutcome;
  }

  @Override
  public void stepIn() {
    advance(false);
  }

  private void advance(boolean oneSystem) {
    frames.requireIdle("step it");
    if (agenda.isEmpty()) {
      frames.start();
      plan(schedule.compiled());
    }
    boolean ran = false;
    frames.resume();
    Action action = null;
    try {
      while (!agenda.isEmpty() && ((oneSystem && !ran) || agenda.getFirst().step == null)) {
        action = agenda.remove();
        action.body.run();
        ran |= action.step != null;
      }
    } catch (Throwable t) {
      abandon(action == null ? null : action.runner, t);
      throw t;
    } finally {
      if (agenda.isEmpty()) {
        frames.closeFrame();
      } else {
        frames.suspend();
      }
    }
  }

  @Override
  public List<String> nextSystem() {
    Step step = agenda.isEmpty() ? null : agenda.getFirst().step;
    return step == null ? List.of() : List.of(step.phase, step.name);
  }

  @Override
  public Object scheduleIdentity() {
    return schedule.compiled();
  }

  @Override
  public void enable(String phase, String system, boolean enabled) {
    for (PhaseRunner runner : frames.prepare().all) {
      for (Step step : runner.steps) {
        if (step.binding != null && step.phase.equals(phase) && step.name.equals(system)) {
          step.enable(enabled);
          return;
        }
      }
    }
    throw new WeftException(
        "unknown-system",
        "There is no system " + system + " in " + phase + ".",
        "Use the names that describe() gives.");
  }

  /** Returns whether the frame that the host asked for should run. */
  public boolean beforeFrame() {
    hook.run();
    if (held) {
      redraw();
    } else if (midFrame()) {
      stepFrame();
    }
    return !held;
  }

  private void redraw() {
    PhaseRunner at = agenda.isEmpty() ? null : agenda.getFirst().runner;
    if (!frames.isHeadless() && (at == null || !at.key.kind().draws())) {
      frames.redraw();
    }
  }

  private void plan(CompiledSchedule compiled) {
    add(timeline::beginSingleStepFrame);
    add(frames::openFrame);
    add(compiled.input);
    add(frames::openStep);
    add(compiled.fixed);
    add(timeline::endStep);
    add(compiled.update);
    if (frames.isHeadless()) {
      add(() -> FrameRunner.skip(compiled.draw));
    } else {
      add(compiled.draw);
    }
  }

  private void add(Runnable body) {
    agenda.add(new Action(null, null, body));
  }

  private void add(PhaseRunner[] runners) {
    for (PhaseRunner runner : runners) {
      for (int i = 0; i < runner.steps.length; i++) {
        int index = i;
        Step step = runner.steps[i].binding == null ? null : runner.steps[i];
        agenda.add(new Action(runner, step, () -> takeTurn(runner, index)));
      }
      agenda.add(new Action(runner, null, runner::flush));
    }
  }

  private void takeTurn(PhaseRunner runner, int index) {
    Binding system = runner.steps[index].binding;
    // A system that runs takes a new tick as that of its last run.
    long lastRun = system == null ? 0 : system.scope.since();
    runner.runSteps(index, index + 1);
    if (system != null) {
      Outcome skipped = system.isEnabled() ? Outcome.CONDITION_FAILED : Outcome.SWITCHED_OFF;
      lastOutcome = system.scope.since() != lastRun ? Outcome.RAN : skipped;
    }
  }

  private void abandon(@Nullable PhaseRunner runner, Throwable failure) {
    agenda.clear();
    if (runner != null) {
      runner.flushAfter(failure);
    }
    if (timeline.inStep()) {
      timeline.endStep();
    }
  }
}
