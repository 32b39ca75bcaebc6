package dev.weft.app;

import static dev.weft.app.Fixtures.await;
import static dev.weft.app.Fixtures.logs;
import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static dev.weft.app.Fixtures.writer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Clock;
import dev.weft.Commands;
import dev.weft.Deadline;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.app.Fixtures.Health;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Score;
import dev.weft.app.Fixtures.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two systems start at once and the later one finishes first; the result is as on one thread. */
@Timeout(60)
class InterleavingTest {
  private final App app = new App().threads(2);
  private final World world = app.world();
  private final CyclicBarrier both = new CyclicBarrier(2);

  @AfterEach
  void close() {
    app.close();
  }

  private void hurry() {
    await(both);
  }

  private void lag() {
    await(both);
    LockSupport.parkNanos(20_000_000);
  }

  private static <P> SystemDef system(String name, Function<Params, P> take, Consumer<P> body) {
    return Systems.of(
        name,
        p -> {
          P parameter = take.apply(p);
          return () -> body.accept(parameter);
        });
  }

  private static SystemDef sender(String name, int damage, Runnable then) {
    return system(
        name,
        p -> p.writer(Hit.class),
        hits -> {
          hits.send(new Hit(damage));
          then.run();
        });
  }

  @Test
  void eventsArriveInTheOrderOfTheSchedule() {
    EventReader<Hit> hits = world.reader(Hit.class);
    app.add(Phase.UPDATE, sender("a", 1, this::lag), sender("b", 2, this::hurry)).step(1);
    assertThat(hits.read()).containsExactly(new Hit(1), new Hit(2));
  }

  @Test
  void aReaderDoesNotSeeWhatALaterSystemHasAlreadySent() {
    List<Hit> seen = new ArrayList<>();
    SystemDef reader =
        system(
            "a",
            p -> p.reader(Hit.class),
            hits -> {
              lag();
              hits.read().forEach(seen::add);
            });
    app.add(Phase.UPDATE, reader, sender("b", 2, this::hurry)).step(1);
    assertThat(seen).isEmpty();
    app.step(1);
    assertThat(seen).containsExactly(new Hit(2));
  }

  @Test
  void aSystemThatFinishedKeepsItsEventsWhenAnEarlierOneThrows() {
    EventReader<Hit> hits = world.reader(Hit.class);
    Runnable fail =
        () -> {
          lag();
          throw new IllegalStateException("boom");
        };
    app.add(Phase.UPDATE, sender("a", 1, fail), sender("b", 2, this::hurry));
    refused("system-threw", () -> app.step(1));
    assertThat(hits.read()).containsExactly(new Hit(2));
  }

  @Test
  void deadlinesGetTheirHandlesInTheOrderOfTheSchedule() {
    world.insertResource(Clock.simulated());
    Deadline[] made = new Deadline[2];
    app.add(
        Phase.UPDATE,
        system(
            "a",
            Params::commands,
            commands -> {
              lag();
              made[0] = commands.scheduleAfter(1, new Hit(1));
            }),
        system(
            "b",
            Params::commands,
            commands -> {
              hurry();
              made[1] = commands.scheduleAfter(1, new Hit(2));
            }));
    app.step(1);
    Commands alone = new World().commands();
    assertThat(made)
        .containsExactly(alone.scheduleAfter(1, new Hit(1)), alone.scheduleAfter(1, new Hit(2)));
  }

