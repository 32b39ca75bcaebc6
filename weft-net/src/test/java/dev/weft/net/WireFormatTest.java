package dev.weft.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.net.Game.Aim;
import dev.weft.net.Game.Bag;
import dev.weft.net.Game.Chat;
import dev.weft.net.Game.Leash;
import dev.weft.net.Game.Likes;
import dev.weft.net.Game.Mood;
import dev.weft.net.Game.Ping;
import dev.weft.net.Game.Place;
import dev.weft.net.Game.Secret;
import dev.weft.net.Game.Span;
import dev.weft.net.Game.Stats;
import dev.weft.net.Game.Stick;
import dev.weft.net.Network.Peer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds version 1 of the wire format still. The fixture must never change. */
class WireFormatTest {
  /** The random numbers of a session are replaced by zeros. */
  private static String hex(byte[] packet) {
    byte[] bytes = packet.clone();
    int first = bytes[0] == 1 ? 2 : 1;
    Arrays.fill(bytes, first, first + (bytes[0] == 2 ? 16 : 8), (byte) 0);
    return HexFormat.of().formatHex(Network.resealed(bytes).array());
  }

  @Test
  void aSessionHasThePacketsOfTheFixture() throws IOException {
    Network network = new Network(Game.protocol().inputs(Stick.class).build());
    World world = network.world;
    StringBuilder packets = new StringBuilder(network.protocol + "\n\n");
    network.fromServer = (client, bytes) -> packets.append("server " + hex(bytes) + "\n");
    network.fromClient = (client, bytes) -> packets.append("client " + hex(bytes) + "\n");
    Entity hero = world.spawn(new Place(1, 2), new Secret(-2));
    Entity pet = world.spawn(new ChildOf(hero), new Aim(hero), new Disabled());
    world.insert(
        pet, new Stats((byte) -1, 1L << 40, Mood.CROSS, new Span((short) 3, 0.5), "é", true));
    world.insert(hero, new Bag(List.of(new Leash(pet)), Map.of("gold", 7), Optional.of(Mood.CALM)));
    world.links(Likes.class).set(hero, pet, new Likes(5));
    network.server.onConnect(connection -> world.insert(hero, new Owner(connection.seeAll().id())));
    Peer peer = network.connect();
    peer.client().input(peer.client().owned().get(0), new Stick((byte) 1, (byte) -1));
    peer.client().sendEvent(new Chat("hi", peer.client().local(pet).orElseThrow()));
    network.server.broadcastEvent(new Ping(3));
    network.step(2);
    world.insert(hero, new Place(3, 2));
    world.remove(pet, Aim.class);
    network.step(2);
    world.despawn(pet);
    network.step(2);
    peer.client().close();
    network.step(2);
    try (InputStream fixture = getClass().getResourceAsStream("session-1.txt")) {
      assertThat(packets.toString())
          .isEqualToNormalizingNewlines(new String(fixture.readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  /** The example in the page on the wire format, bit by bit. */
  @Test
  void anUpdateIsAsTheSpecificationSays() {
    Network network =
        new Network(
            Protocol.builder().replicate(Place.class).quantise(Place.class, 0, 15, 1).build());
    Entity entity = network.world.spawn(new Place(1, 2));
    network.server.onConnect(Connection::seeAll);
    network.connect();
    network.step(5);
    StringBuilder bits = new StringBuilder();
    network.fromServer =
        (client, bytes) ->
            IntStream.range(8 * 23, 8 * (bytes.length - 4))
                .forEach(at -> bits.append((bytes[at / 8] >> (at % 8)) & 1));
    network.world.insert(entity, new Place(1, 6));
    network.step(1);
    assertThat(network.app.time().tick()).isEqualTo(11);
    assertThat(bits.toString())
        .matches("0 010 0001001 1 1 010 1 0 00 010 011 0110 0{0,7}".replace(" ", ""));
  }
}
