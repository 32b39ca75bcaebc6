package dev.weft.examples.rollback;

import dev.weft.App;
import dev.weft.Clock;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.Storage;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.World;

/** Two ships that steer and shoot. Each step depends only on the state and on both pads. */
final class Duel {
  static final int LEFT = 1;
  static final int RIGHT = 2;
  static final int FIRE = 4;

  private static final float WIDTH = 40;

  /** The buttons that each player holds in this step. */
  record Pads(int first, int second) {}

  record Score(int first, int second) {}

  record Reloaded(Entity ship) {}

  @Component
  record Position(float x, float y) {}

  @Component
  record Ship(int player) {}

  @Component
  record Shot(float dx, float dy) {}

  @Component(storage = Storage.SPARSE)
  record Reloading() {}

  @Row
  interface Hull {
    Position position();

    Ship ship();
  }

  private Duel() {}

  static App create(long seed) {
    App app = new App();
    World world = app.world();
    world.insertResource(new Rng(seed));
    world.insertResource(Clock.simulated());
    world.insertResource(new Pads(0, 0));
    world.insertResource(new Score(0, 0));
    world.spawn(new Ship(0), new Position(WIDTH / 2, 0));
    world.spawn(new Ship(1), new Position(WIDTH / 2, 20));
    return app.add(
        Phase.FIXED,
        Systems.chain(
            DuelSystems.reload(),
            DuelSystems.steer(),
            DuelSystems.fire(),
            DuelSystems.fly(),
            DuelSystems.hit()));
  }

  @EcsSystem
  static void reload(EventReader<Reloaded> due, Commands commands) {
    for (Reloaded event : due.read()) {
      commands.remove(event.ship(), Reloading.class);
    }
  }

  @EcsSystem
  static Position steer(Position at, Ship ship, Res<Pads> pads, Time time) {
    int direction = (holds(pads, ship, RIGHT) ? 1 : 0) - (holds(pads, ship, LEFT) ? 1 : 0);
    return new Position(Math.max(0, Math.min(WIDTH, at.x() + 12 * direction * time.dt())), at.y());
  }

  @EcsSystem
  @Without(Reloading.class)
  static void fire(
      Entity entity, Position at, Ship ship, Res<Pads> pads, ResMut<Rng> rng, Commands commands) {
    if (holds(pads, ship, FIRE)) {
      float forward = ship.player() == 0 ? 1 : -1;
      commands.spawnLater(
          new Position(at.x(), at.y() + 2 * forward),
          new Shot(rng.get().nextFloat(-4, 4), 30 * forward));
      commands.insert(entity, new Reloading());
      commands.scheduleAfter(0.1, new Reloaded(entity));
    }
  }

  @EcsSystem
  static Position fly(Position at, Shot shot, Time time) {
    return new Position(at.x() + shot.dx() * time.dt(), at.y() + shot.dy() * time.dt());
  }

  @EcsSystem
  @With(Shot.class)
  static void hit(
      Entity shot, Position at, Query<Hull> hulls, ResMut<Score> score, Commands commands) {
    if (at.y() < -2 || at.y() > 22) {
      commands.despawn(shot);
    }
    for (Hull hull : hulls) {
      if (Math.abs(hull.position().x() - at.x()) < 3
          && Math.abs(hull.position().y() - at.y()) < 1) {
        Score old = score.get();
        int victim = hull.ship().player();
        score.set(new Score(old.first() + victim, old.second() + 1 - victim));
        commands.despawn(shot);
      }
    }
  }

  private static boolean holds(Res<Pads> pads, Ship ship, int button) {
    return ((ship.player() == 0 ? pads.get().first() : pads.get().second()) & button) != 0;
  }

  /** What a scripted player holds at each step. Like a person, it keeps a button down a while. */
  static byte[] script(long seed, int player, int steps) {
    Rng rng = new Rng(seed).stream("player " + player);
    byte[] pads = new byte[steps];
    for (int tick = 1; tick < steps; tick++) {
      pads[tick] = rng.chance(0.1) ? (byte) rng.nextInt(8) : pads[tick - 1];
    }
    return pads;
  }
}
