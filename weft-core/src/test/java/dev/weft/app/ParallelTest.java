package dev.weft.app;

import static dev.weft.app.Fixtures.await;
import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static dev.weft.app.Fixtures.taking;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Commands;
import dev.weft.Condition;
import dev.weft.EventReader;
import dev.weft.Name;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.app.Fixtures.Bag;
import dev.weft.app.Fixtures.Health;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Score;
import dev.weft.app.Fixtures.Tag;
import dev.weft.internal.app.Engine;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ParallelTest {
  private final App app = new App().threads(2);
  private final World world = app.world();
  private final CyclicBarrier both = new CyclicBarrier(2);
  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

  @AfterEach
  void close() {
    app.close();
  }

  private void meet() {
    threads.add(Thread.currentThread());
    await(both);
  }

  private static SystemDef spawner(String name, Runnable first) {
    return Systems.of(
        name,
        p -> {
          Commands commands = p.commands();
          return () -> {
            first.run();
            commands.spawn(new Name(name));
          };
        });
  }

  private void populate(World target, int count) {
    for (int i = 0; i < count; i++) {
      target.spawn(new Health(i));
    }
  }

  private static SystemDef split(String name, Consumer<Health> row) {
    return Systems.of(
        name,
        p -> {
          var all = p.query(Health.class).parallel();
          Commands commands = p.commands();
          return () ->
              all.forEach(
                  (e, health) -> {
                    row.accept(health);
                    commands.spawn(new Score(health.points()));
                  });
        });
  }

  @Test
  void independentSystemsRunAtOnceEvenIfBothSendOneEventAndSpawn() {
    Consumer<Params> take =
        p -> {
          p.writer(Hit.class);
          p.commands();
          p.query(Health.class);
        };
    app.add(Phase.UPDATE, taking("a", take, this::meet), taking("b", take, this::meet)).step(1);
    assertThat(threads).hasSize(2).contains(Thread.currentThread());
  }

  @Test
  void aLaterSystemThatSpawnsFirstStillGetsTheLaterHandle() {
    Runnable slow =
        () -> {
          meet();
          LockSupport.parkNanos(20_000_000);
        };
    app.add(Phase.UPDATE, spawner("a", slow), spawner("b", this::meet)).step(1);
    World alone = new World();
    assertThat(world.get(alone.spawn(), Name.class)).isEqualTo(new Name("a"));
    assertThat(world.get(alone.spawn(), Name.class)).isEqualTo(new Name("b"));
  }

  @Test
  void aParallelLoopUsesBothThreadsAndMergesInRowOrder() {
    populate(world, 1000);
    app.add(
        Phase.UPDATE,
        split(
            "split",
            health -> {
              if (threads.add(Thread.currentThread())) {
                await(both);
              }
            }));
    app.step(1);
    List<Integer> scores = new ArrayList<>();
    world.query(Score.class).forEach((e, score) -> scores.add(score.points()));
    assertThat(scores).hasSize(1000).isSorted();
    assertThat(world.query(Score.class).entities()).isSorted();
  }

  @Test
  void readersOfAMutableTypeTakeTurnsUnlessItIsDeclaredSafe() {
    world.insertResource(new Bag());
    AtomicInteger inside = new AtomicInteger();
    AtomicBoolean safe = new AtomicBoolean();
    Runnable body =
        () -> {
          if (safe.get()) {
            meet();
            return;
          }
          assertThat(inside.incrementAndGet()).isEqualTo(1);
          LockSupport.parkNanos(20_000_000);
          inside.decrementAndGet();
        };
    Consumer<Params> take = p -> p.res(Bag.class);
    app.add(Phase.UPDATE, taking("a", take, body), taking("b", take, body)).step(1);
    assertThat(app.describe()).contains("both read resource Bag, not provably immutable");
    safe.set(true);
    app.concurrentReads(Bag.class).step(1);
    assertThat(threads).hasSize(2);
  }

  @Test
  void somePhasesAndSystemsStayOnTheCallingThread() {
    populate(world, 200);
    Runnable note =
        () -> {
          threads.add(Thread.currentThread());
          LockSupport.parkNanos(2_000_000);
        };
    for (Phase phase : List.of(Phase.STARTUP, Phase.INPUT, Phase.RENDER)) {
      app.add(phase, plain("a", note), plain("b", note));
    }
    app.add(Phase.INPUT, split("rows", health -> threads.add(Thread.currentThread())));
    app.add(
        Phase.UPDATE,
        plain("free", () -> LockSupport.parkNanos(2_000_000)),
        Systems.set("pinned", plain("a", note), plain("b", note)).onCallingThread(),
        Systems.exclusive("x", w -> note.run()));
    app.step(3);
    assertThat(threads).containsExactly(Thread.currentThread());
  }

  @Test
  void aThrowOnAWorkerSurfacesAfterTheOthersHaveStoppedAndLeavesTheAppUsable() {
    Thread caller = Thread.currentThread();
    AtomicBoolean broken = new AtomicBoolean(true);
    AtomicBoolean finished = new AtomicBoolean();
    Runnable body =
        () -> {
          if (broken.get()) {
            meet();
            if (!Thread.currentThread().equals(caller)) {
              throw new IllegalStateException("boom");
            }
            LockSupport.parkNanos(20_000_000);
            finished.set(true);
          }
        };
    app.add(Phase.UPDATE, spawner("a", body), spawner("b", body));
    assertThat(refused("system-threw", () -> app.step(1))).hasRootCauseMessage("boom");
    assertThat(finished).isTrue();
    assertThat(world.entityCount()).isEqualTo(1);
    broken.set(false);
    app.step(1);
    assertThat(world.entityCount()).isEqualTo(3);
  }

  @Test
  void aThrowInAParallelLoopReportsTheEarliestRowAndDropsEveryCommand() {
    populate(world, 1000);
    app.add(
        Phase.UPDATE,
        split(
            "split",
            health -> {
              if (health.points() >= 500) {
                throw new IllegalStateException("row " + health.points());
              }
            }));
    assertThat(refused("system-threw", () -> app.step(1))).hasRootCauseMessage("row 500");
    assertThat(world.entityCount()).isEqualTo(1000);
    assertThat(world.isAlive(world.spawn(new Tag()))).isTrue();
  }

  @Test
  void whatIsUnsafeInAParallelLoopIsRefusedOnOneThreadToo() {
    populate(world, 10);
    app.threads(1)
        .add(
            Phase.UPDATE,
            Systems.of(
                "split",
                p -> {
                  var all = p.query(Health.class).parallel();
                  EventReader<Hit> hits = p.reader(Hit.class);
                  return () -> all.forEach((e, health) -> hits.read());
                }));
    assertThat(refused("system-threw", () -> app.step(1))).hasMessageContaining("unsafe-in-split");
  }

  private int spawnedWith(Executor executor) {
    try (App other = new App().threads(4, executor)) {
      ((Engine) Kernel.of(other.world()).app()).threadBudget.shareEagerly(true);
      populate(other.world(), 100);
      other.add(
          Phase.UPDATE, spawner("a", () -> {}), split("b", health -> {}), spawner("c", () -> {}));
      other.step(20);
      return other.world().entityCount() - 100;
    }
  }

  @Test
  void noExecutorCanDeadlockAFrame() throws Exception {
    assertThat(spawnedWith(Runnable::run)).isEqualTo(2040);
    assertThat(spawnedWith(never -> {})).isEqualTo(2040);
    assertThat(
            spawnedWith(
                job -> {
                  throw new RejectedExecutionException();
                }))
        .isEqualTo(2040);
    assertThat(spawnedWith(job -> Integer.parseInt("broken"))).isEqualTo(2040);
    ExecutorService single = Executors.newSingleThreadExecutor();
    try {
      assertThat(spawnedWith(single)).isEqualTo(2040);
      assertThat(single.submit(() -> spawnedWith(single)).get()).isEqualTo(2040);
    } finally {
      single.shutdown();
    }
  }

  @Test
  void manyWorldsCanRunOnOnePool() throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(3);
    try {
      List<Future<Integer>> results = new ArrayList<>();
      for (int i = 0; i < 100; i++) {
        results.add(pool.submit(() -> spawnedWith(pool)));
      }
      for (Future<Integer> result : results) {
        assertThat(result.get()).isEqualTo(2040);
      }
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void smallAppsAskForNoThread() {
    AtomicInteger asked = new AtomicInteger();
    for (int i = 0; i < 200; i++) {
      try (App small = new App().threads(4, job -> asked.incrementAndGet())) {
        populate(small.world(), 100);
        small.add(Phase.UPDATE, plain("a", () -> {}), plain("b", () -> {}));
        small.add(Phase.LATE, loop(() -> {})).step(5);
      }
    }
    assertThat(asked).hasValue(0);
  }

  private static SystemDef loop(Runnable row) {
    return Systems.of(
        "loop",
        p -> {
          var all = p.query(Health.class).parallel();
          return () -> all.forEach((e, health) -> row.run());
        });
  }

  private void assertIsSoonShared(SystemDef... heavy) {
    AtomicInteger asked = new AtomicInteger();
    populate(world, 100);
    app.threads(2, job -> asked.incrementAndGet()).add(Phase.UPDATE, heavy);
    for (int frame = 0; frame < 1_000 && asked.get() == 0; frame++) {
      app.step(1);
    }
    assertThat(asked).hasPositiveValue();
  }

  @Test
  void heavySystemsInASmallWorldAreShared() {
    Runnable slow = () -> LockSupport.parkNanos(5_000_000);
    assertIsSoonShared(plain("a", slow), plain("b", slow));
  }

  @Test
  void aHeavyLoopInASmallWorldIsShared() {
    assertIsSoonShared(loop(() -> LockSupport.parkNanos(100_000)));
  }

  @Test
  void workersAreDaemonsThatSleepBetweenFramesAndEndOnClose() {
    app.add(Phase.UPDATE, plain("a", this::meet), plain("b", this::meet)).step(1);
    threads.remove(Thread.currentThread());
    Thread worker = threads.iterator().next();
    assertThat(worker.isDaemon()).isTrue();
    while (worker.getState() != Thread.State.TIMED_WAITING) {
      LockSupport.parkNanos(1_000_000);
    }
    app.close();
    assertThat(worker.isAlive()).isFalse();
  }

  @Test
  void theNumberOfThreadsIsBounded() {
    refused("bad-setting", () -> app.threads(0));
    refused("bad-setting", () -> app.threads(1025));
  }

  @Test
  void timingsListEachSystemThatRanWithItsThread() {
    app.add(
        Phase.UPDATE,
        plain("a", this::meet),
        plain("b", this::meet),
        plain("skipped", () -> {}).runIf(Condition.of("never", p -> () -> false)));
    app.step(1);
    assertThat(app.timings()).isEmpty();
    app.recordTimings(true).step(1);
    assertThat(app.timings()).extracting(App.Timing::system).containsExactlyInAnyOrder("a", "b");
    assertThat(app.timings()).extracting(App.Timing::thread).doesNotHaveDuplicates();
    assertThat(app.timings()).allMatch(t -> t.phase().equals("UPDATE") && t.startNanos() >= 0);
  }

  @Test
  void systemsThatWaitedForTheSameOneThenRunAtOnce() {
    SystemDef first = plain("first", () -> {});
    SystemDef a = plain("a", this::meet).after(first);
    SystemDef b = plain("b", this::meet).after(first);
    app.add(Phase.UPDATE, first, a, b).step(1);
    assertThat(threads).hasSize(2);
  }

  @Test
  void anInterruptedCallerStillWaitsForTheWorkersAndKeepsItsFlag() {
    Thread caller = Thread.currentThread();
    AtomicBoolean finished = new AtomicBoolean();
    Runnable body =
        () -> {
          meet();
          if (Thread.currentThread().equals(caller)) {
            caller.interrupt();
          } else {
            LockSupport.parkNanos(50_000_000);
            finished.set(true);
          }
        };
    app.add(Phase.UPDATE, plain("a", body), plain("b", body)).step(1);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(finished).isTrue();
  }
}
