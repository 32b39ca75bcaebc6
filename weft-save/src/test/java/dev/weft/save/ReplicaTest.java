package dev.weft.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.Component;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.save.Herd.Bell;
import dev.weft.save.Herd.Follows;
import dev.weft.save.Herd.Hidden;
import dev.weft.save.Herd.Leader;
import dev.weft.save.Herd.Secret;
import dev.weft.save.Herd.Spot;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A replica equals its source, or says that it needs a full delta. */
class ReplicaTest {
  @Component
  @SuppressWarnings("ArrayRecordComponent")
  record Route(int[] stops) {
    Route {
      stops = stops.clone();
    }
  }

  private final World source = new World();
  private final World copy = new World();
  private final DeltaWriter writer = new DeltaWriter(Herd.FORMAT, source, Herd.TYPES);
  private final Replica replica = new Replica(Herd.FORMAT, copy);

  private Entity sent(Object... components) {
    Entity entity = source.spawn(components);
    replica.apply(writer.next());
    return entity;
  }

  private Entity twin(Entity entity) {
    return replica.local(entity).orElseThrow();
  }

  private List<Entity> childrenOfTwin(Entity parent) {
    return copy.children(twin(parent)).stream().map(e -> replica.source(e).orElseThrow()).toList();
  }

  private static void moveToEnd(World world, Entity child) {
    ChildOf link = world.get(child, ChildOf.class);
    world.remove(child, ChildOf.class);
    world.insert(child, link);
  }

  @Test
  void aNewReplicaNeedsAFullDelta() {
    assertThat(replica.needsFull()).isTrue();
    sent();
    assertThat(replica.needsFull()).isFalse();
  }

  @Test
  void aLinkToADespawnedTwinWaitsForAFullDelta() {
    Entity parent = sent();
    copy.despawn(twin(parent));
    Entity child = sent(new ChildOf(parent), new Spot(1, 2));
    assertThat(replica.local(parent)).isEmpty();
    assertThat(copy.inspect(twin(child)).components().values()).containsExactly(new Spot(1, 2));
    assertThat(replica.needsFull()).isTrue();

    replica.apply(writer.full());
    assertThat(childrenOfTwin(parent)).containsExactly(child);
    assertThat(replica.needsFull()).isFalse();
  }

  @Test
  void aWriteToADespawnedTwinWaitsForAFullDelta() {
    Entity entity = sent(new Spot(1, 1));
    copy.despawn(twin(entity));
    source.insert(entity, new Spot(2, 2));
    replica.apply(writer.next());
    assertThat(replica.needsFull()).isTrue();
    replica.apply(writer.full());
    assertThat(copy.get(twin(entity), Spot.class)).isEqualTo(new Spot(2, 2));
  }

