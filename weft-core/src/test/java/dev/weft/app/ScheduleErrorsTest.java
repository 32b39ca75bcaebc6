package dev.weft.app;

import static dev.weft.app.Fixtures.logs;
import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static dev.weft.app.Fixtures.taking;
import static dev.weft.app.Fixtures.writer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Commands;
import dev.weft.Entity;
import dev.weft.Local;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.Res;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.app.Fixtures.Bag;
import dev.weft.app.Fixtures.Health;
import dev.weft.app.Fixtures.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What a schedule's errors say, and what they leave behind. */
class ScheduleErrorsTest {
  private final App app = new App();
  private final World world = app.world();
  private final List<String> log = new ArrayList<>();

  @Test
  void aSystemThatFailedToTakeItsParametersIsAskedAgain() {
    AtomicBoolean broken = new AtomicBoolean(true);
    Consumer<Params> take =
        p -> {
          if (broken.get()) {
            throw new IllegalStateException("not yet");
          }
        };
    app.add(Phase.UPDATE, taking("a", take, () -> log.add("a")));
    refused("bad-system", app::start);
    refused("bad-system", app::start);
    broken.set(false);
    app.step(1);
    assertThat(log).containsExactly("a");
  }

  @Test
  void aBadAdditionLeavesTheOtherSystemsTheirLocals() {
    SystemDef count =
        Systems.of(
            "count",
            p -> {
              Local<Integer> runs = p.local(() -> 0);
              return () -> {
                runs.set(runs.get() + 1);
                log.add("run " + runs.get());
              };
            });
    app.add(Phase.UPDATE, count).step(1);
    refused("duplicate-system", () -> app.add(Phase.UPDATE, count).step(1));
    app.step(1);
    assertThat(log).containsExactly("run 1", "run 2");
  }

  @Test
  void theScheduleCannotBeChangedOrDescribedWhileASystemTakesItsParameters() {
    List<Consumer<App>> misuses =
        List.of(other -> other.add(Phase.LATE, logs("b", log)), App::describe);
    for (Consumer<App> misuse : misuses) {
      App other = new App();
      other.add(Phase.UPDATE, taking("a", p -> misuse.accept(other), () -> {}));
      refused("app-running", other::describe);
    }
  }

  @Test
  void aNameUsedTwiceSaysWhetherASetIsInvolved() {
    SystemDef system = logs("a", log);
    SystemDef set = Systems.set("a", logs("b", log));
    assertThat(duplicate(system, system))
        .hasMessageContaining("a was added twice")
        .hasMessageNotContaining("errors");
    assertThat(duplicate(system, set)).hasMessageContaining("a names both a system and a set");
    assertThat(duplicate(set, system)).hasMessageContaining("a names both a system and a set");
  }

  private static WeftException duplicate(SystemDef first, SystemDef second) {
    return refused("duplicate-system", new App().add(Phase.UPDATE, first, second)::start);
  }

  @Test
  void aFloodOfOneErrorIsCutShortButHidesNoOtherKind() {
    for (int i = 0; i < 12; i++) {
      app.add(Phase.UPDATE, writer("w" + i));
    }
    app.add(Phase.LATE, logs("lost", log).after("nobody"));
    WeftException thrown = refused("write-conflict", app::start);
    assertThat(thrown).hasMessageContainingAll("67 errors. The others include:", "nobody");
    assertThat(thrown.getSuppressed()).hasSize(50);
  }

  @Test
  void aCommandThatFailsAfterASystemThrewIsReportedWithIt() {
    SystemDef careless =
        Systems.of(
            "careless",
            p -> {
              Commands commands = p.commands();
              return () -> commands.spawn(new Tag(), new Tag());
            });
    app.add(Phase.UPDATE, careless, plain("bad", () -> Integer.parseInt("x")));
    assertThat(refused("system-threw", () -> app.step(1)).getSuppressed())
        .singleElement()
        .satisfies(second -> assertThat(second).hasMessageContaining("[duplicate-component]"));
  }

  @Test
  void whatObserversQueuedBeforeASystemThrewIsStillApplied() {
    Entity entity = world.spawn(new Health(1));
    world.onOverwrite(Health.class, (e, old, value, commands) -> commands.insert(e, new Tag()));
    Runnable hurt =
        () -> {
          world.insert(entity, new Health(0));
          throw new IllegalStateException("boom");
        };
    app.add(Phase.UPDATE, plain("hurt", hurt).writes(Health.class));
    refused("system-threw", () -> app.step(1));
    assertThat(world.has(entity, Tag.class)).isTrue();
  }

  @Test
  void aSystemCaughtMutatingWhatItOnlyReadsLosesItsCommands() {
    world.insertResource(new Bag());
    app.add(
        Phase.UPDATE,
        Systems.of(
            "loot",
            p -> {
              Res<Bag> bag = p.res(Bag.class);
              Commands commands = p.commands();
              return () -> {
                bag.get().items.add("sword");
                commands.spawn(new Tag());
              };
            }));
    refused("readonly-resource", () -> app.step(1));
    assertThat(world.entityCount()).isZero();
  }
}
