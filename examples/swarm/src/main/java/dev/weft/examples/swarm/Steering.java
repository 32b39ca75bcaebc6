package dev.weft.examples.swarm;

import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventWriter;
import dev.weft.Res;
import dev.weft.Time;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.examples.swarm.Census.Grids;
import dev.weft.examples.swarm.Components.Caught;
import dev.weft.examples.swarm.Components.Habitat;
import dev.weft.examples.swarm.Components.Position;
import dev.weft.examples.swarm.Components.Predator;
import dev.weft.examples.swarm.Components.Prey;
import dev.weft.examples.swarm.Components.Velocity;
import org.jspecify.annotations.Nullable;

/** How agents move. Only +, *, / and square roots are used, which every JVM rounds alike. */
final class Steering {
  static final float PREY_SPEED = 5;
  static final float PREDATOR_SPEED = 6;

  private static final float ALIGNMENT = 7;
  private static final float COHESION = 6;
  private static final float SEPARATION = 1.2f;
  private static final float FEAR = 50;
  private static final float PURSUIT = 30;
  private static final float BITE = 0.25f;

  private Steering() {}

  /** Prey match their neighbours' heading, move to their middle, and keep from touching them. */
  @EcsSystem(parallel = true)
  @With(Prey.class)
  static void flock(PositionRef p, VelocityMut v, Res<Grids> grids, Time time) {
    Grid grid = grids.get().prey();
    float x = p.x();
    float y = p.y();
    float seen = 0;
    float pullX = 0;
    float pullY = 0;
    float pushX = 0;
    float pushY = 0;
    int lastRow = Math.min(grid.side - 1, grid.line(y) + 1);
    for (int row = Math.max(0, grid.line(y) - 1); row <= lastRow; row++) {
      for (int i = grid.from(row, x, 1), end = grid.to(row, x, 1); i < end; i++) {
        float toX = grid.x[i] - x;
        float toY = grid.y[i] - y;
        float squared = toX * toX + toY * toY;
        // Fades to nothing at the edge of sight, with no branch to mispredict.
        float weight = (1 - squared + Math.abs(1 - squared)) * 0.5f;
        float crowding = weight / (squared + 0.01f);
        seen += weight;
        pullX += weight * (toX * COHESION + grid.dx[i] * ALIGNMENT);
        pullY += weight * (toY * COHESION + grid.dy[i] * ALIGNMENT);
        pushX += toX * crowding;
        pushY += toY * crowding;
      }
    }
    v.dx(v.dx() + (pullX / seen - pushX * SEPARATION) * time.dt());
    v.dy(v.dy() + (pullY / seen - pushY * SEPARATION) * time.dt());
  }

  /** Prey turn from the nearest predator, unless it is too late. */
  @EcsSystem(parallel = true)
  @With(Prey.class)
  static void flee(
      PositionRef p,
      VelocityMut v,
      Res<Grids> grids,
      Time time,
      Commands commands,
      EventWriter<Caught> caught) {
    Grid predators = grids.get().predators();
    int nearest = predators.nearest(p.x(), p.y(), 2);
    if (nearest >= 0) {
      float awayX = p.x() - predators.x[nearest];
      float awayY = p.y() - predators.y[nearest];
      float distance = length(awayX, awayY);
      if (distance < BITE) {
        commands.despawn(p.entity());
        caught.send(new Caught(Entity.fromLong(predators.entity[nearest])));
      }
      v.dx(v.dx() + awayX / distance * FEAR * time.dt());
      v.dy(v.dy() + awayY / distance * FEAR * time.dt());
    }
  }

  @EcsSystem(parallel = true)
  @With(Predator.class)
  @Without(Prey.class)
  static void hunt(PositionRef p, VelocityMut v, Res<Grids> grids, Time time) {
    Grid prey = grids.get().prey();
    int nearest = prey.nearest(p.x(), p.y(), 3);
    if (nearest >= 0) {
      float toX = prey.x[nearest] - p.x();
      float toY = prey.y[nearest] - p.y();
      float turn = PURSUIT * time.dt() / length(toX, toY);
      v.dx(v.dx() + toX * turn);
      v.dy(v.dy() + toY * turn);
    }
  }

  /** Steering only turns an agent: each kind keeps its own speed. */
  @EcsSystem(parallel = true)
  static Velocity cruise(Velocity v, @Nullable Predator predator) {
    float speed = predator == null ? PREY_SPEED : PREDATOR_SPEED;
    float scale = speed / length(v.dx(), v.dy());
    // An edit can bring in an infinity or a NaN, which would spread from neighbour to neighbour.
    return scale > 0 ? new Velocity(v.dx() * scale, v.dy() * scale) : new Velocity(speed, 0);
  }

  @EcsSystem(parallel = true)
  static Position move(Position p, Velocity v, Res<Habitat> habitat, Time time) {
    int side = habitat.get().side();
    return new Position(
        wrap(p.x() + v.dx() * time.dt(), side), wrap(p.y() + v.dy() * time.dt(), side));
  }

  private static float wrap(float value, int side) {
    float raised = value < 0 ? value + side : value;
    float wrapped = raised >= side ? raised - side : raised;
    // Only an edit puts an agent more than a side away, or at NaN.
    return wrapped >= 0 && wrapped < side ? wrapped : Math.floorMod((int) value, side);
  }

  private static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y + 1e-9f);
  }
}
