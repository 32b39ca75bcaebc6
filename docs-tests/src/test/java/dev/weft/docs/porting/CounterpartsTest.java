package dev.weft.docs.porting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.AnyOf;
import dev.weft.App;
import dev.weft.Bundle;
import dev.weft.Clock;
import dev.weft.Component;
import dev.weft.Condition;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.LookupMut;
import dev.weft.Name;
import dev.weft.Phase;
import dev.weft.Prefab;
import dev.weft.Query;
import dev.weft.Relationship;
import dev.weft.Res;
import dev.weft.Row;
import dev.weft.Storage;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.World;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Has a test for each row of the table, and for each habit, on the page for users of other
 * libraries.
 */
class CounterpartsTest {
  /** Names, by a part of their text, the lines that a test shows to be true. */
  @Retention(RetentionPolicy.RUNTIME)
  @interface Backs {
    String[] value();
  }

  @Component
  record Hp(int points) {}

  @Component
  record Boss() {}

  @Component(storage = Storage.SPARSE)
  record Stunned() {}

  @Component
  @Relationship
  record Hunts(Entity prey) {}

  record Level(int number) {}

  record Kit(Hp hp, Boss boss) implements Bundle {}

  record Trail(List<Integer> steps) {}

  enum Screen {
    MENU,
    PLAY
  }

  @Row
  @Without(Stunned.class)
  interface Active {
    Entity entity();

    Hp hp();
  }

  private final App app = new App();
  private final World world = app.world();
  private final List<Object> log = new ArrayList<>();

  private SystemDef logs(String name) {
    return Systems.of(name, params -> () -> log.add(name));
  }

  @Test
  void everyLineHasATest() throws IOException {
    List<String> backed =
        Stream.of(getClass().getDeclaredMethods())
            .filter(method -> method.isAnnotationPresent(Backs.class))
            .flatMap(method -> Stream.of(method.getAnnotation(Backs.class).value()))
            .toList();
    List<String> lines =
        Files.readAllLines(
                Path.of(System.getProperty("checkout"), "docs/from-ashley-or-artemis.md"))
            .stream()
            .filter(line -> line.matches("\\| .*`.*|- \\*\\*.*"))
            .toList();
    assertThat(lines).allMatch(line -> backed.stream().anyMatch(line::contains));
    assertThat(backed).allMatch(part -> lines.stream().anyMatch(line -> line.contains(part)));
  }

  @EcsSystem
  @With(Boss.class)
  @AnyOf({Level.class, Name.class})
  @Without(Stunned.class)
  static void heal(HpMut hp) {
    hp.points(hp.points() + 1);
  }

  @EcsSystem
  static void bite(Hunts hunts, LookupMut<Hp> hps, Res<Level> level) {
    hps.set(hunts.prey(), new Hp(hps.get(hunts.prey()).points() - level.get().number()));
  }

  @EcsSystem
  void report(Time time) {
    log.add(time.dt());
  }

  @Test
  @Backs({"`Engine`", "engine.update", "`EntitySystem`"})
  void aFrameRunsASystemThatTakesNoComponentOnce() {
    world.builder().insert(new Hp(1)).spawn(3);
    app.add(Phase.UPDATE, CounterpartsTestSystems.report(this)).frame(0.125);
    assertThat(log).containsExactly(0.125f);
  }

  @Test
  @Backs({"an `int` id", "addEntity", "A stale handle"})
  void aHandleIsAValueThatStaysDead() {
    Entity old = world.spawn();
    assertThat(Entity.fromLong(old.toLong())).isEqualTo(old);
    world.despawn(old);
    Entity heir = world.spawn();
    assertThat(heir.index()).isEqualTo(old.index());
    assertThat(List.of(world.isAlive(old), world.isAlive(heir))).containsExactly(false, true);
  }

  @Test
  @Backs({"entity.add", "Adding a component moves"})
  void onlyATableComponentMovesItsEntity() {
    Entity entity = world.spawn(new Hp(1));
    world.insert(entity, new Stunned());
    assertThat(world.inspect(entity).table().types()).containsExactly(Hp.class);
    world.insert(entity, new Boss());
    world.remove(entity, Hp.class);
    assertThat(world.inspect(entity).table().types()).containsExactly(Boss.class);
  }

  @Test
  @Backs({"Family.all"})
  void filtersNarrowASystem() {
    Entity named = world.spawn(new Hp(0), new Boss(), new Name("a"));
    world.spawn(new Hp(0), new Boss());
    world.spawn(new Hp(0), new Name("b"));
    world.spawn(new Hp(0), new Boss(), new Level(1), new Stunned());
    app.add(Phase.FIXED, CounterpartsTestSystems.heal()).step(1);
    assertThat(world.entities())
        .filteredOn(e -> world.get(e, Hp.class).points() == 1)
        .containsExactly(named);
  }

  @Test
  @Backs({"`ComponentMapper`", "@Wire"})
  void aSystemReachesOtherEntitiesAndResources() {
    Entity deer = world.spawn(new Hp(9));
    world.spawn(new Hunts(deer));
    world.insertResource(new Level(2));
    app.add(Phase.FIXED, CounterpartsTestSystems.bite()).step(1);
    assertThat(world.get(deer, Hp.class)).isEqualTo(new Hp(7));
  }

  @Test
  @Backs({"getEntitiesFor", "SortedIteratingSystem"})
  void aQueryStaysCurrentAndSorts() {
    Query<Active> active = world.rows(Active.class);
    Entity strong = world.spawn(new Hp(9));
    Entity weak = world.spawn(new Hp(1));
    active.forEachSorted(row -> row.hp().points(), row -> log.add(row.entity()));
    active.forEachSortedWith(Comparator.comparing(Active::entity), row -> log.add(row.entity()));
    assertThat(log).containsExactly(weak, strong, strong, weak);
  }

