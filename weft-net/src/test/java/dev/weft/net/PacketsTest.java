package dev.weft.net;

import static dev.weft.net.Network.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.net.Game.Badge;
import dev.weft.net.Game.Chat;
import dev.weft.net.Game.Place;
import dev.weft.net.Game.Secret;
import dev.weft.net.Game.Shield;
import dev.weft.net.Game.Span;
import dev.weft.net.Game.Stats;
import dev.weft.net.Game.Unlisted;
import dev.weft.net.Network.Peer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What goes into packets, and what they cost. */
class PacketsTest {
  private final Network network = new Network(Game.protocol().build());
  private final World world = network.world;
  private int lastSize;

  private Peer seeingAll() {
    network.fromServer = (client, bytes) -> lastSize = bytes.length;
    return network.connectSeeingAll();
  }

  private List<Entity> spawn(int count) {
    return world.builder().insert(new Place(0, 0)).insert(new Shield(1)).spawn(count);
  }

  /** Each entity's x is then the tick of the next packet. */
  private void moveAllAndStep() {
    float next = (float) network.app.time().tick() + 1;
    world.query(Place.class).update((entity, place) -> new Place(next, next));
    network.step(1);
  }

  @Test
  void aMovingEntityCostsUnderFiveBytesAndAStillOneNothing() {
    seeingAll();
    network.step(40);
    int empty = lastSize;
    spawn(200);
    network.step(20);
    assertThat(lastSize).isCloseTo(empty, within(1));
    world.query(Place.class).update((entity, place) -> new Place(place.x() + 0.01f, place.y()));
    world.query(Shield.class).update((entity, shield) -> new Shield(shield.points()));
    network.step(1);
    assertThat(lastSize).as("written, but equal").isCloseTo(empty, within(1));
    moveAllAndStep();
    assertThat((lastSize - empty) / 200.0).isBetween(4.0, 4.5);
    network.step(5);
    world.query(Place.class).update((entity, place) -> new Place(place.x(), 9));
    network.step(1);
    assertThat((lastSize - empty) / 200.0).as("one field").isBetween(2.0, 2.5);
  }

  @Test
  void atFivePercentLossNearlyEveryTickBringsFreshState() {
    Peer peer = seeingAll();
    spawn(200);
    network.delay = 3;
    network.loss = 0.05;
    int fresh = 0;
    for (int step = -100; step < 3_000; step++) {
      moveAllAndStep();
      Place newest =
          new Place((float) network.app.time().tick() - 3, (float) network.app.time().tick() - 3);
      List<Entity> all = peer.world().entities();
      fresh +=
          step >= 0
                  && all.size() == 200
                  && all.stream()
                      .allMatch(entity -> peer.world().get(entity, Place.class).equals(newest))
              ? 1
              : 0;
    }
    assertThat(fresh / 3_000.0).isBetween(0.94, 0.97);
  }

  @Test
  void whatDoesNotFitTakesTurnsByItsWeight() {
    Peer peer = seeingAll();
    List<Entity> all = spawn(3_000);
    all.subList(0, 100).forEach(entity -> world.insert(entity, new SendPriority(10)));
    world.insert(all.get(2_999), new Owner(peer.client().id()));
    network.step(200);
    Map<Entity, Float> oldest = new HashMap<>();
    for (int step = -60; step < 100; step++) {
      moveAllAndStep();
      for (Entity entity : step < 0 ? List.<Entity>of() : all) {
        float age =
            (float) peer.client().serverTick()
                - peer.world().get(peer.client().local(entity).orElseThrow(), Place.class).x();
        oldest.merge(entity, age, Math::max);
      }
    }
    assertThat(oldest.get(all.get(2_999))).isLessThanOrEqualTo(1);
    assertThat(all.subList(0, 100)).allMatch(entity -> oldest.get(entity) <= 3);
    assertThat(all.subList(100, 2_999))
        .allMatch(entity -> oldest.get(entity) > 5 && oldest.get(entity) < 30);
    assertThat(network.connectionOf(peer).traffic().postponed()).isPositive();
  }

  @Test
  void aChangeToASecretDoesNotShowInOthersPackets() {
    seeingAll();
    Entity rival = world.spawn(new Place(1, 1), new Owner(77));
    network.step(40);
    int empty = lastSize;
    world.insert(rival, new Secret(0x5555_5555_5555_5555L));
    network.step(1);
    assertThat(lastSize).isEqualTo(empty);
  }

