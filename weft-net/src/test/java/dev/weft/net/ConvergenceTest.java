package dev.weft.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.Snapshot;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.net.Game.Aim;
import dev.weft.net.Game.Badge;
import dev.weft.net.Game.Bag;
import dev.weft.net.Game.Counter;
import dev.weft.net.Game.Leash;
import dev.weft.net.Game.Likes;
import dev.weft.net.Game.Mood;
import dev.weft.net.Game.Place;
import dev.weft.net.Game.Rides;
import dev.weft.net.Game.Secret;
import dev.weft.net.Game.Shield;
import dev.weft.net.Game.Span;
import dev.weft.net.Game.Stats;
import dev.weft.net.Game.Stick;
import dev.weft.net.Game.Sword;
import dev.weft.net.Game.Unlisted;
import dev.weft.net.NetClient.Status;
import dev.weft.net.Network.Peer;
import dev.weft.net.Traffic.Drop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Changes a world at random, over a bad network. No client ever holds what it could never see, and
 * once the world rests each has exactly what it may see.
 */
class ConvergenceTest {
  private static final double SIGHT = 25;

  /** What the test has granted one connection, and all that this has ever let it see. */
  private static final class Grant {
    boolean all;
    Entity centre;
    final Set<Entity> shown = new HashSet<>();
    final Set<Entity> everSeen = new HashSet<>();
    final Set<Secret> everKnown = new HashSet<>();
  }

