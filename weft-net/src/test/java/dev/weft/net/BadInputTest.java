package dev.weft.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.World;
import dev.weft.net.Game.Badge;
import dev.weft.net.Game.Bag;
import dev.weft.net.Game.Chat;
import dev.weft.net.Game.Leash;
import dev.weft.net.Game.Likes;
import dev.weft.net.Game.Mood;
import dev.weft.net.Game.Ping;
import dev.weft.net.Game.Place;
import dev.weft.net.Game.Stats;
import dev.weft.net.Game.Stick;
import dev.weft.net.Network.Peer;
import dev.weft.net.Traffic.Drop;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Packets that no honest peer sends. The module's tests run in a heap of 96 MB. */
class BadInputTest {
  private final Network network =
      new Network(
          Game.protocol().inputs(Stick.class).build(),
          1,
          app -> app.add(Phase.FIXED, GameSystems.walk()));
  private final World world = network.world;
  private final List<Chat> chats = new ArrayList<>();
  private final List<byte[]> sent = new ArrayList<>();
  private final Peer rogue;
  private final Peer honest;

  BadInputTest() {
    network
        .server
        .onConnect(one -> world.spawn(new Place(500, 500), new Owner(one.seeAll().id())))
        .on(Chat.class, (from, chat) -> chats.add(chat));
    network.fromClient =
        (client, bytes) -> {
          if (client == 0) {
            sent.add(bytes);
          }
        };
    rogue = network.connect();
    honest = network.connect();
    network.step(20);
  }

  private void assertDropped(Drop reason, int address, byte[] bytes) {
    long before = network.server.traffic().dropped(reason);
    network.server.receive(address, ByteBuffer.wrap(bytes));
    assertThat(network.server.traffic().dropped(reason)).isEqualTo(before + 1);
  }

  private byte[] next() {
    List<byte[]> made = new ArrayList<>();
    rogue.client().send(packet -> made.add(Network.bytes(packet)));
    return made.get(0);
  }

  @Test
  void eachKindIsDroppedAndCounted() {
    assertDropped(Drop.OVERSIZED, 0, new byte[1_201]);
    assertDropped(Drop.MALFORMED, 0, new byte[0]);
    assertDropped(Drop.MALFORMED, 0, Arrays.copyOf(next(), 20));
    assertDropped(Drop.FORGED, 1, next());
    assertDropped(Drop.FORGED, 9, next());
    assertDropped(Drop.STALE, 0, sent.get(sent.size() - 3));
    IntStream.range(0, 64).forEach(i -> network.server.receive(0, ByteBuffer.wrap(next())));
    assertDropped(Drop.TOO_FREQUENT, 0, next());
    network.server.receive(9, ByteBuffer.wrap(sent.get(0)));
    assertDropped(Drop.TOO_FREQUENT, 9, sent.get(0));
    assertThat(network.connectionOf(honest).traffic().dropped(Drop.TOO_FREQUENT)).isZero();
  }

  @Test
  void replayingAWholeSessionDoesNothing() {
    rogue.client().sendEvent(new Chat("buy", null));
    network.step(5);
    List<byte[]> recording = List.copyOf(sent);
    for (int session = 0; session < 2; session++) {
      List<Connection<Integer>> before = network.server.connections();
      recording.forEach(bytes -> network.server.receive(0, ByteBuffer.wrap(bytes)));
      network.step(5);
      assertThat(network.server.connections()).isEqualTo(before);
      rogue.client().close();
      network.step(5);
    }
    assertThat(chats).hasSize(1);
  }

