package dev.weft.net;

import static dev.weft.net.Network.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weft.App;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Rng;
import dev.weft.Snapshot;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.net.Game.Aim;
import dev.weft.net.Game.Chat;
import dev.weft.net.Game.Place;
import dev.weft.net.Game.Shield;
import dev.weft.net.Game.Stick;
import dev.weft.net.Game.Unlisted;
import dev.weft.net.Network.Peer;
import dev.weft.net.Traffic.Drop;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PredictionTest {
  /** Each step in which the stick is pushed down fires a shot or a shield, or eats all shields. */
  private enum Rule {
    NONE,
    FIRE,
    MISFIRE,
    EAT
  }

  private final Map<App, Rule> rules = new HashMap<>();
  private final Network network =
      new Network(Game.protocol().inputs(Stick.class).build(), 1, this::addSystems);
  private final World world = network.world;
  private final Entity hero = world.spawn(new Place(1_000, 1_000));
  private Peer peer;
  private NetClient client;

  private void addSystems(App app) {
    app.add(
        Phase.FIXED,
        Systems.chain(
            GameSystems.walk(),
            Systems.exclusive("act", its -> act(its, rules.getOrDefault(app, Rule.NONE)))));
  }

  private static void act(World its, Rule rule) {
    for (Entity actor : its.query(Stick.class).entities()) {
      if (its.get(actor, Stick.class).y() > 0 && rule == Rule.FIRE) {
        its.spawn(new Aim(actor));
        its.spawn(new Place(0, 0), new LocalOnly());
      } else if (its.get(actor, Stick.class).y() > 0 && rule == Rule.MISFIRE) {
        its.spawn(new Shield(1));
      } else if (its.get(actor, Stick.class).y() > 0 && rule == Rule.EAT) {
        its.query(Shield.class).entities().forEach(its::despawn);
      }
    }
  }

  @BeforeEach
  void connect() {
    network.delay = 4;
    network.app.step(5_000);
    network.server.onConnect(connection -> world.insert(hero, new Owner(connection.seeAll().id())));
    peer = network.connect();
    client = peer.client();
    network.step(60);
  }

  private void push(int x, int y, int steps) {
    client.input(client.owned().get(0), new Stick((byte) x, (byte) y));
    network.step(steps);
  }

  private Place predicted() {
    return peer.world().get(client.owned().get(0), Place.class);
  }

  @Test
  void anInputActsAtOnceHereAndInTheSameStepOnTheServer() {
    Map<Long, Float> here = new HashMap<>();
    Rng rng = new Rng(1);
    network.loss = 0.05;
    push(1, 0, 1);
    assertThat(predicted().x()).isEqualTo(1_000.3f);
    assertThat(world.get(hero, Place.class).x()).isEqualTo(1_000);
    for (int step = 0; step < 500; step++) {
      push(rng.nextInt(-1, 2), 0, 1);
      here.put(peer.app().time().tick(), predicted().x());
      if (step > 20) {
        assertThat(world.get(hero, Place.class).x()).isEqualTo(here.get(network.app.time().tick()));
      }
    }
    assertThat(client.corrections()).isZero();
    assertThat(peer.app().time().tick() - network.app.time().tick()).isBetween(4L, 8L);
  }

  @Test
  void aWrongWriteIsCorrectedOnceAndTheLaterInputsAreRunAgain() {
    push(1, 0, 20);
    world.insert(hero, new Place(50.01f, 50));
    network.step(5);
    long ahead = peer.app().time().tick() - network.app.time().tick();
    assertThat(predicted().x())
        .isCloseTo(world.get(hero, Place.class).x() + 0.3f * (float) ahead, within(0.07f));
    network.step(100);
    assertThat(client.corrections()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPredictedSpawnGivesWayToTheServers(boolean serverFires) {
    rules.put(peer.app(), Rule.FIRE);
    rules.put(network.app, serverFires ? Rule.FIRE : Rule.NONE);
    push(0, 1, 1);
    push(0, 0, 0);
    assertThat(peer.world().query(Aim.class).count()).isEqualTo(1);
    for (int step = 0; step < 30; step++) {
      network.step(1);
      assertThat(peer.world().query(Aim.class).count()).isBetween(serverFires ? 1 : 0, 1);
    }
    assertThat(
            peer.world().query(Aim.class).entities().stream()
                .map(shot -> client.source(shot).orElseThrow()))
        .hasSize(serverFires ? 1 : 0);
    assertThat(client.corrections()).isEqualTo(serverFires ? 0 : 1);
    assertThat(peer.world().query(LocalOnly.class).count()).isEqualTo(1);
  }

  @Test
  void aPredictedSpawnIsWrongIfTheServersHasOtherTypes() {
    rules.put(peer.app(), Rule.FIRE);
    rules.put(network.app, Rule.MISFIRE);
    push(0, 1, 1);
    push(0, 0, 30);
    assertThat(peer.world().query(Aim.class).count()).isZero();
    assertThat(peer.world().query(Shield.class).count()).isEqualTo(1);
    assertThat(client.corrections()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPredictedDespawnStandsOnlyIfTheServerAgrees(boolean serverEats) {
    world.spawn(new Shield(3));
    network.step(10);
    rules.put(peer.app(), Rule.EAT);
    rules.put(network.app, serverEats ? Rule.EAT : Rule.NONE);
    push(0, 1, 1);
    assertThat(peer.world().query(Shield.class).count()).isZero();
    push(0, 0, 30);
    assertThat(peer.world().query(Shield.class).count()).isEqualTo(serverEats ? 0 : 1);
    assertThat(client.corrections()).isEqualTo(serverEats ? 0 : 1);
  }

  @Test
  void aPausedClientCanStillStop() {
    push(1, 0, 20);
    push(0, 0, 0);
    network.silent.add(0);
    network.fromServer = (address, bytes) -> client.receive(ByteBuffer.wrap(bytes));
    for (int step = 0; step < 30; step++) {
      network.step(1);
      client.update();
      client.send(packet -> network.server.receive(0, packet));
    }
    assertThat(world.get(hero, Stick.class)).isEqualTo(new Stick((byte) 0, (byte) 0));
  }

  @Test
  void aClientThatOwnsNothingLosesWhatItsStepsSpawn() {
    world.remove(hero, Owner.class);
    network.step(10);
    Entity scenery = peer.world().spawn(new Place(5, 5));
    peer.app().add(Phase.FIXED, Systems.exclusive("spawn", its -> its.spawn(new Shield(1))));
    network.step(20);
    assertThat(peer.world().query(Shield.class).count()).isEqualTo(1);
    assertThat(peer.world().isAlive(scenery)).isTrue();
  }

  @Test
  void anEventFromASystemIsSentOnceThoughItsStepRunsAgain() {
    long tick = peer.app().time().tick() + 3;
    List<Chat> heard = new ArrayList<>();
    network.server.on(Chat.class, (from, chat) -> heard.add(chat));
    peer.app()
        .add(
            Phase.FIXED,
            Systems.exclusive(
                "say",
                its -> {
                  if (peer.app().time().tick() == tick) {
                    client.sendEvent(new Chat("once", null));
                  }
                }));
    network.step(30);
    assertThat(heard).hasSize(1);
  }

  @Test
  void theLeadFollowsTheRoundTrip() {
    network.delay = 15;
    push(1, 0, 300);
    long before = client.corrections();
    for (int step = 0; step < 50; step++) {
      push(step % 3 - 1, 0, 1);
    }
    assertThat(client.corrections()).isEqualTo(before);
    assertThat(peer.app().time().tick() - network.app.time().tick()).isBetween(15L, 19L);
  }

  @Test
  void stepsThatAreRunAgainDrawNothingAndKeepTheFramesTime() {
    int[] drawn = {0};
    peer.app().add(Phase.RENDER, Systems.of("draw", params -> () -> drawn[0]++));
    network.step(10);
    assertThat(drawn[0]).isEqualTo(10);
    peer.app().frame(0.5 / 60);
    long frame = peer.app().time().frame();
    network.step(1);
    assertThat(peer.app().time().frame()).isEqualTo(frame + 1);
    assertThat(peer.app().time().alpha()).isEqualTo(0.5f);
  }

  @Test
  void onlyWhatIsDoneToTheConfirmedWorldOutlastsARollback() {
    peer.world().spawn(new Unlisted(1));
    client.runConfirmed(its -> its.spawn(new Unlisted(2)));
    network.step(10);
    assertThat(peer.world().get(peer.world().query(Unlisted.class).single(), Unlisted.class))
        .isEqualTo(new Unlisted(2));
  }

  @Test
  void othersAreDrawnEvenlyBetweenPacketsThoughSomeAreLost() {
    Entity other = world.spawn(new Place(0, 0));
    network.step(10);
    Entity local = client.local(other).orElseThrow();
    Place unused = client.interpolated(local, Place.class, new Place(-1, -1));
    network.step(20);
    network.loss = 0.1;
    float last = 0;
    for (int step = 1; step < 200; step++) {
      world.insert(other, new Place(step, 0));
      network.step(1);
      float shown = client.interpolated(local, Place.class, new Place(-1, -1)).x();
      assertThat(shown - last).isBetween(step > 10 ? 0.9f : 0, 1.1f);
      last = shown;
    }
    assertThat(client.interpolated(client.owned().get(0), Place.class, predicted()))
        .isEqualTo(predicted());
  }

  @Test
  void inputForAnothersEntityIsDroppedAndCounted() {
    push(1, 0, 20);
    Entity local = client.owned().get(0);
    world.insert(hero, new Owner(99));
    network.step(20);
    assertThat(world.has(hero, Stick.class)).isFalse();
    assertThat(network.connectionOf(peer).traffic().dropped(Drop.NOT_OWNER)).isBetween(1L, 15L);
    assertThat(peer.world().has(local, Stick.class)).isFalse();
    refused("not-owner", () -> client.input(local, new Stick((byte) 0, (byte) 0)));
  }

  @Test
  void anInputThatWasHeldInASnapshotEndsWithItsClient() {
    push(1, 0, 20);
    Snapshot held = world.snapshot();

    Network restarted = new Network(network.protocol);
    restarted.world.restore(held);
    assertThat(restarted.world.has(hero, Stick.class)).isTrue();
    restarted.step(1);
    assertThat(restarted.world.has(hero, Stick.class)).isFalse();

    world.remove(hero, Owner.class);
    network.step(20);
    world.restore(held);
    network.app.step(1);
    assertThat(world.has(hero, Stick.class)).isTrue();
    network.connectionOf(peer).close();
    network.step(1);
    assertThat(world.has(hero, Stick.class)).isFalse();
  }
}
