package dev.weft.app;

import static dev.weft.app.Fixtures.logs;
import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Condition;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ConditionTest {
  private final App app = new App();
  private final List<String> log = new ArrayList<>();
  private final AtomicBoolean on = new AtomicBoolean();
  private final Condition switchedOn = Condition.of("on", p -> on::get);

  private Condition noted(String label, boolean result) {
    return Condition.of(
        label,
        p ->
            () -> {
              log.add(label);
              return result;
            });
  }

  @Test
  void aChainsConditionIsEvaluatedOncePerRun() {
    on.set(true);
    SystemDef chain = Systems.chain(plain("off", () -> on.set(false)), logs("b", log));
    app.add(Phase.UPDATE, chain.runIf(noted("?", true)).runIf(switchedOn)).step(2);
    assertThat(log).containsExactly("?", "b", "?");
  }

  @Test
  void gatesNestAndAnInnerOneIsNotEvaluatedBehindAClosedOne() {
    SystemDef inner = Systems.set("inner", logs("a", log).runIf(noted("own", true)));
    app.add(Phase.UPDATE, Systems.chain(inner.runIf(noted("set", true))).runIf(switchedOn)).step(1);
    assertThat(log).isEmpty();
    on.set(true);
    app.step(1);
    assertThat(log).containsExactly("set", "own", "a");
  }

  @Test
  void aSetsConditionGatesMembersThatJoinItElsewhere() {
    SystemDef closed = Systems.chain(logs("a", log).inSet("s")).runIf(switchedOn);
    app.add(
        Phase.UPDATE, closed, logs("b", log).inSet("s"), Systems.set("s").runIf(noted("?", true)));
    app.step(1);
    assertThat(log).containsExactly("?", "b");
  }

  @Test
  void conditionsCombineLazilyAndCarryLabels() {
    Condition either = noted("x", false).and(noted("y", true)).or(Condition.not(noted("z", false)));
    app.add(Phase.UPDATE, logs("a", log).runIf(either.labelled("ready"))).step(1);
    assertThat(log).containsExactly("x", "z", "a");
    assertThat(either.toString()).isEqualTo("((x and y) or not z)");
    assertThat(app.describe()).contains("ready");
  }

  @Test
  void aChangeConditionBehindAFalseOneSeesTheChangeOnceWhenItIsReached() {
    app.add(
        Phase.UPDATE, logs("a", log).runIf(switchedOn.and(Condition.resourceChanged(Score.class))));
    app.world().insertResource(new Score(1));
    app.step(10);
    on.set(true);
    app.step(10);
    assertThat(log).hasSize(1);
    app.world().insertResource(new Score(2));
    app.step(10);
    assertThat(log).hasSize(2);
  }

  @Test
  void anEventConditionBehindAFalseOneLetsEventsPass() {
    app.add(Phase.UPDATE, logs("a", log).runIf(switchedOn).runIf(Condition.onEvent(Hit.class)));
    app.world().send(new Hit(1));
    app.step(3);
    on.set(true);
    app.step(1);
    assertThat(log).isEmpty();
    app.world().send(new Hit(2));
    app.step(3);
    assertThat(log).hasSize(1);
  }

  @Test
  void resourceConditionsAreFalseWhileTheResourceIsAbsent() {
    app.add(
        Phase.UPDATE,
        logs("exists", log).runIf(Condition.resourceExists(Score.class)),
        logs("high", log).runIf(Condition.resource(Score.class, score -> score.points() > 5)));
    app.step(1);
    app.world().insertResource(new Score(1));
    app.step(1);
    app.world().insertResource(new Score(9));
    app.step(1);
    assertThat(log).containsExactly("exists", "exists", "high");
  }

  @Test
  void aConditionMayNotWrite() {
    List<Consumer<Params>> writes =
        List.of(
            Params::commands, Params::world, p -> p.resMut(Score.class), p -> p.writer(Hit.class));
    for (Consumer<Params> write : writes) {
      Condition bad =
          Condition.of(
              "bad",
              p -> {
                write.accept(p);
                return () -> true;
              });
      refused("condition-writes", new App().add(Phase.UPDATE, logs("a", log).runIf(bad))::start);
    }
  }

  @Test
  void aConditionThatThrowsIsNamed() {
    app.add(
        Phase.UPDATE, logs("a", log).runIf(Condition.of("odd", p -> () -> log.get(3).isEmpty())));
    assertThat(refused("system-threw", () -> app.step(1))).hasMessageContaining("odd of a");
  }

  @Test
  void aClosedSetDoesNotCloseAnotherThatItOnlyOverlaps() {
    app.add(
        Phase.UPDATE,
        logs("both", log).inSet("closed").inSet("open"),
        logs("one", log).inSet("open"),
        Systems.set("closed").runIf(Condition.of("never", p -> () -> false)),
        Systems.set("open").runIf(Condition.of("always", p -> () -> true)));
    app.step(1);
    assertThat(log).containsExactly("one");
  }
}
