package dev.weft.net;

import static dev.weft.net.Network.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Relationship;
import dev.weft.Snapshot;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.net.Game.Badge;
import dev.weft.net.Game.Likes;
import dev.weft.net.Game.Place;
import dev.weft.net.Game.Secret;
import dev.weft.net.Game.Shield;
import dev.weft.net.Game.Stats;
import dev.weft.net.Game.Stick;
import dev.weft.net.Network.Peer;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The rare ways in which a client falls behind its server, each with no later change to hide it.
 */
class CatchingUpTest {
  @Relationship(onTargetDespawn = Relationship.Policy.REFUSE)
  record Guards(Entity ward) {}

  private final Network network = new Network(Game.protocol().replicate(Guards.class).build());
  private final World world = network.world;
  private final Peer peer = network.connectSeeingAll();

  private Entity local(Entity source) {
    return peer.client().local(source).orElseThrow();
  }

  @Test
  void aSecretFollowsItsOwner() {
    Peer other = network.connectSeeingAll();
    Entity chest = world.spawn(new Place(1, 1), new Secret(7), new Owner(peer.client().id()));
    network.step(10);

    world.insert(chest, new Owner(other.client().id()));
    network.step(10);

    assertThat(peer.world().has(local(chest), Secret.class)).isFalse();
    assertThat(other.world().get(other.client().local(chest).orElseThrow(), Secret.class))
        .isEqualTo(new Secret(7));
  }

  @Test
  void keysThatAreSwappedInOnePacketAreSwappedAtOnce() {
    Entity one = world.spawn(new Badge(1));
    Entity two = world.spawn(new Badge(2));
    network.step(10);

    world.remove(one, Badge.class);
    world.insert(two, new Badge(1));
    world.insert(one, new Badge(2));
    network.step(2);

    assertThat(List.of(one, two))
        .map(entity -> peer.world().get(local(entity), Badge.class).number())
        .containsExactly(2, 1);
  }

  @Test
  void entitiesThatHoldEachOtherLeaveTogether() {
    Entity ward = world.spawn(new Place(1, 1));
    world.insert(ward, new Guards(world.spawn(new Guards(ward))));
    network.step(10);
    assertThat(peer.world().query(Guards.class).count()).isEqualTo(2);

    network.connectionOf(peer).seeOnlyShown();
    network.step(2);

    assertThat(peer.world().entityCount()).isZero();
  }

  @Test
  void linksThatAClientChangesArePutBack() {
    Entity fan = world.spawn(new Place(1, 1));
    Entity idol = world.spawn(new Place(2, 2));
    world.links(Likes.class).set(fan, idol, new Likes(3));
    network.step(10);

    peer.world().links(Likes.class).remove(local(fan), local(idol));
    network.step(2);

    assertThat(peer.world().links(Likes.class).get(local(fan), local(idol)))
        .isEqualTo(new Likes(3));
  }

  @Test
  void aClientThatRestoresItsWorldIsBroughtUpToDate() {
    Entity entity = world.spawn(new Shield(1));
    network.step(10);
    Snapshot old = peer.world().snapshot();
    world.insert(entity, new Shield(2));
    network.step(10);

    peer.world().restore(old);
    network.step(2);

    assertThat(peer.world().get(local(entity), Shield.class)).isEqualTo(new Shield(2));
  }

  @Test
  void aServerThatIsRestoredFindsItsOwnersAndSiblingsAgain() {
    network.connectionOf(peer).seeOnlyShown();
    Owner owner = new Owner(peer.client().id());
    Entity parent = world.spawn(owner);
    Entity elder = world.spawn(owner, new ChildOf(parent));
    Entity younger = world.spawn(owner, new ChildOf(parent));
    Snapshot saved = world.snapshot();
    world.remove(elder, ChildOf.class);
    world.insert(elder, new ChildOf(parent));
    world.remove(parent, Owner.class);
    network.step(10);

    world.restore(saved);
    network.step(10);

    assertThat(peer.world().children(local(parent))).containsExactly(local(elder), local(younger));
  }

  @Test
  void aClientsObserverThatThrowsIsReportedAndLosesNothing() {
    peer.world()
        .onAdd(
            Shield.class,
            (entity, shield, commands) -> {
              throw new IllegalStateException("the observer");
            });
    Entity entity = world.spawn(new Shield(1), new Place(3, 3));

    assertThatThrownBy(() -> network.step(3)).hasMessageContaining("the observer");
    network.step(3);

    assertThat(peer.world().get(local(entity), Place.class)).isEqualTo(new Place(3, 3));
  }

