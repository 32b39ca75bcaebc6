package dev.weft.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Observer;
import dev.weft.Phase;
import dev.weft.Rng;
import dev.weft.Snapshot;
import dev.weft.Systems;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.save.Herd.Brand;
import dev.weft.save.Herd.Hidden;
import dev.weft.save.Herd.Secret;
import dev.weft.save.Herd.Spot;
import dev.weft.save.Herd.Tether;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DeltaTest {
  /** Why a replica's own changes may make it refuse a delta. */
  private static final Set<String> CLASHES =
      Set.of(
          "dead-entity",
          "despawn-refused",
          "duplicate-key",
          "hierarchy-cycle",
          "relationship-taken");

  private final World source = new World();
  private final World copy = new World();
  private final DeltaWriter writer = new DeltaWriter(Herd.FORMAT, source, Herd.TYPES);
  private final Replica replica = new Replica(Herd.FORMAT, copy);

  @Property(tries = 80, seed = "11")
  void aReplicaFedDeltasEqualsItsSource(@ForAll long seed, @ForAll boolean filtered) {
    Rng rng = new Rng(~seed);
    Herd herd = new Herd(seed);
    Predicate<Entity> visible = entity -> !filtered || !herd.world.has(entity, Hidden.class);
    DeltaWriter deltas = new DeltaWriter(Herd.FORMAT, herd.world, Herd.TYPES).only(visible);
    World world = new World();
    Entity own = world.spawn(new Spot(1, 1));
    Replica follower = new Replica(Herd.FORMAT, world);
    Snapshot earlier = herd.world.snapshot();
    for (int round = 0; round < 40; round++) {
      herd.stir(rng.nextInt(40));
      switch (rng.nextInt(20)) {
        case 0, 1 -> herd.world.snapshot(earlier);
        case 2 -> {
          herd.world.restore(earlier);
          herd.stir(20);
        }
        case 3 -> herd.world.trim();
        case 4 -> {
          deltas.next();
          follower.apply(deltas.full());
        }
        default -> {}
      }
      follower.apply(deltas.next());
      assertThat(Herd.describe(world, follower::source))
          .isEqualTo(Herd.describe(herd.world, entity -> Optional.of(entity).filter(visible)));
      assertThat(world.entities())
          .filteredOn(e -> follower.source(e).isEmpty())
          .containsExactly(own);
      assertThat(world.query(Secret.class).count()).isZero();
      assertThat(follower.needsFull()).isFalse();
    }
  }

  @Property(tries = 50, seed = "12")
  void aReplicaThatIsMeddledWithEqualsItsSourceOrNeedsAFullDelta(@ForAll long seed) {
    Rng rng = new Rng(~seed);
    Herd herd = new Herd(seed);
    Herd meddler = new Herd(seed + 1, false);
    DeltaWriter deltas = new DeltaWriter(Herd.FORMAT, herd.world, Herd.TYPES);
    Replica follower = new Replica(Herd.FORMAT, meddler.world);
    for (int round = 0; round < 40; round++) {
      boolean newSource = rng.nextInt(15) == 0;
      List<Entity> before = meddler.world.entities();
      if (newSource) {
        herd = new Herd(rng.nextBoolean() ? seed : rng.nextLong());
        deltas = new DeltaWriter(Herd.FORMAT, herd.world, Herd.TYPES);
      }
      herd.stir(rng.nextInt(30));
      meddler.stir(rng.nextInt(2));
      try {
        follower.apply(deltas.next());
      } catch (WeftException refused) {
        assertThat(refused.code()).isEqualTo("delta-conflict");
        assertThat(((WeftException) refused.getCause()).code()).isIn(CLASHES);
      }
      meddler.stir(rng.nextInt(2));
      if (follower.needsFull()) {
        follower.apply(deltas.full());
        assertThat(follower.needsFull()).isFalse();
      }
      assertThat(Herd.describe(meddler.world, follower::source))
          .isEqualTo(Herd.describe(herd.world, Optional::of));
      assertThat(meddler.world.entityCount()).isEqualTo(herd.world.entityCount());
      if (newSource) {
        assertThat(before).noneMatch(meddler.world::isAlive);
      }
    }
  }

  @Test
  void theSizeFollowsWhatChangedAndNotTheWorld() {
    List<Integer> sizes = new ArrayList<>();
    for (int count : List.of(100, 50_000)) {
      World world = new World();
      List<Entity> all = world.builder().insert(new Spot(0, 0)).spawn(count);
      DeltaWriter deltas = new DeltaWriter(Herd.FORMAT, world, Herd.TYPES);
      assertThat(deltas.next().length).isGreaterThan(count);
      assertThat(deltas.next().length).isLessThan(32);
      all.subList(0, 10).forEach(entity -> world.insert(entity, new Spot(1, 1)));
      world.despawn(all.get(20));
      sizes.add(deltas.next().length);
    }
    assertThat(sizes.get(1)).isEqualTo(sizes.get(0)).isLessThan(170);
  }

  @Test
  void aDeltaThatIsSkippedRepeatedOrForeignIsRefused() {
    Entity entity = source.spawn(new Spot(1, 1));
    byte[] first = writer.next();
    source.insert(entity, new Spot(2, 2));
    byte[] second = writer.next();
    byte[] third = writer.next();
    assertWrongBase(second);
    replica.apply(first);
    assertWrongBase(third);
    replica.apply(second);
    assertWrongBase(second);

    World other = new World();
    other.spawn(new Spot(5, 5));
    DeltaWriter foreign = new DeltaWriter(Herd.FORMAT, other, Herd.TYPES);
    foreign.next();
    foreign.next();
    assertWrongBase(foreign.next());
    replica.apply(third);
    assertThat(replica.tick()).isEqualTo(source.changeTick() - 1);
  }

  private void assertWrongBase(byte[] delta) {
    long hash = copy.stateHash();
    assertThatThrownBy(() -> replica.apply(delta)).hasMessageStartingWith("[delta-wrong-base]");
    assertThat(copy.stateHash()).isEqualTo(hash);
  }

  @Test
  void aFullDeltaKeepsTheReplicasHandlesAndItsOwnComponents() {
    Entity entity = source.spawn(new Spot(1, 1), new Hidden());
    replica.apply(writer.next());
    Entity local = replica.local(entity).orElseThrow();
    copy.insert(local, new Secret(7));
    source.remove(entity, Hidden.class);
    replica.apply(writer.full());
    assertThat(copy.inspect(local).components().values())
        .containsExactlyInAnyOrder(new Spot(1, 1), new Secret(7));
  }

  @Test
  void aReplicaThatWasRestoredNeedsAFullDelta() {
    Snapshot empty = copy.snapshot();
    source.spawn(new Spot(1, 1));
    replica.apply(writer.next());
    copy.restore(empty);
    assertWrongBase(writer.next());
    replica.apply(writer.full());
    assertThat(copy.query(Spot.class).count()).isOne();
  }

  @Test
  void moreDespawnsThanTheLogsKeepStillArrive() {
    Entity first = source.spawn(new Spot(1, 1));
    replica.apply(writer.next());
    source.despawn(first);
    source.builder().spawn(140_000).forEach(source::despawn);
    assertThatThrownBy(() -> source.despawnedSince(1)).hasMessageStartingWith("[history-expired]");
    replica.apply(writer.next());
    assertThat(copy.entityCount()).isZero();
  }

  @Test
  void childrenArriveInTheOrderAttached() {
    Entity parent = source.spawn();
    Entity young = source.spawn();
    Entity old = source.spawn(new ChildOf(parent), new Spot(0, 0));
    source.insert(young, new ChildOf(parent));
    replica.apply(writer.next());
    assertThat(copy.children(replica.local(parent).orElseThrow()))
        .map(child -> replica.source(child).orElseThrow())
        .containsExactly(old, young);
  }

  @Test
  void aSystemThatWritesAfterItsDeltaLosesNothing() {
    try (App app = new App(source)) {
      Entity entity = source.spawn(new Spot(0, 0));
      app.add(
          Phase.LATE,
          Systems.exclusive(
              "send",
              world -> {
                replica.apply(writer.next());
                world.update(entity, Spot.class, spot -> new Spot(0, spot.y() + 1));
              }));
      app.step(4);
      assertThat(copy.get(replica.local(entity).orElseThrow(), Spot.class))
          .isEqualTo(new Spot(0, 3));
    }
  }

  @Test
  void aKeyThatTheReplicasOwnEntityHoldsRefusesTheWholeDelta() {
    Entity own = copy.spawn(new Brand(1));
    source.spawn(new Spot(1, 1));
    source.spawn(new Brand(1));
    assertRefusedUntil("duplicate-key", () -> copy.despawn(own));
    assertThat(copy.entityCount()).isEqualTo(2);
  }

  @Test
  void aTargetThatTheReplicasOwnEntityHoldsIsNeitherTakenNorDespawned() {
    Entity post = source.spawn();
    replica.apply(writer.next());
    Entity own = copy.spawn(new Tether(local(post), 1));
    Entity goat = source.spawn(new Tether(post, 2));
    assertRefusedUntil("relationship-taken", () -> copy.remove(own, Tether.class));

    copy.insert(own, new Tether(local(goat), 1));
    source.despawn(goat);
    assertRefusedUntil("despawn-refused", () -> copy.insert(own, new ChildOf(local(goat))));
    assertThat(copy.entities()).containsExactly(local(post));
  }

  @Test
  void aCycleThroughTheReplicasOwnLinkAndATargetThatItWouldLoseAreRefused() {
    Entity one = source.spawn();
    Entity other = source.spawn();
    Entity third = source.spawn();
    replica.apply(writer.next());
    copy.insert(local(other), new ChildOf(local(one)));
    source.insert(one, new ChildOf(other));
    assertRefusedUntil("hierarchy-cycle", () -> copy.remove(local(other), ChildOf.class));

    copy.insert(local(other), new ChildOf(local(third)));
    source.despawn(third);
    source.spawn(new Tether(other, 1));
    assertRefusedUntil("dead-entity", () -> copy.remove(local(other), ChildOf.class));
    assertThat(copy.entityCount()).isEqualTo(3);
  }

  private Entity local(Entity entity) {
    return replica.local(entity).orElseThrow();
  }

  private void assertRefusedUntil(String cause, Runnable remedy) {
    byte[] delta = writer.next();
    long hash = copy.stateHash();
    long tick = replica.tick();
    Trips.assertFails("delta-conflict", () -> replica.apply(delta), cause);
    assertThat(copy.stateHash()).isEqualTo(hash);
    assertThat(replica.tick()).isEqualTo(tick);
    remedy.run();
    replica.apply(delta);
  }

  @Test
  void aReplicaThatAlsoChangesByItselfTakesADeltaWholeOrNotAtAll() {
    Set<String> outcomes = new TreeSet<>();
    for (int seed = 0; seed < 300; seed++) {
      Herd herd = new Herd(seed);
      Herd own = new Herd(~seed);
      DeltaWriter deltas = new DeltaWriter(Herd.FORMAT, herd.world, Herd.TYPES);
      Replica follower = new Replica(Herd.FORMAT, own.world);
      boolean behind = false;
      for (int round = 0; round < 20; round++) {
        herd.stir(10);
        own.stir(3);
        long hash = own.world.stateHash();
        try {
          follower.apply(behind ? deltas.full() : deltas.next());
          behind = false;
          outcomes.add("applied");
        } catch (WeftException refused) {
          assertThat(refused).as("seed %d", seed).hasMessageStartingWith("[delta-conflict]");
          assertThat(own.world.stateHash()).isEqualTo(hash);
          behind = true;
          outcomes.add(((WeftException) refused.getCause()).code());
        }
      }
    }
    assertThat(outcomes.remove("applied")).isTrue();
    assertThat(outcomes).isEqualTo(CLASHES);
  }

  @Test
  void anObserverThatThrowsLeavesTheRestAppliedAndAFullDeltaIsNeeded() {
    Observer.Subscription observer =
        copy.onAdd(
            Brand.class,
            (entity, brand, commands) -> {
              throw new IllegalStateException("no brands");
            });
    source.spawn(new Brand(1));
    source.spawn(new Spot(1, 1));
    Trips.assertFails("delta-interrupted", () -> replica.apply(writer.next()), "no brands");
    assertThat(copy.query(Spot.class).count()).isOne();
    assertWrongBase(writer.next());
    observer.cancel();
    replica.apply(writer.full());
    assertThat(copy.entityCount()).isEqualTo(2);
  }

  @Test
  void anotherVersionAndAnUnlistedTypeAreRefused() {
    SaveFormat later = SaveFormat.builder().version(2).saved(Herd.TYPES).build();
    assertThatThrownBy(() -> new Replica(later, copy).apply(writer.next()))
        .hasMessageStartingWith("[delta-mismatch]");
    assertThatThrownBy(() -> new DeltaWriter(later, source, Secret.class))
        .hasMessageStartingWith("[unclassified-type]");
    SaveFormat bare = SaveFormat.builder().version(1).build();
    assertThatThrownBy(() -> new Replica(bare, copy).apply(writer.full()))
        .hasMessageStartingWith("[unknown-type]");
  }
}
