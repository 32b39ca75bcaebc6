package dev.weft.net;

import static dev.weft.net.Network.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Relationship;
import dev.weft.Systems;
import dev.weft.internal.spi.Failures;
import dev.weft.net.Game.Chat;
import dev.weft.net.Game.Ping;
import dev.weft.net.Game.Place;
import dev.weft.net.Game.Secret;
import dev.weft.net.Game.Span;
import dev.weft.net.Game.Unlisted;
import dev.weft.net.NetClient.Status;
import dev.weft.net.Network.Peer;
import dev.weft.net.Traffic.Drop;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Connecting, parting and events. */
class SessionTest {
  private final Network network = new Network(Game.protocol().build());
  private final List<String> log = new ArrayList<>();

  SessionTest() {
    network
        .server
        .onConnect(one -> log.add("+" + one.seeAll().id()))
        .onDisconnect(one -> log.add("-" + one.id()));
  }

  @Test
  void aPeerWithOtherTypesIsToldSo() {
    Peer peer = network.join(Game.protocol().replicate(Unlisted.class).build());
    refused("protocol-mismatch", () -> network.step(5));
    network.step(5);
    assertThat(peer.client().status()).isEqualTo(Status.CLOSED);
    assertThat(network.server.traffic().dropped(Drop.REFUSED)).isPositive();
    assertThat(log).isEmpty();
  }

  @Test
  void aPeerWithAnotherVersionIsToldSo() {
    network.fromClient =
        (client, bytes) -> {
          bytes[1] = 2;
          Network.resealed(bytes);
        };
    network.join();
    assertThatThrownBy(() -> network.step(5)).hasMessageContaining("wire format");
  }

  @Test
  void aFullServerRefusesUntilThereIsRoom() {
    network.server.maxClients(1);
    Peer first = network.connect();
    Peer second = network.join();
    refused("server-full", () -> network.step(5));
    first.client().close();
    network.step(5);
    second.client().reconnect();
    network.step(10);
    assertThat(log).containsExactly("+1", "-1", "+2");
  }

  @Test
  void aClientThatIsClosedByTheServerLearnsOfIt() {
    Peer peer = network.connect();
    network.connectionOf(peer).close();
    network.step(3);
    assertThat(peer.client().status()).isEqualTo(Status.CLOSED);
  }

  @Test
  void afterAnOutageBothSidesGiveUpAndTheClientComesBack() {
    Entity entity = network.world.spawn(new Place(1, 1));
    Peer peer = network.connect();
    network.loss = 1;
    network.step(610);
    assertThat(peer.world().entityCount()).isZero();
    network.loss = 0;
    network.step(10);
    assertThat(log).containsExactly("+1", "-1", "+2");
    assertThat(peer.client().local(entity)).isPresent();
  }

  @Test
  void aSilentClientKeepsNoMoreIdsThanItSawAtOnce() {
    Peer peer = network.connect();
    network.silent.add(0);
    int[] largest = {0};
    for (int step = 0; step < 500; step++) {
      network.world.clear();
      network.world.builder().insert(new Place(1, 1)).spawn(50);
      network.step(1);
    }
    network.world.clear();
    network.fromServer = (client, bytes) -> largest[0] = Math.max(largest[0], bytes.length);
    network.silent.clear();
    network.step(10);
    assertThat(largest[0]).as("a departure for each id").isLessThan(70);
    assertThat(peer.world().entityCount()).isZero();
  }

  @Test
  void aClientThatAcknowledgesNoEventsIsClosed() {
    network.connect();
    IntStream.range(0, 4_097).forEach(i -> network.server.broadcastEvent(new Chat("", null)));
    network.step(1);
    assertThat(log).containsExactly("+1", "-1");
  }

  @Test
  void reliableEventsArriveOnceAndInOrderAndOthersAtMostOnce() {
    Entity entity = network.world.spawn(new Place(1, 1));
    network.server.maxEventBytes(200);
    Peer peer = network.connect();
    network.step(5);
    Entity local = peer.client().local(entity).orElseThrow();
    network.loss = 0.3;
    network.repeats = 0.3;
    network.jitter = 4;
    List<Chat> up = new ArrayList<>();
    List<Chat> down = new ArrayList<>();
    List<Ping> pings = new ArrayList<>();
    network
        .server
        .on(Chat.class, (from, chat) -> up.add(chat))
        .on(Ping.class, (from, ping) -> from.sendEvent(ping));
    peer.client().on(Chat.class, down::add).on(Ping.class, pings::add);
    int count = 70_000; // Their numbers wrap.
    for (int i = 0; i < count; i++) {
      peer.client().sendEvent(new Chat("" + i, local));
      network.server.broadcastEvent(new Chat("" + i, entity));
      if (i % 4 == 0) {
        peer.client().sendEvent(new Ping(i));
        network.step(1);
      }
    }
    network.step(300);
    assertThat(up)
        .isEqualTo(IntStream.range(0, count).mapToObj(i -> new Chat("" + i, entity)).toList());
    assertThat(down)
        .isEqualTo(IntStream.range(0, count).mapToObj(i -> new Chat("" + i, local)).toList());
    assertThat(Set.copyOf(pings)).hasSameSizeAs(pings).hasSizeBetween(1_000, count / 4 - 1_000);
  }

  @Test
  void manyClientsThatGreetForLongAllConnect() {
    network.delay = 40;
    IntStream.range(0, 120).forEach(i -> network.join());
    network.step(170);
    assertThat(network.server.connections()).hasSize(120);
  }