  @Test
  @Backs({"IntervalIteratingSystem"})
  void anIntervalGivesItsTime() {
    app.add(Phase.FIXED, CounterpartsTestSystems.report(this).every(0.5)).step(61);
    assertThat(log).containsExactly(0.5f, 0.5f);
  }

  @Test
  @Backs({"DelayedIteratingSystem", "`Signal`"})
  void anEventComesNowOrLater() {
    Clock clock = Clock.manual();
    world.insertResource(clock);
    EventReader<Level> levels = world.reader(Level.class);
    world.scheduleAfter(3, new Level(2));
    world.send(new Level(1));
    app.step(1);
    assertThat(levels.read()).containsExactly(new Level(1));
    clock.advance(3);
    app.step(1);
    assertThat(levels.read()).containsExactly(new Level(2));
  }

  @Test
  @Backs({"priority", "removeSystem"})
  void systemsAreOrderedAndRemoved() {
    app.add(Phase.LATE, logs("d"))
        .add(Phase.UPDATE, Systems.chain(logs("b"), logs("c")), logs("a").before("b"))
        .step(1);
    app.remove("b").step(1);
    assertThat(log).containsExactly("a", "b", "c", "d", "a", "c", "d");
  }

  @Test
  @Backs({"setProcessing"})
  void aStateSwitchesASystem() {
    app.addState(Screen.MENU)
        .add(Phase.UPDATE, logs("play").runIf(Condition.inState(Screen.PLAY)))
        .step(3);
    app.state(Screen.class).request(Screen.PLAY);
    app.step(1);
    assertThat(log).containsExactly("play");
  }

  @Test
  @Backs({"EntityListener"})
  void observersHearAtOnce() {
    world.onEnter(Active.class, (entity, commands) -> log.add("in"));
    world.onExit(Active.class, (entity, commands) -> log.add("out"));
    world.insert(world.spawn(new Hp(1)), new Stunned());
    assertThat(log).containsExactly("in", "out");
  }

  @Test
  @Backs({"Archetype"})
  void bundlesAndPrefabsMakeWholeEntities() {
    Kit kit = new Kit(new Hp(5), new Boss());
    world.spawn(kit);
    world.spawn(Prefab.named("boss").with(kit));
    assertThat(world.query(Hp.class, Boss.class).count()).isEqualTo(2);
  }

  @Test
  @Backs({"TagManager"})
  void markersNamesAndIndexesFindEntities() {
    world.register(Level.class).indexed();
    Entity king = world.spawn(new Boss(), new Name("king"), new Level(3));
    assertThat(world.query(Boss.class).single()).isEqualTo(king);
    assertThat(world.findByPath("king")).contains(king);
    assertThat(world.index(Level.class).all(new Level(3))).containsExactly(king);
  }

  @Test
  @Backs({"EntityLinkManager"})
  void nothingPointsAtADeadEntity() {
    Entity deer = world.spawn();
    Entity wolf = world.spawn(new Hunts(deer));
    world.links(Level.class).set(wolf, deer, new Level(1));
    world.despawn(deer);
    assertThat(world.has(wolf, Hunts.class)).isFalse();
    assertThat(world.links(Level.class).targets(wolf)).isEmpty();
  }

  @Test
  @Backs({"PooledEngine", "A record that you get"})
  void aRecordIsNotKept() {
    Hp given = new Hp(1);
    Entity entity = world.spawn(given);
    assertThat(world.get(entity, Hp.class)).isEqualTo(given).isNotSameAs(given);
    HpMut.of(world, entity).points(2);
    assertThat(List.of(given, world.get(entity, Hp.class))).containsExactly(new Hp(1), new Hp(2));
  }

  @Test
  @Backs({"Poolable.reset"})
  void aValueThatLeavesIsReleased() {
    world.register(Trail.class).onDiscard(log::add);
    Trail trail = new Trail(new ArrayList<>());
    world.despawn(world.spawn(trail));
    assertThat(log).containsExactly(trail);
  }

  @Test
  @Backs({"Use `float` fields"})
  void aChangeInsideAnObjectIsNotDetected() {
    Entity entity = world.spawn(new Trail(new ArrayList<>()));
    long before = world.advanceTick() - 1;
    world.get(entity, Trail.class).steps().add(1);
    assertThat(world.get(entity, Trail.class).steps()).containsExactly(1);
    assertThat(world.query(Trail.class).changedSince(before).isEmpty()).isTrue();
  }

  @Test
  @Backs({"Structure does not change"})
  void aLoopQueuesItsChanges() {
    world.spawn(new Hp(0));
    assertThatThrownBy(() -> world.query(Hp.class).forEach((entity, hp) -> world.despawn(entity)))
        .hasMessageContaining("[structural-change-in-iteration]");
    world.query(Hp.class).forEach((entity, hp) -> world.commands().despawn(entity));
    app.step(1);
    assertThat(world.entities()).isEmpty();
  }

  @Test
  @Backs({"Two writers"})
  void twoWritersNeedAnOrder() {
    app.add(Phase.FIXED, CounterpartsTestSystems.heal(), CounterpartsTestSystems.bite());
    assertThatThrownBy(app::start).hasMessageContaining("[write-conflict]");
  }

  @Test
  @Backs({"Drawing is not a loop"})
  void aRendererReadsNoComponent() {
    app.add(Phase.RENDER, CounterpartsTestSystems.heal());
    assertThatThrownBy(app::start).hasMessageContaining("[render-reads-world]");
  }
}
