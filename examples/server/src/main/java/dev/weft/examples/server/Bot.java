package dev.weft.examples.server;

import dev.weft.App;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.World;
import dev.weft.examples.server.Game.Caught;
import dev.weft.examples.server.Game.Position;
import dev.weft.examples.server.Game.Score;
import dev.weft.examples.server.Game.Stick;
import dev.weft.net.NetClient;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A client that runs about at random. */
final class Bot {
  final App app = Game.newApp("bot");
  final NetClient net = new NetClient(app, Game.PROTOCOL);

  private final UdpSocket socket;
  private final InetSocketAddress server;
  private final BadLine up;
  private final BadLine down;
  private final Rng rng;

  /** By the session's id, so that it starts again with the score. */
  private final Map<Integer, Integer> catches = new HashMap<>();

  Bot(UdpSocket socket, InetSocketAddress server, double loss, int delayMillis, Rng rng) {
    this.socket = socket;
    this.server = server;
    this.rng = rng;
    up = new BadLine(loss, delayMillis, rng);
    down = new BadLine(loss, delayMillis, rng);
    net.on(Caught.class, caught -> catches.merge(net.id(), 1, Integer::sum));
  }

  void tick(boolean resting) {
    socket.drain((from, packet) -> down.enter(packet));
    down.leave(net::receive);
    net.update();
    for (Entity player : net.owned()) {
      if (resting) {
        net.input(player, new Stick((byte) 0, (byte) 0));
      } else if (rng.chance(0.1)) {
        net.input(player, new Stick((byte) rng.nextInt(-1, 2), (byte) rng.nextInt(-1, 2)));
      }
    }
    app.step(1);
    net.send(up::enter);
    up.leave(packet -> socket.send(server, packet));
    socket.flush();
  }

  /** Says how its world differs from what it may see of the server's, if it does. */
  Optional<String> disagreement(Server truth) {
    World world = app.world();
    Entity player =
        net.owned().stream()
            .flatMap(own -> net.source(own).stream())
            .filter(truth.world::isAlive)
            .findAny()
            .orElse(null);
    if (player == null) {
      return Optional.of("it has no player");
    }
    Position centre = truth.world.get(player, Position.class);
    List<Entity> visible = truth.space.within(centre.x(), centre.y(), truth.sight);
    if (visible.size() != world.entityCount()) {
      return Optional.of(
          "it has " + world.entityCount() + " entities, and may see " + visible.size());
    }
    for (Entity source : visible) {
      Position wanted = truth.world.get(source, Position.class);
      Position here =
          net.local(source).flatMap(local -> world.find(local, Position.class)).orElse(null);
      // Another's position is rounded, and a prediction may be a further step off.
      double most = Game.GRAIN * (source.equals(player) ? 1.51 : 0.51);
      if (here == null
          || Math.abs(here.x() - wanted.x()) > most
          || Math.abs(here.y() - wanted.y()) > most) {
        return Optional.of(source + " is at " + wanted + ", and not at " + here);
      }
    }
    Score score = truth.world.get(player, Score.class);
    List<Score> known =
        world.query(Score.class).entities().stream()
            .map(one -> world.get(one, Score.class))
            .toList();
    int heard = catches.getOrDefault(net.id(), 0);
    return known.equals(List.of(score)) && heard == score.moths()
        ? Optional.empty()
        : Optional.of(
            "it knows " + known + " and heard of " + heard + " catches, but has " + score);
  }
}
