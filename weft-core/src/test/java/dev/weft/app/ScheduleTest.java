package dev.weft.app;

import static dev.weft.app.Fixtures.logs;
import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static dev.weft.app.Fixtures.writer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Commands;
import dev.weft.EventWriter;
import dev.weft.Local;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Selection;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.app.Fixtures.Health;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Score;
import dev.weft.app.Fixtures.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ScheduleTest {
  private final App app = new App();
  private final List<String> log = new ArrayList<>();
  private final SystemDef a = logs("a", log);
  private final SystemDef b = logs("b", log);
  private final SystemDef c = logs("c", log);
  private final SystemDef d = logs("d", log);

  private SystemDef spawner() {
    return Systems.of(
        "spawner",
        p -> {
          Commands commands = p.commands();
          return () -> commands.spawn(new Health(1));
        });
  }

  private SystemDef counter(String name) {
    return Systems.of(
        name,
        p -> {
          var all = p.query(Health.class);
          return () -> log.add(name + all.count());
        });
  }

  @Test
  void amongReadySystemsTheEarliestAddedRunsFirst() {
    app.add(Phase.UPDATE, a.after(c), b, c, d.before(b)).step(1);
    assertThat(log).containsExactly("c", "a", "d", "b");
  }

  @Test
  void chainsNestAndSetsOrderAllTheirMembers() {
    app.add(Phase.UPDATE, d.inSet("late"), Systems.set("late").after("early"));
    app.add(Phase.UPDATE, Systems.chain(Systems.set("early", b, a.before(b)), Systems.chain(), c));
    app.step(1);
    assertThat(log).containsExactly("a", "b", "d", "c");
  }

  @Test
  void aSystemIsAnImmutableValueIdentifiedByItsName() {
    SystemDef ordered = a.after(b);
    app.add(Phase.UPDATE, a, b, a.named("again")).add(Phase.LATE, a).step(1);
    assertThat(log).containsExactly("a", "b", "a", "a");
    assertThat(ordered).isEqualTo(a).isNotEqualTo(a.named("again"));
    refused("bad-name", () -> a.named(" "));
  }

  @Test
  void aCycleIsPrintedBeforeAnythingRuns() {
    app.add(Phase.STARTUP, d).add(Phase.UPDATE, Systems.chain(a, b, c.before(a)));
    assertThat(refused("order-cycle", () -> app.step(1))).hasMessageContaining("a -> b -> c -> a");
    assertThat(log).isEmpty();
  }

  @Test
  void aCycleIsOneErrorWhateverRunsBeforeItAndWhateverItsMembersWrite() {
    app.add(Phase.UPDATE, a, Systems.chain(writer("x").after(a), writer("y").before("x")));
    assertThat(refused("order-cycle", app::start))
        .hasMessageContaining("x -> y -> x")
        .hasNoSuppressedExceptions();
  }

  @Test
  void anUnknownTargetGetsTheNearestNameOrItsRealPhase() {
    app.add(Phase.FIXED, logs("gravity", log), a.after("gravty"), b.before(c)).add(Phase.LATE, c);
    assertThat(refused("unknown-order-target", app::start))
        .hasMessageContaining("gravity")
        .hasMessageContaining("a is to run after gravty")
        .hasMessageContaining("b is to run before c")
        .hasMessageContaining("It is in LATE");
  }

  @Test
  void allErrorsAreReportedTogether() {
    app.add(Phase.FIXED, a, a, b.after("nobody"), c.before(d), d.before(c));
    app.add(Phase.UPDATE, writer("x"), writer("y")).add(Phase.RENDER, counter("draw"));
    WeftException all = refused("duplicate-system", () -> app.frame(0));
    assertThat(all.getSuppressed())
        .extracting(other -> ((WeftException) other).code())
        .containsExactly(
            "unknown-order-target", "order-cycle", "write-conflict", "render-reads-world");
    assertThat(all).hasMessageContaining("5 errors").hasMessageContaining("[render-reads-world]");
  }

  @Test
  void unorderedWritersConflictUnlessOrderedDisjointExclusiveOrAllowed() {
    SystemDef x = writer("x");
    SystemDef y = writer("y");
    assertThat(refused("write-conflict", () -> new App().add(Phase.FIXED, x, y).start()))
        .hasMessageContaining("x and y both write Health in FIXED");
    new App().add(Phase.FIXED, x.before(a), y.after(a), a).start();
    new App().add(Phase.FIXED, x).add(Phase.UPDATE, y).start();
    new App().add(Phase.FIXED, x, Systems.exclusive("all", world -> {})).start();
    new App().allowWriteConflicts(true).add(Phase.FIXED, x, y).start();
    new App().add(Phase.FIXED, tagged("with", true), tagged("without", false)).start();
    refused("write-conflict", () -> new App().add(Phase.FIXED, tagged("with", true), x).start());
    refused("write-conflict", () -> new App().add(Phase.FIXED, x, a.writes(Health.class)).start());
  }

  private static SystemDef tagged(String name, boolean with) {
    return Systems.of(
        name,
        p -> {
          var all = p.query(Health.class);
          var some = (with ? all.with(Tag.class) : all.without(Tag.class)).writes(Health.class);
          return () -> some.update((e, health) -> new Health(0));
        });
  }

  @Test
  void anyOfProvesWritersDisjointOnlyIfEveryAlternativeIsExcluded() {
    SystemDef either = filtered("either", q -> q.anyOf(Fixtures.Tag.class, Fixtures.Score.class));
    SystemDef neither =
        filtered("neither", q -> q.without(Fixtures.Tag.class, Fixtures.Score.class));
    SystemDef untagged = filtered("untagged", q -> q.without(Fixtures.Tag.class));
    SystemDef others = filtered("others", q -> q.anyOf(Fixtures.Hit.class, Fixtures.Bag.class));
    new App().add(Phase.FIXED, either, neither).start();
    new App().add(Phase.FIXED, neither, either).start();
    refused("write-conflict", () -> new App().add(Phase.FIXED, either, untagged).start());
    refused("write-conflict", () -> new App().add(Phase.FIXED, untagged, either).start());
    refused("write-conflict", () -> new App().add(Phase.FIXED, either, others).start());
  }

  private static SystemDef filtered(String name, UnaryOperator<Selection.Of1<Health>> filter) {
    return Systems.of(
        name,
        p -> {
          var some = filter.apply(p.query(Health.class)).writes(Health.class);
          return () -> some.update((e, health) -> health);
        });
  }

  @Test
  void closingTwiceRunsTheCloseActionsOnceAndLeavesTheWorldsNextAppAlone() {
    App first = new App().threads(2).onClose(() -> log.add("closed"));
    first.close();
    App second = new App(first.world()).add(Phase.UPDATE, a);
    first.close();
    refused("app-closed", () -> first.step(1));
    refused("world-in-use", () -> new App(first.world()));
    second.step(1);
    assertThat(log).containsExactly("closed", "a");
  }

  @Test
  void commandsApplyAtTheEndOfEachStepAtASyncPointAndBeforeAnExclusiveSystem() {
    app.add(
        Phase.FIXED, Systems.chain(spawner(), counter("before"), Systems.sync(), counter("after")));
    app.add(Phase.UPDATE, spawner(), Systems.exclusive("x", w -> log.add("x" + w.entityCount())));
    app.add(Phase.LATE, spawner()).add(Phase.EXTRACT, counter("last"));
    app.frame(2.0 / 60);
    assertThat(log).containsExactly("before0", "after1", "before1", "after2", "x3", "last4");
  }

  @Test
  void commandsApplyInScheduleOrderAndThenInTheOrderQueued() {
    Function<String, SystemDef> queues =
        name ->
            Systems.of(
                name,
                p -> {
                  Commands commands = p.commands();
                  return () -> {
                    commands.run(w -> log.add(name + 1));
                    commands.run(w -> log.add(name + 2));
                  };
                });
    app.add(Phase.UPDATE, queues.apply("y").after("x"), queues.apply("x")).step(1);
    assertThat(log).containsExactly("x1", "x2", "y1", "y2");
  }

  @Test
  @org.junit.jupiter.api.Tag("scale")
  void anEndlessChainInASystemsQueueEndsAndLeavesNothingForTheNextFrame() {
    SystemDef echo =
        Systems.of(
            "echo",
            p -> {
              Commands commands = p.commands();
              Time time = p.time();
              return () -> {
                if (time.frame() == 1) {
                  echo(commands);
                }
              };
            });
    app.add(Phase.UPDATE, echo);
    refused("command-loop", () -> app.step(1));
    app.step(1);
  }

  private static void echo(Commands commands) {
    commands.run(world -> echo(commands));
  }

  @Test
  void aThrowStopsTheFrameDropsItsOwnOutputAndLeavesTheAppUsable() {
    AtomicBoolean broken = new AtomicBoolean(true);
    SystemDef thrower =
        Systems.of(
            "thrower",
            p -> {
              Commands commands = p.commands();
              EventWriter<Hit> hits = p.writer(Hit.class);
              return () -> {
                commands.spawn(new Tag());
                hits.send(new Hit(1));
                if (broken.getAndSet(false)) {
                  throw new IllegalStateException("boom");
                }
              };
            });
    app.add(Phase.FIXED, spawner(), thrower, a).add(Phase.UPDATE, b);
    assertThat(refused("system-threw", () -> app.step(1)))
        .hasMessageContaining("thrower")
        .hasRootCauseMessage("boom");
    assertThat(log).isEmpty();
    assertThat(app.world().entityCount()).isEqualTo(1);
    assertThat(app.world().reader(Hit.class).isEmpty()).isTrue();
    app.step(1);
    assertThat(log).containsExactly("a", "b");
    assertThat(app.world().entityCount()).isEqualTo(3);
  }

  @Test
  void anExclusiveSystemThatThrowsLosesWhatItQueuedOnTheWorld() {
    app.add(
        Phase.UPDATE,
        Systems.exclusive(
            "x",
            world -> {
              world.commands().spawn(new Tag());
              throw new IllegalStateException();
            }));
    refused("system-threw", () -> app.step(1));
    app.world().applyCommands();
    assertThat(app.world().entityCount()).isZero();
  }

  @Test
  void eachStartupSystemRunsOnceEvenAfterAThrowOrWhenAddedLate() {
    app.add(Phase.STARTUP, a, plain("bad", () -> Integer.parseInt("x")), b);
    refused("system-threw", () -> app.step(1));
    app.step(2);
    app.add(Phase.STARTUP, c).step(2);
    assertThat(log).containsExactly("a", "b", "c");
  }

  @Test
  void aBadAdditionToARunningAppIsWithdrawn() {
    app.add(Phase.UPDATE, a).step(1);
    app.add(Phase.UPDATE, b, a);
    refused("duplicate-system", () -> app.step(1));
    app.add(Phase.UPDATE, c).step(1);
    assertThat(log).containsExactly("a", "a", "c");
  }

  @Test
  void localsLastAcrossFramesAndAdditionsAndAreNotSharedBetweenPhases() {
    SystemDef counts =
        Systems.of(
            "counts",
            p -> {
              Local<Integer> runs = p.local(() -> 0);
              return () -> {
                runs.set(runs.get() + 1);
                log.add("" + runs.get());
              };
            });
    app.add(Phase.FIXED, counts).step(2);
    app.add(Phase.UPDATE, counts).step(1);
    assertThat(log).containsExactly("1", "2", "3", "1");
  }

  @Test
  void aMissingResourceNamesTheSystemAndAnOptionalOneIsNull() {
    app.add(
        Phase.UPDATE,
        Systems.of(
            "optional",
            p -> {
              Supplier<Res<Score>> score = p.optionalRes(Score.class);
              return () -> log.add(score.get() == null ? "none" : "" + score.get().get().points());
            }),
        Systems.of("required", p -> p.res(Score.class)::get));
    assertThat(refused("missing-resource", () -> app.step(1)))
        .hasMessageContainingAll("required", "Score");
    app.world().insertResource(new Score(4));
    app.step(1);
    assertThat(log).containsExactly("none", "4");
  }

  @Test
  void parametersCannotBeTakenLateAndAFailedBindingIsNamed() {
    app.add(Phase.UPDATE, Systems.of("late", p -> p::commands));
    assertThat(refused("system-threw", () -> app.step(1))).hasMessageContaining("late-declaration");
    App other = new App().add(Phase.UPDATE, Systems.of("empty", p -> null));
    assertThat(refused("bad-system", other::start)).hasMessageContaining("empty");
  }

  @Test
  void aPluginCanBeRequiredTwiceButAddedOnce() {
    Plugin inner = into -> into.add(Phase.UPDATE, a).onClose(() -> log.add("inner closed"));
    Plugin outer = into -> into.require(inner).onClose(() -> log.add("outer closed"));
    app.add(outer).require(inner).require(outer).step(1);
    refused("duplicate-plugin", () -> app.add(inner));
    app.close();
    app.close();
    assertThat(log).containsExactly("a", "outer closed", "inner closed");
    refused("app-closed", () -> app.step(1));
  }

  @Test
  void aWorldHasOneAppAtATime() {
    refused("world-in-use", () -> new App(app.world()));
    app.close();
    new App(app.world()).add(Phase.UPDATE, a).step(1);
    assertThat(log).containsExactly("a");
  }

  @Test
  void anObserverCanBeGivenParameters() {
    World world = app.world();
    world.insertResource(new Score(0));
    app.inject(
        "count",
        p -> {
          ResMut<Score> score = p.resMut(Score.class);
          EventWriter<Hit> hits = p.writer(Hit.class);
          return world.onAdd(
              Health.class,
              (e, health, commands) -> {
                score.set(new Score(score.get().points() + 1));
                hits.send(new Hit(health.points()));
              });
        });
    app.add(Phase.UPDATE, spawner()).step(1);
    assertThat(world.resource(Score.class)).isEqualTo(new Score(1));
    assertThat(world.reader(Hit.class).read()).containsExactly(new Hit(1));
  }

  @Test
  void anOrderAgainstAChainWithNoNameHoldsForAllItsMembers() {
    SystemDef chain = Systems.chain(logs("a", log), Systems.sync(), logs("b", log));
    app.add(Phase.UPDATE, logs("c", log).after(chain), chain).step(1);
    assertThat(log).containsExactly("a", "b", "c");
    assertThat(chain.name()).isEqualTo("chain(a, sync, b)");
  }
}