  private final Map<Integer, Grant> grants = new HashMap<>();
  private Network network;
  private World world;
  private Rng rng;
  private Snapshot snapshot;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("weft.seeds", 12));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyClientEndsWithExactlyWhatItMaySee(int seed) {
    rng = new Rng(seed);
    Protocol.Builder protocol = Game.protocol().packetBytes(seed % 2 == 0 ? 1_200 : 300);
    network =
        new Network(
            (seed % 3 == 0 ? protocol.inputs(Stick.class) : protocol).build(), seed, app -> {});
    world = network.world;
    network.loss = 0.1 * (seed % 4);
    network.repeats = 0.3;
    network.jitter = seed % 5;
    network.server.onConnect(connection -> grants.put(connection.id(), new Grant()));
    network.fromServer = (client, bytes) -> noteWhatMayBeSeen(client);
    network.play = this::checkNothingLeaks;
    network.app.start();
    snapshot = world.snapshot();
    for (int round = 0; round < 4; round++) {
      network.join();
      for (int step = 0; step < 80; step++) {
        for (int i = rng.nextInt(8); i > 0; i--) {
          attempt(this::changeTheWorld);
        }
        changeAClient();
        network.step(1);
      }
      network.step(120);
      network.peers.forEach(this::checkEqual);
    }
  }

  /** The world refuses some changes, such as a cycle. */
  private static void attempt(Runnable change) {
    try {
      change.run();
    } catch (WeftException refusal) {
      assertThat(refusal.code()).isIn("hierarchy-cycle", "duplicate-key", "relationship-taken");
    }
  }

  private Place place() {
    return new Place(rng.nextInt(1_200) / 16f, rng.nextInt(1_200) / 16f);
  }

  private Entity any() {
    return world.entityCount() == 0 ? world.spawn(place()) : rng.pick(world.entities());
  }

  private void changeTheWorld() {
    Entity some = any();
    switch (rng.nextInt(24)) {
      case 0, 1, 2 -> world.spawn(place());
      case 3 -> world.despawn(some);
      case 4, 5, 6, 7 -> world.insert(some, place());
      case 8 ->
          world.insert(
              some,
              new Stats(
                  (byte) rng.nextLong(),
                  rng.nextLong(),
                  rng.nextBoolean() ? null : Mood.CROSS,
                  rng.nextBoolean() ? null : new Span((short) -3, rng.nextGaussian()),
                  rng.nextBoolean() ? null : "é" + rng.nextInt(9),
                  rng.nextBoolean()));
      case 9 ->
          world.insert(
              some, rng.pick(List.of(new Shield(rng.nextInt(3)), new Disabled(), new Unlisted(1))));
      case 10, 11 -> world.remove(some, rng.pick(Game.PUBLIC));
      case 12 -> world.insert(some, new Secret(rng.nextLong()));
      case 13 -> world.insert(some, new Owner(1 + rng.nextInt(grants.size() + 1)));
      case 14 -> world.insert(some, rng.nextBoolean() ? new Aim(any()) : new Rides(any()));
      case 15 -> world.insert(some, new Badge(rng.nextInt(6)));
      case 16, 17 -> {
        world.remove(some, rng.nextBoolean() ? ChildOf.class : Secret.class);
        world.insert(
            some, new ChildOf(world.entities().get(rng.nextInt(Math.min(4, world.entityCount())))));
      }
      case 18 ->
          world.insert(
              some,
              new Bag(
                  List.of(new Sword(rng.nextInt(5)), new Leash(any())),
                  Map.of("gold", rng.nextInt(5)),
                  Optional.of(Mood.CALM)));
      case 19, 20 ->
          world.links(Likes.class).set(world.entities().get(0), some, new Likes(rng.nextInt(4)));
      case 21 -> world.links(Likes.class).remove(world.entities().get(0), some);
      case 22 -> {
        world.insertIfAbsent(some, new Counter());
        world.get(some, Counter.class).count++;
        world.markChanged(some, Counter.class);
      }
      default -> {
        switch (rng.nextInt(8)) {
          case 0 -> snapshot = world.snapshot();
          case 1 -> world.restore(snapshot);
          default -> world.spawn(new Unlisted(2));
        }
      }
    }
    Entity first = world.entities().stream().findFirst().orElse(some);
    world.links(Likes.class).targets(first).stream()
        .skip(5)
        .forEach(target -> world.links(Likes.class).remove(first, target));
  }

  private void changeAClient() {
    if (network.server.connections().isEmpty()) {
      return;
    }
    Connection<Integer> connection = rng.pick(network.server.connections());
    Grant grant = grants.get(connection.id());
    Peer peer = network.peers.get(connection.address());
    Entity some = any();
    switch (rng.nextInt(40)) {
      case 0, 1, 2 -> {
        grant.all = false;
        grant.centre = some;
        connection.seeAround(world.space(Place.class), some, SIGHT);
      }
      case 3, 4 -> {
        grant.all = rng.nextBoolean();
        grant.centre = null;
        Connection<Integer> unused = grant.all ? connection.seeAll() : connection.seeOnlyShown();
      }
      case 5, 6, 7, 8, 9 -> {
        grant.shown.add(some);
        connection.show(some);
      }
      case 10, 11, 12 -> {
        grant.shown.remove(some);
        connection.stopShowing(some);
      }
      case 13 -> {
        if (rng.chance(0.3)) {
          peer.client().reconnect();
        }
      }
      case 14, 15 -> peer.client().local(some).ifPresent(local -> meddle(peer.world(), local));
      default -> {}
    }
  }

  /** What a client's own code does to a replicated entity is undone. */
  private void meddle(World its, Entity local) {
    if (rng.nextBoolean()) {
      its.despawn(local);
    } else if (its.isAlive(local)) {
      its.insert(local, new Shield(99));
      its.remove(local, Place.class);
    }
  }

  private Set<Entity> visibleTo(int id) {
    Grant grant = grants.get(id);
    grant.shown.removeIf(entity -> !world.isAlive(entity));
    Place centre = grant.centre == null ? null : world.find(grant.centre, Place.class).orElse(null);
    Set<Entity> visible = new HashSet<>(grant.shown);
    for (Entity entity : world.entities()) {
      Place place = world.find(entity, Place.class).orElse(null);
      if (isOwner(id, entity)
          || (grant.all
              && Game.PUBLIC.stream()
                  .anyMatch(type -> type != Disabled.class && world.has(entity, type)))
          || (centre != null
              && place != null
              && Math.hypot(place.x() - centre.x(), place.y() - centre.y()) <= SIGHT)) {
        visible.add(entity);
      }
    }
    return visible;
  }

  private boolean isOwner(int id, Entity entity) {
    return world.find(entity, Owner.class).equals(Optional.of(new Owner(id)));
  }

  private void noteWhatMayBeSeen(int address) {
    for (Connection<Integer> connection : network.server.connections()) {
      if (connection.address() == address) {
        for (Entity entity : visibleTo(connection.id())) {
          grants.get(connection.id()).everSeen.add(entity);
          if (isOwner(connection.id(), entity)) {
            world.find(entity, Secret.class).ifPresent(grants.get(connection.id()).everKnown::add);
          }
        }
      }
    }
  }

  private void checkNothingLeaks(Peer peer) {
    Grant grant = grants.getOrDefault(peer.client().id(), new Grant());
    for (Entity local : peer.world().entities()) {
      assertThat(grant.everSeen.contains(peer.client().source(local).orElseThrow())).isTrue();
      assertThat(
              peer.world().find(local, Secret.class).stream().allMatch(grant.everKnown::contains))
          .isTrue();
    }
  }

  private void checkEqual(Peer peer) {
    NetClient client = peer.client();
    assertThat(client.status()).isEqualTo(Status.CONNECTED);
    assertThat(
            client.traffic().dropped(Drop.MALFORMED)
                + network.server.traffic().dropped(Drop.MALFORMED))
        .isZero();
    Set<Entity> visible = visibleTo(client.id());
    assertThat(peer.world().entities().stream().map(local -> client.source(local).orElseThrow()))
        .containsExactlyInAnyOrderElementsOf(visible);
    for (Entity source : visible) {
      assertThat(
              describe(
                  peer.world(),
                  client.local(source).orElseThrow(),
                  local -> client.source(local).orElse(null),
                  true))
          .as("%s", source)
          .isEqualTo(
              describe(
                  world,
                  source,
                  entity -> visible.contains(entity) ? entity : null,
                  isOwner(client.id(), source)));
    }
  }

  /** All of an entity, in the server's handles, with null for those that the client lacks. */
  private static List<Object> describe(
      World in, Entity entity, UnaryOperator<Entity> name, boolean withSecret) {
    List<Object> parts = new ArrayList<>();
    for (Class<?> type :
        List.of(Place.class, Stats.class, Shield.class, Badge.class, Owner.class, Disabled.class)) {
      parts.add(in.find(entity, type));
    }
    parts.add(in.find(entity, Secret.class).filter(secret -> withSecret));
    parts.add(in.find(entity, Counter.class).map(counter -> counter.count));
    parts.add(in.find(entity, Aim.class).map(aim -> new Aim(name.apply(aim.target()))));
    parts.add(in.find(entity, Rides.class).map(rides -> name.apply(rides.mount())));
    parts.add(in.find(entity, ChildOf.class).map(child -> name.apply(child.parent())));
    parts.add(
        in.find(entity, Bag.class)
            .map(
                bag ->
                    new Bag(
                        List.of(
                            bag.items().get(0),
                            new Leash(name.apply(((Leash) bag.items().get(1)).pet()))),
                        bag.coins(),
                        bag.wish())));
    parts.add(in.children(entity).stream().map(name).filter(Objects::nonNull).toList());
    in.links(Likes.class)
        .forEachTarget(
            entity,
            (target, likes) ->
                Optional.ofNullable(name.apply(target))
                    .ifPresent(seen -> parts.add(List.of(seen, likes))));
    return parts;
  }
}
