package dev.weft.internal.app;

import dev.weft.internal.base.Failures;
import dev.weft.internal.world.Host;
import java.util.ArrayDeque;
import java.util.Deque;

/** An app as its world's snapshots and saves see it. */
final class AppHost implements Host {
  final Engine engine;
  private final Deque<Runnable> deferred = new ArrayDeque<>();

  AppHost(Engine engine) {
    this.engine = engine;
  }

  @Override
  public void prepare() {
    if (!engine.isRunning()) {
      engine.schedule.compile();
    }
  }

  @Override
  public Memory capture() {
    Timeline time = engine.timeline;
    return new Memory(
        time.tick,
        time.frame,
        time.leftover,
        time.paused,
        time.scale,
        engine.states.capture(),
        engine.schedule.bindings.capture());
  }

  @Override
  public void restore(Memory memory) {
    prepare();
    Timeline time = engine.timeline;
    time.tick = memory.tick();
    time.frame = memory.frame();
    time.leftover = memory.leftover();
    time.paused = memory.paused();
    time.scale = memory.timeScale();
    engine.port.markFrameBoundary();
    engine.states.restore(memory.states());
    engine.schedule.bindings.restore(memory.systems());
    engine.schedule.reviewStartup();
  }

  @Override
  public boolean draws(String system) {
    return engine.schedule.bindings.draws(system);
  }

  @Override
  public boolean inFrame() {
    return engine.isRunning() || engine.midFrame();
  }

  @Override
  public void atFrameEnd(Runnable action) {
    if (inFrame()) {
      deferred.add(action);
    } else {
      action.run();
    }
  }

  /** Runs what was put off, even if some of it throws. */
  void frameEnded() {
    if (deferred.isEmpty() || inFrame()) {
      return;
    }
    Failures failures = new Failures();
    while (!deferred.isEmpty()) {
      try {
        deferred.remove().run();
      } catch (Throwable t) {
        failures.add(t);
      }
    }
    failures.throwIfAny();
  }
}
