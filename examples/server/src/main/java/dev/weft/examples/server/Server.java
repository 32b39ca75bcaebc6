package dev.weft.examples.server;

import dev.weft.App;
import dev.weft.Component;
import dev.weft.Condition;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Rng;
import dev.weft.Space;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.World;
import dev.weft.examples.server.Game.Caught;
import dev.weft.examples.server.Game.Position;
import dev.weft.examples.server.Game.Score;
import dev.weft.net.Connection;
import dev.weft.net.NetServer;
import dev.weft.net.Owner;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The authority. Each player sees what is within sight. */
final class Server {
  private static final int MOTHS_IN_SIGHT = 200;
  private static final double REACH = 4;

  /** A catch jolts the player. Clients cannot foresee that, so it shows as a correction. */
  private static final float JOLT = 3;

  @Component
  record Flight(float dx, float dy) {}

  final App app = Game.newApp("server");
  final World world = app.world();
  final NetServer<InetSocketAddress> net = new NetServer<>(app, Game.PROTOCOL);
  final Space<Position> space;
  final double sight;
  final UdpSocket socket;

  /** While it is set, moths stand still and cannot be caught. */
  boolean resting;

  private final Map<Connection<InetSocketAddress>, Entity> players = new LinkedHashMap<>();
  private final Space<Position> moths;
  private final Rng rng;

  Server(UdpSocket socket, int entities, long seed) {
    this.socket = socket;
    rng = new Rng(seed);
    sight = Game.SIDE * Math.sqrt(MOTHS_IN_SIGHT / Math.PI / Math.max(entities, MOTHS_IN_SIGHT));
    world.register(Position.class).spatial(sight / 2);
    space = world.space(Position.class);
    moths = space.with(Flight.class);
    for (int i = 0; i < entities; i++) {
      world.spawn(anywhere(), new Flight(rng.nextFloat(-20, 20), rng.nextFloat(-20, 20)));
    }
    net.onConnect(this::join)
        .onDisconnect(left -> world.despawn(Objects.requireNonNull(players.remove(left))));
    app.add(
        Phase.after(Phase.FIXED, "moths"),
        Systems.chain(ServerSystems.fly(), ServerSystems.catchMoths(this))
            .runIf(Condition.of("awake", params -> () -> !resting)));
  }

  private Position anywhere() {
    return new Position(rng.nextFloat(0, Game.SIDE), rng.nextFloat(0, Game.SIDE));
  }

  private void join(Connection<InetSocketAddress> connection) {
    Entity player = world.spawn(anywhere(), new Score(0), new Owner(connection.id()));
    players.put(connection.seeAround(space, player, sight), player);
  }

  @EcsSystem
  static Position fly(Position position, Flight flight, Time time) {
    float x = position.x() + flight.dx() * time.dt();
    float y = position.y() + flight.dy() * time.dt();
    return new Position(
        x - Game.SIDE * (float) Math.floor(x / Game.SIDE),
        y - Game.SIDE * (float) Math.floor(y / Game.SIDE));
  }

  @EcsSystem
  void catchMoths(World its) {
    players.forEach(
        (connection, player) -> {
          Position at = its.get(player, Position.class);
          for (Entity moth : moths.within(at.x(), at.y(), REACH)) {
            its.spawn(anywhere(), its.get(moth, Flight.class));
            its.despawn(moth);
            its.update(player, Score.class, score -> new Score(score.moths() + 1));
            its.insert(player, at.moved(JOLT, JOLT));
            connection.sendEvent(new Caught());
          }
        });
  }

  void tick() {
    socket.drain(net::receive);
    app.step(1);
    net.send(socket::send);
    socket.flush();
  }
}