  /** Mostly past the head, so that the packet is not dropped at the first check. */
  private static byte[] mutated(byte[] bytes, Random random) {
    byte[] copy =
        Arrays.copyOf(
            bytes, random.nextInt(6) == 0 ? random.nextInt(bytes.length + 30) : bytes.length);
    int first = random.nextInt(10) == 0 ? 0 : 21;
    for (int i = 1 + random.nextInt(3); i > 0 && copy.length > first; i--) {
      int at = first + random.nextInt(copy.length - first);
      switch (random.nextInt(4)) {
        case 0 ->
            Arrays.fill(
                copy,
                at,
                Math.min(copy.length, at + random.nextInt(9)),
                (byte) (random.nextBoolean() ? 0 : -1));
        case 1 -> copy[at] = (byte) random.nextInt();
        default -> copy[at] = (byte) (copy[at] ^ (1 << random.nextInt(8)));
      }
    }
    return Network.resealed(copy).array();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void nothingThatOneClientSendsReachesAnother(int seed) {
    Random random = new Random(seed);
    Entity hero = honest.client().source(honest.client().owned().get(0)).orElseThrow();
    network.fromClient =
        (client, bytes) -> {
          if (client == 0 && random.nextInt(4) > 0) {
            // A greeting comes from elsewhere, since a changed one would rightly be refused.
            network.server.receive(bytes[0] == 1 ? 9 : 0, ByteBuffer.wrap(mutated(bytes, random)));
          }
        };
    for (int step = 0; step < 3_000; step++) {
      if (step % 100 == 0) {
        rogue.client().reconnect();
        world.query(Owner.class).entities().stream()
            .filter(entity -> !entity.equals(hero))
            .forEach(world::despawn);
        network.step(8);
      }
      rogue
          .client()
          .owned()
          .forEach(
              own ->
                  rogue.client().input(own, new Stick((byte) (random.nextInt(3) - 1), (byte) 1)));
      rogue.client().sendEvent(random.nextBoolean() ? new Ping(step) : new Chat("hello", hero));
      network.step(1);
      chats.clear();
    }
    assertThat(network.server.traffic().dropped(Drop.MALFORMED)).isGreaterThan(300);
    assertThat(network.server.traffic().dropped(Drop.NOT_OWNER)).isPositive();
    assertThat(world.has(hero, Stick.class)).isFalse();
    assertThat(honest.client().id()).isEqualTo(2);
    assertThat(honest.client().corrections()).isZero();
    assertThat(honest.world().get(honest.client().owned().get(0), Place.class))
        .isEqualTo(new Place(500, 500));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aClientOutlivesAnyPacketAndIsWholeAfterItReconnects(int seed) {
    Random random = new Random(seed);
    network.server.onDisconnect(
        one ->
            world.query(Owner.class).entities().stream()
                .filter(entity -> world.get(entity, Owner.class).client() == one.id())
                .forEach(world::despawn));
    network.fromServer =
        (client, bytes) -> {
          if (client == 1) {
            honest.client().receive(ByteBuffer.wrap(mutated(bytes, random)));
          }
        };
    Entity root = world.spawn(new Place(0, 0));
    for (int step = 0; step < 2_000; step++) {
      if (step % 50 == 0) {
        honest.client().reconnect();
      }
      Entity child =
          world.spawn(
              new ChildOf(root),
              new Badge(step),
              new Stats((byte) 1, step, Mood.CALM, null, "t", true));
      world.insert(
          child, new Bag(List.of(new Leash(root)), Map.of("gold", step), Optional.empty()));
      world.links(Likes.class).set(child, root, new Likes(step));
      world.children(root).stream()
          .filter(
              other ->
                  world.get(other, Badge.class).number()
                      < world.get(child, Badge.class).number() - 3)
          .forEach(world::despawn);
      network.server.broadcastEvent(new Chat("news", child));
      network.step(1);
    }
    assertThat(honest.client().traffic().dropped(Drop.MALFORMED)).isGreaterThan(200);
    network.fromServer = (client, bytes) -> {};
    honest.client().reconnect();
    network.step(30);
    assertThat(
            honest.world().entities().stream()
                .map(local -> honest.client().source(local).orElseThrow()))
        .containsExactlyInAnyOrderElementsOf(world.entities());
  }
}
