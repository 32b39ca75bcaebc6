package dev.weft.app;

import static dev.weft.app.Fixtures.logs;
import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weft.App;
import dev.weft.Condition;
import dev.weft.Phase;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTest {
  private final App app = new App();
  private final Time time = app.time();
  private final List<String> log = new ArrayList<>();

  @Test
  void theHashCoversTheAppUntilItIsClosed() {
    app.step(3);
    assertThat(app.world().stateHash()).isNotEqualTo(new World().stateHash());
    app.close();
    assertThat(app.world().stateHash()).isEqualTo(new World().stateHash());
  }

  @Test
  void phasesRunInOrderAndAHeadlessAppSkipsTheLastTwo() {
    for (Phase phase :
        List.of(
            Phase.RENDER,
            Phase.EXTRACT,
            Phase.LATE,
            Phase.UPDATE,
            Phase.FIXED,
            Phase.INPUT,
            Phase.STARTUP)) {
      app.add(phase, logs(phase.name(), log));
    }
    app.frame(2.0 / 60);
    app.headless(true).frame(0);
    assertThat(String.join(" ", log))
        .isEqualTo("STARTUP INPUT FIXED FIXED UPDATE LATE EXTRACT RENDER INPUT UPDATE LATE");
  }

  @Test
  void aUserPhaseRunsBesideItsAnchorAsOftenAsTheAnchorWould() {
    Phase physics = Phase.after(Phase.FIXED, "physics");
    app.add(Phase.after(physics, "contacts"), logs("c", log)).add(physics, logs("p", log));
    app.add(Phase.before(Phase.UPDATE, "net"), logs("n", log)).add(Phase.UPDATE, logs("u", log));
    app.frame(2.0 / 60);
    assertThat(log).containsExactly("p", "c", "p", "c", "n", "u");
    app.add(Phase.onDemand("physics"), logs("x", log));
    refused("duplicate-phase", app::start);
  }

  @Test
  void anOnDemandPhaseRunsOnlyWhenAskedFromOutsideOrFromASystem() {
    Phase turn = Phase.onDemand("turn");
    app.add(Phase.STARTUP, logs("start", log)).add(turn, logs("turn", log));
    app.runPhase(turn);
    app.step(1);
    app.add(Phase.INPUT, Systems.exclusive("key", world -> app.runPhase(turn))).step(1);
    assertThat(log).containsExactly("start", "turn", "turn");
    refused("not-on-demand", () -> app.runPhase(Phase.UPDATE));
    app.add(turn, Systems.exclusive("again", world -> app.runPhase(turn)));
    assertThat(refused("system-threw", () -> app.runPhase(turn)))
        .hasMessageContaining("phase-running");
  }

  @Test
  void aFrameCannotBeRunFromInsideOne() {
    app.add(Phase.UPDATE, Systems.exclusive("nested", world -> app.step(1)));
    assertThat(refused("system-threw", () -> app.step(1))).hasMessageContaining("app-running");
  }

  @Test
  void dtIsTheStepInFixedAndTheFrameTimeElsewhere() {
    Runnable note =
        () -> log.add(time.frame() + " " + time.tick() + " " + time.dt() + " " + time.unscaledDt());
    app.stepsPerSecond(10).add(Phase.FIXED, plain("f", note)).add(Phase.UPDATE, plain("u", note));
    app.frame(0.25);
    assertThat(log).containsExactly("1 0 0.1 0.25", "1 1 0.1 0.25", "1 2 0.25 0.25");
    assertThat(time.elapsed()).isEqualTo(0.2);
    assertThat(time.alpha()).isEqualTo(0.5f);
    assertThat(time.step()).isEqualTo(0.1);
  }

  @Test
  void aTenSecondStallRunsFiveStepsAndKeepsOnlyTheFraction() {
    app.frame(0.5 / 60);
    app.frame(10);
    assertThat(time.tick()).isEqualTo(5);
    assertThat(time.dt()).isEqualTo(0.25f);
    assertThat(time.alpha()).isCloseTo(0.5f, within(1e-5f));
    app.frame(0);
    assertThat(time.tick()).isEqualTo(5);
  }

  @Test
  void stepsThatCostMoreThanTheySimulateDoNotSpiral() {
    double cost = 1.0 / 60;
    for (int i = 0; i < 100; i++) {
      long before = time.tick();
      app.frame(cost);
      assertThat(time.tick() - before).isBetween(1L, 5L);
      cost = (double) (time.tick() - before) * 3 / 60;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {25, 70})
  void aDayOfFramesDoesNotDrift(int framesPerSecond) {
    boolean alphaInRange = true;
    for (int i = 0; i < 86_400 * framesPerSecond; i++) {
      app.frame(1.0 / framesPerSecond);
      alphaInRange &= time.alpha() >= 0 && time.alpha() < 1;
    }
    assertThat(time.tick()).isEqualTo(86_400 * 60);
    assertThat(alphaInRange).isTrue();
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
  void aBadTimeIsRefusedAndChangesNothing(double bad) {
    refused("bad-time", () -> app.frame(bad));
    refused("bad-time", () -> app.timeScale(bad));
    refused("bad-time", () -> app.stepsPerSecond(bad));
    refused("bad-time", () -> app.maxFrameTime(bad));
    refused("bad-time", () -> app.run(bad));
    refused("bad-time", () -> time.stepsFor(bad));
    refused("bad-time", () -> app.step(-1));
    assertThat(time.frame()).isZero();
  }

  @Test
  void stepsForRoundsToTheNearestAndIsAtLeastOne() {
    assertThat(
            List.of(time.stepsFor(0), time.stepsFor(0.024), time.stepsFor(0.026), time.stepsFor(2)))
        .containsExactly(1, 1, 2, 120);
  }

  @Test
  void pauseAndScaleChangeHowManyStepsRunButNotStep() {
    app.paused(true).frame(0.05);
    assertThat(List.of(time.dt(), time.unscaledDt())).containsExactly(0f, 0.05f);
    assertThat(time.tick()).isZero();
    app.step(1);
    assertThat(time.tick()).isEqualTo(1);
    app.paused(false).timeScale(0.5).frame(4.0 / 60);
    assertThat(time.tick()).isEqualTo(3);
    assertThat(time.dt()).isEqualTo(2f / 60);
  }

  @Test
  void aPauseFromAStepStopsTheRemainingSteps() {
    app.add(
        Phase.FIXED,
        Systems.of(
            "pause",
            p -> {
              App own = p.app();
              return () -> own.paused(true);
            }));
    app.frame(0.25);
    assertThat(time.tick()).isEqualTo(1);
  }

  @Test
  @Timeout(20)
  void aPacedRunNeverOutrunsRealTimeAndEndsOnAnExitRequest() {
    app.add(
        Phase.UPDATE,
        plain("quit", app::exit).runIf(Condition.of("5", p -> () -> time.tick() >= 5)));
    long start = System.nanoTime();
    app.run();
    assertThat((double) (System.nanoTime() - start) / 1e9).isGreaterThan(time.elapsed() - 0.001);
    assertThat(time.tick()).isGreaterThanOrEqualTo(5);
    assertThat(app.exitRequested()).isFalse();
  }

  @Test
  @Timeout(20)
  void aPacedRunEndsOnAnInterrupt() {
    app.add(Phase.UPDATE, plain("stop", () -> Thread.currentThread().interrupt())).run(1000);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(time.frame()).isEqualTo(1);
  }
}