  @Test
  void anEntityArrivesWholeForAnObserver() {
    Peer peer = seeingAll();
    List<Object> seen = new ArrayList<>();
    peer.world()
        .onAdd(
            Place.class,
            (entity, place, commands) ->
                seen.add(
                    List.of(
                        peer.world().has(entity, Disabled.class),
                        peer.world().has(entity, Shield.class))));
    world.spawn(new Place(1, 1), new Shield(2), new Disabled());
    network.step(10);
    assertThat(seen).containsExactly(List.of(true, true));
  }

  @ParameterizedTest
  @CsvSource({"-5, 0", "NaN, 0", "Infinity, 4000", "1.04, 1.0625", "3999.99, 4000"})
  void aQuantisedValueArrivesAsItsNearestStep(float sent, float arrives) {
    Peer peer = seeingAll();
    Entity entity = world.spawn(new Place(sent, 0));
    network.step(3);
    assertThat(peer.world().get(peer.client().local(entity).orElseThrow(), Place.class).x())
        .isEqualTo(arrives);
  }

  @Test
  void theLargestEntityThatIsNotRefusedArrivesInOnePacket() {
    Peer peer = seeingAll();
    network.fromServer = (client, bytes) -> assertThat(bytes).hasSizeLessThanOrEqualTo(1_200);
    Entity large = world.spawn(new Place(1, 1), new Shield(-1), new Badge(-1));
    IntConsumer send =
        length -> {
          String title = "x".repeat(length);
          world.insert(
              large, new Stats((byte) -1, -1, null, new Span((short) -1, -1), title, true));
          network.step(3);
          Entity local = peer.client().local(large).orElseThrow();
          assertThat(peer.world().get(local, Stats.class).title()).isEqualTo(title);
        };
    send.accept(1_050);
    refused("unsendable-value", () -> IntStream.range(1_050, 1_200).forEach(send));
  }

  @Test
  void anEntityThatIsTooLargeIsReportedOnceAndHoldsBackNoOther() {
    Peer peer = seeingAll();
    Entity large = world.spawn(new Stats((byte) 0, 0, null, null, "x".repeat(2_000), true));
    Entity small = world.spawn(new Place(1, 1));
    refused("unsendable-value", () -> network.step(1));
    world.insert(large, new Place(2, 2));
    network.step(5);
    assertThat(
            List.of(peer.client().local(small).isPresent(), peer.client().local(large).isPresent()))
        .containsExactly(true, false);
    world.insert(large, new Stats((byte) 0, 0, null, null, "x".repeat(1_050), true));
    for (int step = 0; step < 10; step++) {
      network.server.broadcastEvent(new Chat("y".repeat(580), null));
      network.step(1);
    }
    assertThat(peer.client().local(large)).isPresent();
  }

  @Test
  void moreTypesThanAnIntHasBitsAreKeptApart() {
    List<Class<?>> types = List.of(Many.class.getDeclaredClasses());
    Network own =
        new Network(
            Protocol.builder()
                .replicate(types.toArray(new Class<?>[0]))
                .replicate(Shield.class, Unlisted.class)
                .build());
    Peer peer = own.connectSeeingAll();
    Entity entity = own.world.spawn(new Shield(1), new Unlisted(1));
    own.step(5);
    own.world.insert(entity, new Unlisted(2));
    own.world.remove(entity, Shield.class);
    own.step(5);
    Entity local = peer.client().local(entity).orElseThrow();
    assertThat(peer.world().get(local, Unlisted.class)).isEqualTo(new Unlisted(2));
    assertThat(peer.world().has(local, Shield.class)).isFalse();
  }

  /** Enough types to give those of the test the numbers 32 and 33. */
  static final class Many {
    enum A0 {}

    enum A1 {}

    enum A2 {}

    enum A3 {}

    enum A4 {}

    enum A5 {}

    enum A6 {}

    enum A7 {}

    enum A8 {}

    enum A9 {}

    enum A10 {}

    enum A11 {}

    enum A12 {}

    enum A13 {}

    enum A14 {}

    enum A15 {}

    enum A16 {}

    enum A17 {}

    enum A18 {}

    enum A19 {}

    enum A20 {}

    enum A21 {}

    enum A22 {}

    enum A23 {}

    enum A24 {}

    enum A25 {}

    enum A26 {}

    enum A27 {}

    enum A28 {}

    enum A29 {}
  }

  @Test
  void whenTheRoundsRunOutAllIsSentAgain() {
    Peer peer = seeingAll();
    Entity entity = spawn(1).get(0);
    network.step(5);
    Entity local = peer.client().local(entity).orElseThrow();
    network.server.encoder.round = Integer.MAX_VALUE - 3;
    for (int step = 0; step < 10; step++) {
      moveAllAndStep();
    }
    network.step(3);
    assertThat(peer.world().get(local, Place.class)).isEqualTo(world.get(entity, Place.class));
  }
}
