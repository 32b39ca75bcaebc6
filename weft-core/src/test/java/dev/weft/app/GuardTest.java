package dev.weft.app;

import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Entity;
import dev.weft.LookupMut;
import dev.weft.Opaque;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.ReadWorld;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.app.Fixtures.Bag;
import dev.weft.app.Fixtures.Health;
import dev.weft.app.Fixtures.Score;
import dev.weft.app.Fixtures.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardTest {
  @Opaque
  static final class Cache {
    int hits;
  }

  private final App app = new App();
  private final World world = app.world();
  private final Entity entity = world.spawn(new Health(1), new Bag());

  private void assertCause(String code, SystemDef system) {
    app.add(Phase.UPDATE, system);
    WeftException thrown = refused("system-threw", () -> app.step(1));
    assertThat(((WeftException) thrown.getCause()).code()).isEqualTo(code);
    assertThat(thrown.getCause()).hasMessageContaining(system.name());
    assertThat(world.get(entity, Health.class)).isEqualTo(new Health(1));
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13})
  void aCapturedWorldOrAppCannotBeChangedOnOneThreadOrSeveral(int variant) {
    List<Runnable> changes =
        List.of(
            () -> world.spawn(new Tag()),
            () -> world.despawn(entity),
            () -> world.insert(entity, new Health(2)),
            () -> world.insertResource(new Score(1)),
            () -> world.commands().despawn(entity),
            () -> world.query(Health.class).update((e, health) -> new Health(2)),
            () -> app.paused(true));
    try (app) {
      app.threads(1 + variant % 2).add(Phase.UPDATE, plain("other", () -> {}));
      assertCause("world-write", plain("sly", changes.get(variant / 2)));
    }
  }

  @Test
  void aQueryTakenForReadingCannotWrite() {
    assertCause(
        "undeclared-write",
        Systems.of(
            "sly",
            p -> {
              var all = p.query(Health.class);
              return () -> all.update((e, health) -> new Health(2));
            }));
  }

  @Test
  void aLookupTakenForReadingCannotWrite() {
    assertCause(
        "undeclared-write",
        Systems.of(
            "sly",
            p -> {
              LookupMut<Health> cast = (LookupMut<Health>) p.lookup(Health.class);
              return () -> cast.set(entity, new Health(2));
            }));
  }

  @Test
  void aReadOnlyWorldReadsAnythingAndWritesNothing() {
    assertCause(
        "world-write",
        Systems.of(
            "sly",
            p -> {
              ReadWorld read = p.readWorld();
              return () -> {
                assertThat(read.get(entity, Health.class)).isEqualTo(new Health(1));
                read.query(Health.class).update((e, health) -> new Health(2));
              };
            }));
  }

  @Test
  void aDeclaredWriteMayGoThroughACapturedWorldAndItsObserversSettleAfterTheSystem() {
    world.onOverwrite(Health.class, (e, old, value, commands) -> commands.insert(e, new Tag()));
    List<Boolean> tagged = new ArrayList<>();
    Runnable look = () -> tagged.add(world.has(entity, Tag.class));
    SystemDef hurt =
        plain(
            "hurt",
            () -> {
              world.insert(entity, new Health(2));
              look.run();
            });
    try (app) {
      app.threads(2).add(Phase.UPDATE, hurt.writes(Health.class), plain("look", look)).step(1);
    }
    assertThat(tagged).containsExactly(false, true);
  }

  @Test
  void anUncheckedSystemMayDoAnything() {
    app.add(Phase.UPDATE, plain("inner", () -> world.spawn(new Tag())).unchecked()).step(1);
    assertThat(world.entityCount()).isEqualTo(2);
  }

  @Test
  void checkedModeFindsAMutatedResourceAndCanBeSwitchedOff() {
    world.insertResource(new Bag());
    app.add(
        Phase.UPDATE,
        Systems.of(
            "loot",
            p -> {
              Res<Bag> bag = p.res(Bag.class);
              return () -> bag.get().items.add("sword");
            }));
    assertThat(refused("readonly-resource", () -> app.step(1)))
        .hasMessageContainingAll("loot", "Bag");
    world.setChecked(false);
    app.step(1);
    assertThat(world.resource(Bag.class).items).hasSize(2);
  }

  @Test
  void checkedModeFindsAMutatedComponent() {
    app.add(
        Phase.UPDATE,
        Systems.of(
            "loot",
            p -> {
              var bags = p.query(Bag.class);
              return () -> bags.forEach((e, bag) -> bag.items.add("sword"));
            }));
    assertThat(refused("readonly-write", () -> app.step(1)))
        .hasMessageContainingAll("loot", "Bag", entity.toString());
  }

  @Test
  void checkedModeAcceptsDeclaredWritesAndOpaqueTypes() {
    world.insertResource(new Bag());
    world.insertResource(new Cache());
    app.add(
        Phase.UPDATE,
        Systems.of(
            "fair",
            p -> {
              var bags = p.query(Bag.class).writes(Bag.class);
              ResMut<Bag> shared = p.resMut(Bag.class);
              Res<Cache> cache = p.res(Cache.class);
              return () -> {
                bags.forEach((e, bag) -> bag.items.add("sword"));
                shared.get().items.add("shield");
                cache.get().hits++;
              };
            }));
    app.step(1);
    assertThat(world.resource(Cache.class).hits).isEqualTo(1);
  }

  @Test
  void aRenderSystemMayTakeResourcesButNothingThatReachesEntities() {
    List<Consumer<Params>> forbidden =
        List.of(Params::world, Params::readWorld, Params::commands, p -> p.lookup(Health.class));
    for (Consumer<Params> take : forbidden) {
      SystemDef draw =
          Systems.of(
              "draw",
              p -> {
                take.accept(p);
                return () -> {};
              });
      refused("render-reads-world", new App().add(Phase.RENDER, draw)::start);
      new App().add(Phase.EXTRACT, draw).start();
    }
    world.insertResource(new Score(1));
    app.add(Phase.RENDER, Systems.of("draw", p -> p.res(Score.class)::get)).step(1);
  }

  @Test
  void aFrameCannotStartInsideALoopOrACommand() {
    refused(
        "structural-change-in-iteration",
        () -> world.query(Health.class).forEach((e, health) -> app.step(1)));
    world.commands().run(w -> app.step(1));
    refused("app-running", world::applyCommands);
    assertThat(app.time().frame()).isZero();
  }
}