  @Test
  void aCapturedWorldStaysGuardedAfterAnotherSystemHasFinished() {
    Runnable sly =
        () -> {
          lag();
          world.spawn(new Tag());
        };
    app.add(Phase.UPDATE, plain("sly", sly), plain("fair", this::hurry));
    assertThat(refused("system-threw", () -> app.step(1)).getCause())
        .hasMessageContaining("[world-write] sly");
    assertThat(world.entityCount()).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eachWriteIsMarkedWithTheTickOfItsSystemsTurn(boolean timed) {
    Entity entity = world.spawn(new Health(0), new Score(0));
    app.add(
        Phase.UPDATE,
        plain("alone", () -> {}).unchecked(),
        system(
            "a",
            p -> p.lookupMut(Health.class),
            health -> {
              lag();
              health.set(entity, new Health(1));
            }),
        system(
            "b",
            p -> p.lookupMut(Score.class),
            score -> {
              hurry();
              score.set(entity, new Score(1));
            }));
    long before = app.recordTimings(timed).start().world().changeTick();
    app.step(1);
    assertThat(lastChange(Health.class) - before).isEqualTo(2);
    assertThat(lastChange(Score.class) - before).isEqualTo(3);
    assertThat(world.changeTick() - before).isEqualTo(5);
  }

  private long lastChange(Class<?> type) {
    long tick = 0;
    while (!world.query(type).changedSince(tick).isEmpty()) {
      tick++;
    }
    return tick;
  }

  @Test
  void aSystemThatRanBesideAnotherCanSpawnOnceTheAppIsBackOnOneThread() {
    SystemDef spawner =
        system(
            "b",
            Params::commands,
            commands -> {
              if (app.time().frame() > 1) {
                commands.spawn(new Tag());
              }
            });
    app.add(Phase.UPDATE, plain("a", () -> {}), spawner).step(1);
    app.threads(1).step(1);
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void systemsTooSmallToBeWorthSharingStillRunInEveryFrame() {
    Entity entity = world.spawn(new Health(0));
    app.add(Phase.UPDATE, Systems.chain(writer("a"), writer("b"))).step(20);
    assertThat(world.get(entity, Health.class)).isEqualTo(new Health(40));
  }

  @Test
  void afterAThrowEarlierSystemsStillRunAndLaterOnesDoNotStart() {
    List<String> log = new CopyOnWriteArrayList<>();
    SystemDef slow = plain("slow", this::lag);
    SystemDef bad =
        plain(
            "bad",
            () -> {
              hurry();
              throw new IllegalStateException("boom");
            });
    app.add(Phase.UPDATE, slow, logs("earlier", log).after(slow), bad);
    app.add(Phase.UPDATE, logs("next", log).after(bad), logs("last", log).after(bad));
    refused("system-threw", () -> app.step(1));
    assertThat(log).containsExactly("earlier");
  }

  @Test
  void aSystemThatIsReadyButHasNoThreadYetDoesNotStartAfterAThrow() {
    List<String> log = new ArrayList<>();
    app.threads(2, never -> {});
    app.add(Phase.UPDATE, plain("bad", () -> Integer.parseInt("x")), logs("later", log));
    refused("system-threw", () -> app.step(1));
    assertThat(log).isEmpty();
  }

  @Test
  void ofTwoThrowsTheEarlierSystemsIsReportedThoughItCameSecond() {
    Runnable early =
        () -> {
          lag();
          throw new IllegalStateException("early");
        };
    Runnable late =
        () -> {
          hurry();
          throw new IllegalStateException("late");
        };
    app.add(Phase.UPDATE, plain("a", early), plain("b", late));
    assertThat(refused("system-threw", () -> app.step(1))).hasRootCauseMessage("early");
  }

  @Test
  void aSpawnDoesNotWaitForASystemThatAThrowHasCancelled() {
    SystemDef bad =
        plain(
            "bad",
            () -> {
              hurry();
              throw new IllegalStateException("boom");
            });
    app.add(
        Phase.UPDATE,
        bad.onCallingThread(),
        system("cancelled", Params::commands, commands -> commands.spawn(new Score(1))).after(bad),
        system(
            "running",
            Params::commands,
            commands -> {
              lag();
              commands.spawn(new Tag());
            }));
    refused("system-threw", () -> app.step(1));
    assertThat(world.entities()).singleElement().matches(entity -> world.has(entity, Tag.class));
  }
}
