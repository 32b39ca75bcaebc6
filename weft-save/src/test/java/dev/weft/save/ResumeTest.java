package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Entity;
import dev.weft.Local;
import dev.weft.Phase;
import dev.weft.State;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.internal.world.Kernel;
import dev.weft.save.SaveFormat.Form;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResumeTest {
  @Property(tries = 60, seed = "6")
  void aRunThatIsSavedAndLoadedEndsAsOneThatRanStraightThrough(
      @ForAll long seed,
      @ForAll @IntRange(max = 80) int frames,
      @ForAll Form form,
      @ForAll boolean migrated) {
    SaveFormat reader =
        migrated
            ? Farm.builder().version(2).migrateTo(2, m -> m.dropType("Gone")).build()
            : Farm.FORMAT;
    try (App straight = Farm.app(seed);
        App resumed = Farm.app(seed)) {
      play(straight, seed, frames);
      play(resumed, 1, frames % 3);
      reader.load(resumed, in(bytes(Farm.FORMAT, straight, form)));
      assertThat(resumed.world().diff(straight.world())).isEmpty();
      assertThat(resumed.time().frame()).isEqualTo(straight.time().frame());
      assertThat(resumed.world().changeTick()).isEqualTo(straight.world().changeTick());

      play(straight, ~seed, 40);
      play(resumed, ~seed, 40);
      assertThat(resumed.world().diff(straight.world())).isEmpty();
      assertThat(resumed.world().stateHash()).isEqualTo(straight.world().stateHash());
      assertThat(resumed.world().changeTick()).isEqualTo(straight.world().changeTick());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3})
  void aNewAppSpendsNoChangeTickOnAStartupThatTheSavedOneHasRun(int steps) {
    try (App straight = Farm.app(1).start();
        App resumed = Farm.app(1)) {
      straight.step(steps);
      assertTicksStayInStep(straight, resumed);
    }
  }

  @Test
  void leavingAStateTakesAsManyChangeTicksInAWorldThatNeverHadAScopedEntity() {
    try (App straight = new App().addState(Farm.Season.SUMMER).start();
        App resumed = new App().addState(Farm.Season.SUMMER).start()) {
      straight.world().despawn(straight.world().spawn(State.scoped(Farm.Season.SUMMER)));
      straight.state(Farm.Season.class).request(Farm.Season.WINTER);
      assertTicksStayInStep(straight, resumed);
    }
  }

  private static void assertTicksStayInStep(App straight, App resumed) {
    Farm.FORMAT.load(resumed, in(bytes(Farm.FORMAT, straight, Form.BINARY)));
    straight.step(1);
    resumed.step(1);
    assertThat(resumed.world().changeTick()).isEqualTo(straight.world().changeTick());
  }

  // Uneven frames: some run no step, and some several.
  private static void play(App app, long seed, int frames) {
    Random times = new Random(seed);
    for (int i = 0; i < frames; i++) {
      app.frame(times.nextDouble() / 25);
    }
  }

  @ParameterizedTest
  @EnumSource
  void savingChangesNothingAndGivesTheSameBytesAfterALoad(Form form) {
    try (App app = Farm.app(3);
        App other = Farm.app(3)) {
      app.step(50);
      long hash = app.world().stateHash();
      byte[] first = bytes(Farm.FORMAT, app, form);
      Farm.FORMAT.load(other, in(first));
      assertThat(app.world().stateHash()).isEqualTo(hash);
      assertThat(bytes(Farm.FORMAT, other, form)).isEqualTo(first);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aWorldsSaveRestoresTimeAndStatesButNotWhatSystemsRemember(Form form) {
    List<Integer> runs = new ArrayList<>();
    try (App app = new App().addState(Farm.Season.SUMMER)) {
      app.add(
          Phase.FIXED,
          Systems.of(
              "count",
              p -> {
                Local<Integer> count = p.local(() -> 0);
                return () -> {
                  count.set(count.get() + 1);
                  runs.add(count.get());
                };
              }));
      app.step(2);
      byte[] save = bytes(Farm.FORMAT, app.world(), form);
      app.state(Farm.Season.class).request(Farm.Season.WINTER);
      app.step(1);
      Farm.FORMAT.load(app.world(), in(save));
      assertThat(app.time().tick()).isEqualTo(2);
      assertThat(app.state(Farm.Season.class).get()).isEqualTo(Farm.Season.SUMMER);
      app.step(1);
      assertThat(runs).containsExactly(1, 2, 3, 4);
    }
  }

  @ParameterizedTest
  @EnumSource
  void afterAWorldIsLoadedItsComponentsAreNewToEverySystem(Form form) {
    List<Integer> seen = new ArrayList<>();
    try (App app = new App()) {
      app.add(
          Phase.UPDATE,
          Systems.of(
              "watch",
              p -> {
                var added = p.query(Farm.Tame.class).added(Farm.Tame.class);
                return () -> seen.add(added.count());
              }));
      app.world().spawn(new Farm.Tame());
      app.step(2);
      Farm.FORMAT.load(app.world(), in(bytes(Farm.FORMAT, app.world(), form)));
      app.step(2);
      assertThat(seen).containsExactly(1, 0, 1, 0);
    }
  }

  @Test
  void aSystemsSaveOfTheAppAndItsLoadHappenAtTheEndOfTheFrame(@TempDir Path folder) {
    Path file = folder.resolve("quick.sav");
    Queue<Runnable> keys = new ArrayDeque<>();
    List<Integer> counts = new ArrayList<>();
    try (App app = new App()) {
      app.add(
          Phase.INPUT,
          Systems.exclusive(
              "keys", world -> Optional.ofNullable(keys.poll()).ifPresent(Runnable::run)));
      app.add(
          Phase.LATE,
          Systems.exclusive(
              "grow",
              world -> {
                world.spawn(new Farm.Tame());
                counts.add(world.entityCount());
              }));
      keys.add(() -> Farm.FORMAT.save(app, file));
      keys.add(() -> assertFails("save-not-ready", () -> bytes(Farm.FORMAT, app, Form.BINARY)));
      keys.add(() -> Farm.FORMAT.load(app, file));
      app.step(4);
      assertThat(counts).containsExactly(1, 2, 3, 2);
    }
  }

  @Test
  void anAppWithQueuedCommandsIsNotSaved() {
    try (App app = new App()) {
      app.world().commands().spawn(new Farm.Tame());
      assertFails("save-not-ready", () -> bytes(Farm.FORMAT, app, Form.BINARY), "applyCommands");
    }
  }

  @ParameterizedTest
  @EnumSource
  void changeMarksSurviveWhenTheTickHasOutgrownAnInt(Form form) {
    try (App app = new App();
        App other = new App()) {
      World world = app.world();
      Entity old = world.spawn(new Farm.Sleepy(1));
      for (int i = 0; i < 10_000; i++) {
        Kernel.of(world).store.ticks.advance(1_000_000);
      }
      long before = world.changeTick();
      world.advanceTick();
      Entity recent = world.spawn(new Farm.Sleepy(2));
      world.advanceTick();
      Farm.FORMAT.load(other, in(bytes(Farm.FORMAT, app, form)));
      assertThat(other.world().changeTick()).isEqualTo(before + 2).isGreaterThan(1L << 32);
      assertThat(other.world().query(Farm.Sleepy.class).addedSince(0).entities())
          .containsExactly(old, recent);
      assertThat(other.world().query(Farm.Sleepy.class).addedSince(before).entities())
          .containsExactly(recent);
      assertThat(other.world().query(Farm.Sleepy.class).addedSince(before + 1).entities())
          .isEmpty();
    }
  }

  private static App remembering(String system, Supplier<Object> initial, List<Object> seen) {
    return new App()
        .add(
            Phase.UPDATE,
            Systems.of(
                system,
                p -> {
                  Local<Object> local = p.local(initial);
                  return () -> seen.add(local.get());
                }));
  }

  @ParameterizedTest
  @EnumSource
  void localsAreClassifiedRenamedAndChecked(Form form) {
    List<Object> seen = new ArrayList<>();
    SaveFormat renamed =
        SaveFormat.builder().version(2).migrateTo(2, m -> m.renameSystem("a", "b")).build();
    try (App unlisted = remembering("a", () -> new Farm.Alarm(1), seen);
        App cache = remembering("a", () -> new Farm.Sprite("old"), seen);
        App ownCache = remembering("a", () -> new Farm.Sprite("own"), seen);
        App five = remembering("a", () -> 5, seen);
        App text = remembering("a", () -> "", seen);
        App zero = remembering("b", () -> 0, seen)) {
      assertFails("unclassified-type", () -> bytes(format(), unlisted, form), "Alarm", "UPDATE/a");
      assertFails(
          "bad-value", () -> format().load(text, in(bytes(format(), five, form))), "UPDATE/a");
      format().load(ownCache, in(bytes(format(), cache, form)));
      renamed.load(zero, in(bytes(format(), five, form)));
      ownCache.step(1);
      zero.step(1);
      assertThat(seen).containsExactly(new Farm.Sprite("own"), 5);
    }
  }
}