  @Test
  void aFloodOfEventsWaitsAndClosesNobody() {
    Peer loud = network.connect();
    network.connect();
    int[] relayed = {0};
    network.server.on(
        Chat.class,
        (from, chat) -> {
          relayed[0]++;
          network.server.broadcastEvent(chat);
        });
    for (int step = 0; step < 600; step++) {
      loud.client().sendEvent(new Chat("x".repeat(500), null));
      network.step(1);
    }
    assertThat(relayed[0]).isBetween(70, 90);
    assertThat(log).containsExactly("+1", "+2");
  }

  @Test
  void aTransportThatFailsForOneClientServesTheOthers() {
    network.connect();
    network.connect();
    List<Integer> served = new ArrayList<>();
    BiConsumer<Integer, ByteBuffer> transport = (to, packet) -> served.add(1 / to);
    assertThatThrownBy(() -> network.server.send(transport))
        .isInstanceOf(ArithmeticException.class);
    network.server.connections().get(0).close();
    assertThatThrownBy(() -> network.server.send(transport))
        .isInstanceOf(ArithmeticException.class);
    network.server.send(transport);
    assertThat(served).containsExactly(1, 1, 1);
  }

  @Test
  void aHandlerThatThrowsLosesNoOtherEvent() {
    Peer peer = network.connect();
    network.server.on(Chat.class, (from, chat) -> log.add(chat.text().trim()));
    peer.client().sendEvent(new Chat(null, null));
    peer.client().sendEvent(new Chat("next", null));
    assertThatThrownBy(() -> network.step(3)).isInstanceOf(NullPointerException.class);
    assertThat(log).containsExactly("+1", "next");
  }

  @Test
  void norDoesOneThatThrowsACheckedExceptionAsKotlinCan() {
    Peer peer = network.connect();
    network.server.on(
        Chat.class,
        (from, chat) -> {
          log.add(chat.text());
          throw Failures.rethrow(new IOException(chat.text()));
        });
    peer.client().sendEvent(new Chat("one", null));
    peer.client().sendEvent(new Chat("two", null));
    assertThatThrownBy(() -> network.step(3)).isInstanceOf(IOException.class).hasMessage("one");
    assertThat(log).containsExactly("+1", "one", "two");
  }

  @Test
  void aNewClientDoesNotInheritWhatALoadedWorldGaveToAnOldOne() {
    network.world.spawn(new Owner(1), new Secret(7));
    Peer peer = network.join();
    peer.client().onConnect(() -> log.add("I am " + peer.client().id()));
    network.step(10);
    assertThat(log).containsExactly("+2", "I am 2");
    assertThat(peer.world().query(Secret.class).count()).isZero();
  }

  @Relationship(onTargetDespawn = Relationship.Policy.REFUSE)
  record Holds(Entity target) {}

  @Test
  void anEntityThatTheClientHoldsBackIsReportedOnceAndGoesWhenItIsFree() {
    Entity held = network.world.spawn(new Place(1, 1));
    network.world.spawn(new Place(2, 2));
    Peer peer = network.connect();
    Entity holder = peer.world().spawn(new Holds(peer.client().local(held).orElseThrow()));
    network.world.clear();
    refused("despawn-refused", () -> network.step(3));
    network.step(3);
    assertThat(peer.world().query(Place.class).count()).isEqualTo(1);
    peer.world().despawn(holder);
    network.step(1);
    assertThat(peer.world().entityCount()).isZero();
  }

  sealed interface Order {}

  record Go() implements Order {}

  record Halt() implements Order {}

  @Test
  void aSealedInputIsOneComponent() {
    Network own = new Network(Protocol.builder().inputs(Order.class).build());
    Peer peer = own.connect();
    Entity hero = own.world.spawn(new Owner(peer.client().id()));
    for (Order order : List.of(new Go(), new Halt())) {
      own.step(10);
      peer.client().input(peer.client().owned().get(0), order);
    }
    own.step(10);
    assertThat(own.world.get(hero, Order.class)).isEqualTo(new Halt());
  }

  @Test
  void misuseIsRefused() {
    Peer peer = network.connect();
    refused("not-in-protocol", () -> peer.client().sendEvent(new Place(0, 0)));
    refused("not-in-protocol", () -> network.server.on(Place.class, (from, place) -> {}));
    refused("unsendable-value", () -> peer.client().sendEvent(new Chat("x".repeat(601), null)));
    refused(
        "too-many-events",
        () -> IntStream.range(0, 4_097).forEach(i -> peer.client().sendEvent(new Chat("", null))));
    network.app.add(
        Phase.UPDATE,
        Systems.exclusive(
            "send",
            world -> refused("app-running", () -> network.server.send((to, packet) -> {}))));
    network.app.step(1);
  }

  record Anything(Object value) {}

  static final class Elsewhere {
    record Place(int x) {}
  }

  @Test
  void aProtocolThatCannotWorkIsRefused() {
    refused("bad-protocol", () -> Game.protocol().replicate(Anything.class).build());
    refused(
        "bad-protocol",
        () -> Game.protocol().toServer(Protocol.Delivery.RELIABLE, Anything.class).build());
    refused("bad-protocol", () -> Game.protocol().replicate(Elsewhere.Place.class).build());
    refused("bad-protocol", () -> Game.protocol().ownerOnly(Place.class).build());
    refused("bad-protocol", () -> Game.protocol().quantise(Place.class, 0, 1, 0.1, "z").build());
    refused("bad-protocol", () -> Game.protocol().quantise(Place.class, 0, Double.NaN, 1));
    refused("bad-protocol", () -> Game.protocol().packetBytes(100));
    refused("not-in-protocol", () -> Game.protocol().quantise(Span.class, 0, 1, 0.1).build());
  }
}
