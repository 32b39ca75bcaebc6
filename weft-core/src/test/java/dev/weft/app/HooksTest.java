package dev.weft.app;

import static dev.weft.app.Fixtures.logs;
import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static dev.weft.app.Fixtures.writer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Local;
import dev.weft.Phase;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.World;
import dev.weft.internal.app.Engine;
import dev.weft.internal.debug.Debugger;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What snapshots and the inspector rely on. */
class HooksTest {
  enum Mode {
    ONE,
    TWO
  }

  private final App app = new App();
  private final World world = app.world();
  private final Engine engine = ((Engine) Kernel.of(app.world()).app());
  private final Debugger debugger = engine.controls();
  private final AttachedApp host = Kernel.of(world).app();
  private final List<String> log = new ArrayList<>();

  private App counting(App target) {
    return target
        .addState(Mode.ONE)
        .add(Phase.STARTUP, logs("start", log))
        .add(Phase.onEnter(Mode.ONE), logs("one", log))
        .add(Phase.onEnter(Mode.TWO), logs("two", log))
        .add(
            Phase.FIXED,
            Systems.of(
                "count",
                p -> {
                  Local<Integer> runs = p.local(() -> 0);
                  Time time = p.time();
                  return () -> {
                    runs.set(runs.get() + 1);
                    log.add(runs.get() + "@" + time.tick());
                  };
                }));
  }

  @Test
  void anAppGoesOnFromItsMemoryHereOrInANewApp() {
    counting(app).frame(2.5 / 60);
    app.state(Mode.class).request(Mode.TWO);
    AttachedApp.Memory memory = host.capture();
    app.step(3);
    for (App target : List.of(app, counting(new App()))) {
      AttachedApp other = Kernel.of(target.world()).app();
      other.restore(memory);
      assertThat(other.capture()).isEqualTo(memory);
      log.clear();
      target.frame(0.5 / 60);
      assertThat(log).containsExactly("two", "3@2");
    }
  }

  @Test
  void goingBackToBeforeTheStartRunsStartupAgain() {
    counting(app);
    AttachedApp.Memory memory = host.capture();
    app.step(1);
    host.restore(memory);
    app.step(1);
    assertThat(log).containsExactly("start", "one", "1@0", "start", "one", "1@0");
  }

  @Test
  void anActionAskedForByASystemRunsAtTheFramesEnd() {
    app.add(Phase.FIXED, Systems.exclusive("load", w -> host.atFrameEnd(() -> log.add("end"))));
    app.add(Phase.RENDER, logs("draw", log)).step(1);
    assertThat(log).containsExactly("draw", "end");
  }

  @Test
  void aHeldAppRunsHooksAndDrawsButDoesNotAdvance() {
    app.add(Phase.UPDATE, logs("update", log)).add(Phase.RENDER, logs("draw", log));
    debugger.attach(() -> log.add("hook"), failure -> false);
    debugger.hold(true);
    app.frame(1);
    assertThat(app.time().frame()).isZero();
    debugger.stepFrame();
    assertThat(log).containsExactly("hook", "draw", "update", "draw");
    assertThat(app.time().tick()).isEqualTo(1);
  }

  @Test
  void aFrameCanBeSteppedOneSystemAtATimeAndResumed() {
    app.add(Phase.FIXED, logs("a", log), logs("b", log)).add(Phase.UPDATE, logs("c", log));
    debugger.hold(true);
    assertThat(debugger.stepSystem()).isEqualTo(Debugger.Outcome.RAN);
    assertThat(debugger.nextSystem()).containsExactly("FIXED", "b");
    app.frame(1);
    assertThat(log).containsExactly("a");
    debugger.hold(false);
    app.step(1);
    assertThat(log).containsExactly("a", "b", "c", "a", "b", "c");
    assertThat(app.time().tick()).isEqualTo(2);
  }

  @Test
  void aThrowWhileSteppingEndsTheFrame() {
    app.add(Phase.FIXED, plain("bad", () -> Integer.parseInt("x")), logs("b", log));
    refused("system-threw", debugger::stepSystem);
    assertThat(host.inFrame()).isFalse();
    debugger.enable("FIXED", "bad", false);
    app.step(1);
    assertThat(log).containsExactly("b");
    assertThat(app.describe()).contains("bad [off]");
    refused("unknown-system", () -> debugger.enable("UPDATE", "bad", true));
  }

  @Test
  void aChangeTickLeadsToTheSystemThatHeldIt() {
    Map<Long, String> holders = new HashMap<>();
    debugger.watchTicks(holders::put);
    app.add(Phase.UPDATE, writer("heal")).start();
    long tick = world.changeTick();
    app.step(1);
    assertThat(holders.get(tick)).isNull();
    assertThat(holders.get(tick + 1)).isEqualTo("heal");
    assertThat(holders.get(tick + 2)).isEqualTo("commands of UPDATE");
    assertThat(holders.get(tick + 3)).isNull();
  }

  @Test
  void anAppHeldWithinAFrameDrawsAgainUnlessItIsAlreadyDrawing() {
    app.add(Phase.UPDATE, logs("update", log)).add(Phase.EXTRACT, logs("extract", log));
    app.add(Phase.RENDER, logs("draw", log));
    debugger.hold(true);
    debugger.stepIn();
    app.frame(1);
    assertThat(log).containsExactly("extract", "draw");
    log.clear();
    for (int i = 0; i < 2; i++) {
      debugger.stepSystem();
      app.frame(1);
    }
    assertThat(log).containsExactly("update", "extract");
  }
}