  @Test
  void aDespawnThatTheSourceRepeatsNeedsNoFullDelta() {
    Entity entity = sent(new Spot(1, 1));
    copy.despawn(twin(entity));
    source.despawn(entity);
    replica.apply(writer.next());
    assertThat(replica.needsFull()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLocalWriteCountsUntilTheSourceWritesToo(boolean atALaterTick) {
    Entity entity = sent(new Spot(1, 1));
    if (atALaterTick) {
      copy.advanceTick();
    }
    assertThat(replica.needsFull()).isFalse();
    copy.insert(twin(entity), new Spot(9, 9));
    sent();
    assertThat(replica.needsFull()).isTrue();
    source.insert(entity, new Spot(2, 2));
    replica.apply(writer.next());
    assertThat(replica.needsFull()).isFalse();
  }

  @Test
  void theReplicasOwnEntitiesAndTypesNeedNoFullDelta() {
    Entity entity = sent(new Spot(1, 1));
    copy.insert(twin(entity), new Secret(1));
    copy.spawn(new Spot(2, 2), new ChildOf(twin(entity)));
    assertThat(replica.needsFull()).isFalse();
  }

  @Test
  void aRecordThatCopiesItsArrayNeedsNoFullDelta() {
    SaveFormat format = Trips.format(Route.class);
    Replica follower = new Replica(format, copy);
    source.spawn(new Route(new int[] {1, 2}));
    follower.apply(new DeltaWriter(format, source, Route.class).next());
    assertThat(follower.needsFull()).isFalse();
  }

  @Test
  void whatAnObserverAddsIsKeptButNoticed() {
    copy.onAdd(Spot.class, (entity, spot, commands) -> commands.insert(entity, new Hidden()));
    Entity entity = sent(new Spot(1, 1));
    assertThat(copy.has(twin(entity), Hidden.class)).isTrue();
    assertThat(replica.needsFull()).isTrue();
  }

  @Test
  void aSkippedDeltaCountsUntilItComes() {
    sent();
    byte[] second = writer.next();
    byte[] third = writer.next();
    Trips.assertFails("delta-wrong-base", () -> replica.apply(third));
    assertThat(replica.needsFull()).isTrue();
    replica.apply(second);
    replica.apply(third);
    assertThat(replica.needsFull()).isFalse();
  }

  @Test
  void aRequiredComponentThatTheSourceRemovedIsAbsent() {
    Entity entity = source.spawn(new Follows(source.spawn(), 1));
    source.remove(entity, Spot.class);
    replica.apply(writer.next());
    assertThat(copy.inspect(twin(entity)).components().keySet())
        .containsExactlyInAnyOrder(Follows.class, Bell.class);
  }

  @Test
  void aRequiredComponentThatIsNotReplicatedGetsItsDefault() {
    Entity entity = source.spawn(new Bell(1), new Spot(5, 5));
    replica.apply(new DeltaWriter(Herd.FORMAT, source, Bell.class).next());
    assertThat(copy.get(twin(entity), Spot.class)).isEqualTo(new Spot(0, 0));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void reorderedChildrenTakeTheirNewOrderWithNoRemoval(boolean full) {
    Entity parent = sent();
    Entity first = sent(new ChildOf(parent));
    Entity second = sent(new ChildOf(parent));
    Entity third = sent(new ChildOf(parent));
    List<Entity> removed = new ArrayList<>();
    copy.onRemove(ChildOf.class, (entity, link, commands) -> removed.add(entity));
    moveToEnd(source, first);
    source.insert(second, new ChildOf(parent));
    replica.apply(full ? writer.full() : writer.next());
    assertThat(childrenOfTwin(parent)).containsExactly(second, third, first);
    assertThat(removed).isEmpty();
  }

  @Test
  void aLinkThatIsOverwrittenInItsPlaceIsSentAlone() {
    Entity parent = source.spawn();
    List<Entity> children = source.builder().insert(new ChildOf(parent)).spawn(1_000);
    writer.next();
    source.insert(children.get(0), new ChildOf(parent));
    assertThat(writer.next()).hasSizeLessThan(100);
  }

  @Test
  void childrenThatTheReplicaReordersNeedAFullDelta() {
    Entity parent = sent();
    Entity first = sent(new ChildOf(parent));
    sent(new ChildOf(parent));
    moveToEnd(copy, twin(first));
    assertThat(replica.needsFull()).isTrue();
  }

  @Test
  void aFullDeltaFromAnotherWorldDespawnsTheOldTwins() {
    Entity entity = sent(new Spot(1, 1));
    Entity old = twin(entity);
    copy.insert(old, new Secret(7));
    World other = new World();
    assertThat(other.spawn(new Spot(1, 1))).isEqualTo(entity);
    replica.apply(new DeltaWriter(Herd.FORMAT, other, Herd.TYPES).next());
    assertThat(copy.isAlive(old)).isFalse();
    assertThat(copy.inspect(twin(entity)).components().values()).containsExactly(new Spot(1, 1));
  }

  @Test
  void aSourceThatWasLoadedCountsAsAnotherWorld() {
    Entity old = twin(sent(new Spot(1, 1)));
    byte[] level = Trips.bytes(Herd.FORMAT, Trips.worldOf(new Hidden()), SaveFormat.Form.BINARY);
    Herd.FORMAT.load(source, Trips.in(level));
    replica.apply(writer.next());
    assertThat(copy.entities()).hasSize(1).doesNotContain(old);
  }

  @Test
  void anotherWriterOfTheSameWorldKeepsTheTwins() {
    Entity old = twin(sent(new Spot(1, 1)));
    replica.apply(new DeltaWriter(Herd.FORMAT, source, Herd.TYPES).next());
    assertThat(copy.entities()).containsExactly(old);
  }

  @Test
  void worldsWithOneHistoryWriteTheSameDeltasAfterTheFirst() {
    World other = new World();
    DeltaWriter second = new DeltaWriter(Herd.FORMAT, other, Herd.TYPES);
    writer.next();
    second.next();
    source.spawn(new Spot(1, 1));
    other.spawn(new Spot(1, 1));
    assertThat(second.next()).isEqualTo(writer.next());
  }

  @Test
  void whatASystemWritesBeforeItsDeltaIsSentOnce() {
    Entity entity = sent(new Spot(0, 0));
    List<Spot> arrived = new ArrayList<>();
    copy.onOverwrite(Spot.class, (twin, before, after, commands) -> arrived.add(after));
    try (App app = new App(source)) {
      app.add(
          Phase.LATE,
          Systems.exclusive(
              "send",
              world -> {
                if (app.time().frame() == 2) {
                  world.insert(entity, new Spot(1, 1));
                }
                replica.apply(writer.next());
              }));
      app.step(4);
    }
    assertThat(arrived).containsExactly(new Spot(1, 1));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aDisabledEntityIsLiveOnTheReplicaUnlessDisabledIsListed(boolean listed) {
    source.spawn(new Spot(1, 1), new Disabled());
    Class<?> also = listed ? Disabled.class : Hidden.class;
    replica.apply(new DeltaWriter(Herd.FORMAT, source, Spot.class, also).next());
    assertThat(copy.query(Spot.class).includeDisabled().count()).isOne();
    assertThat(copy.query(Spot.class).isEmpty()).isEqualTo(listed);
  }

  /** Release 0.1.0 wrote these, and they are never written again. */
  @Test
  void deltasOfLayoutOneApply() throws IOException {
    replica.apply(fixture("first"));
    Entity parent =
        copy.entities().stream().filter(e -> copy.children(e).size() == 2).findAny().orElseThrow();
    List<Entity> older = List.copyOf(copy.children(parent));
    for (String name : List.of("second", "full")) {
      replica.apply(fixture(name));
      List<Entity> children = copy.children(parent);
      assertThat(children).hasSize(3).startsWith(older.get(0), older.get(1));
      assertThat(copy.get(children.get(2), Spot.class)).isEqualTo(new Spot(7, 8));
      assertThat(copy.query(Spot.class).count()).isEqualTo(2);
      assertThat(copy.resource(Leader.class)).isEqualTo(new Leader(older.get(1)));
      assertThat(replica.needsFull()).isFalse();
    }
  }

  private static byte[] fixture(String name) throws IOException {
    try (InputStream in = ReplicaTest.class.getResourceAsStream("/layout-1/" + name + ".delta")) {
      return in.readAllBytes();
    }
  }
}