  @Test
  void anEntityIsReportedEachTimeThatItGrowsTooLarge() {
    Entity entity = world.spawn(new Place(1, 1));
    for (int time = 0; time < 2; time++) {
      world.insert(entity, new Stats((byte) 0, 0, null, null, "x".repeat(1_150), true));
      refused("unsendable-value", () -> network.step(1));
      world.insert(entity, new Place(time, 5));
      network.step(3);

      world.remove(entity, Stats.class);
      network.step(3);
      assertThat(peer.world().get(local(entity), Place.class)).isEqualTo(new Place(time, 5));
    }
  }

  @Test
  void burstsThatTakeSeveralPacketsAllArriveLongAfterTheFirst() {
    List<Entity> all = world.builder().insert(new Shield(0)).spawn(700);
    network.step(40);
    // More packets than the server remembers, so that each place in its memory is used again.
    for (int burst = 1; burst <= 40; burst++) {
      Shield shield = new Shield(burst);
      all.subList(0, 700 - burst % 3 * 150).forEach(entity -> world.insert(entity, shield));
      network.step(13);
      assertThat(all)
          .allMatch(
              entity ->
                  peer.world()
                      .get(local(entity), Shield.class)
                      .equals(world.get(entity, Shield.class)));
    }
  }

  @Test
  void ownEntitiesThatAPacketHadNoRoomForStayAsTheyWerePredicted() {
    Network own =
        new Network(
            Game.protocol().inputs(Stick.class).packetBytes(300).build(),
            1,
            app ->
                app.add(
                    Phase.FIXED,
                    Systems.exclusive(
                        "drift",
                        its ->
                            its.query(Place.class)
                                .update((entity, place) -> new Place(place.x() + 1, 0)))));
    Peer owner = own.connect();
    own.world.builder().insert(new Place(0, 0)).insert(new Owner(owner.client().id())).spawn(150);
    own.step(60);

    int together = 0;
    for (int step = 0; step < 120; step++) {
      own.step(1);
      List<Float> places =
          owner.client().owned().stream()
              .map(entity -> owner.world().get(entity, Place.class).x())
              .toList();
      assertThat(places).hasSize(150);
      together += places.stream().distinct().count() == 1 ? 1 : 0;
    }
    assertThat(own.connectionOf(owner).traffic().postponed()).isPositive();
    assertThat(together).isGreaterThan(90);
  }

  @Test
  void aRequiredComponentThatTheServerRemovedNeverShows() {
    Entity entity = world.spawn(new Place(1, 1));
    network.step(10);

    world.insert(entity, new Stats((byte) 0, 0, null, null, "", true));
    world.remove(entity, Shield.class);
    network.step(2);

    assertThat(peer.world().has(local(entity), Stats.class)).isTrue();
    assertThat(peer.world().has(local(entity), Shield.class)).isFalse();
  }

  @Test
  void anEntityThatComesBackUnderAnotherIdIsNotTakenAwayWithItsOldOne() {
    Connection<Integer> connection = network.connectionOf(peer).seeOnlyShown();
    Entity gone = world.spawn(new Place(1, 1));
    Entity back = world.spawn(new Place(2, 2));
    connection.show(gone);
    connection.show(back);
    network.step(10);

    network.loss = 1;
    connection.stopShowing(back);
    network.step(1);
    connection.stopShowing(gone);
    network.step(1);
    connection.show(back);
    network.loss = 0;
    network.step(10);

    assertThat(peer.world().entities()).containsExactly(local(back));
  }

  @Test
  void anEntityThatStoodStillIsNotDrawnAsIfItHadBeenMovingAllAlong() {
    Entity entity = world.spawn(new Place(0, 0));
    network.step(10);
    Place unknown = new Place(-1, -1);
    peer.client().interpolated(local(entity), Place.class, unknown);
    network.step(50);

    world.insert(entity, new Place(100, 0));
    network.step(2);
    assertThat(peer.world().get(local(entity), Place.class).x()).isEqualTo(100);
    assertThat(peer.client().interpolated(local(entity), Place.class, unknown).x()).isZero();

    network.step(5);
    assertThat(peer.client().interpolated(local(entity), Place.class, unknown).x()).isEqualTo(100);
  }
}
