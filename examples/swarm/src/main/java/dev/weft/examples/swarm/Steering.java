package dev.weft.examples.swarm;

import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.EventWriter;
import dev.weft.Lookup;
import dev.weft.LookupMut;
import dev.weft.Neighbours;
import dev.weft.Res;
import dev.weft.Space;
import dev.weft.Time;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.World;
import dev.weft.examples.swarm.Components.Caught;
import dev.weft.examples.swarm.Components.Habitat;
import dev.weft.examples.swarm.Components.Position;
import dev.weft.examples.swarm.Components.Predator;
import dev.weft.examples.swarm.Components.Prey;
import dev.weft.examples.swarm.Components.Turn;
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
  static void flock(
      PositionRef p,
      TurnMut turn,
      @With(Prey.class) Space<Position> prey,
      Lookup<Velocity> velocities) {
    if (isNowhere(p)) {
      return;
    }
    double seen = 0;
    double pullX = 0;
    double pullY = 0;
    double pushX = 0;
    double pushY = 0;
    for (Neighbours near = prey.around(p.x(), p.y(), 1); near.next(); ) {
      Velocity other = velocities.get(near.handle());
      double dx = near.dx();
      double dy = near.dy();
      double squared = dx * dx + dy * dy;
      double weight = 1 - squared; // It fades to nothing at the edge of sight.
      double crowding = weight / (squared + 0.01);
      seen += weight;
      pullX += weight * (dx * COHESION + other.dx() * ALIGNMENT);
      pullY += weight * (dy * COHESION + other.dy() * ALIGNMENT);
      pushX += dx * crowding;
      pushY += dy * crowding;
    }
    turn.dx((float) (pullX / seen - pushX * SEPARATION));
    turn.dy((float) (pullY / seen - pushY * SEPARATION));
  }

  /**
   * A predator turns to the nearest prey. Those close to it turn away, unless it is too late. It is
   * the predators that look, since they are few.
   */
  @EcsSystem
  @With({Predator.class, Turn.class})
  @Without(Prey.class)
  static void hunt(
      PositionRef p,
      @With(Prey.class) Space<Position> prey,
      LookupMut<Turn> turns,
      Commands commands,
      EventWriter<Caught> caught) {
    if (isNowhere(p)) {
      return;
    }
    float least = Float.POSITIVE_INFINITY;
    float towardsX = 0;
    float towardsY = 0;
    for (Neighbours near = prey.around(p.x(), p.y(), 3); near.next(); ) {
      float distance = length((float) near.dx(), (float) near.dy());
      float alongX = (float) near.dx() / distance;
      float alongY = (float) near.dy() / distance;
      if (distance < BITE) {
        commands.despawn(near.entity());
        caught.send(new Caught(p.entity()));
      } else if (distance < 2) {
        Turn turn = turns.get(near.handle());
        turns.set(near.entity(), new Turn(turn.dx() + alongX * FEAR, turn.dy() + alongY * FEAR));
      }
      if (distance < least) {
        least = distance;
        towardsX = alongX;
        towardsY = alongY;
      }
    }
    turns.set(p.entity(), new Turn(towardsX * PURSUIT, towardsY * PURSUIT));
  }

  /** An edit can put an agent there, until it next moves. */
  private static boolean isNowhere(PositionRef p) {
    return !Float.isFinite(p.x() + p.y());
  }

  /** Steering only turns an agent: each kind keeps its own speed. */
  @EcsSystem(parallel = true)
  static Velocity cruise(Velocity v, Turn turn, @Nullable Predator predator, Time time) {
    float speed = predator == null ? PREY_SPEED : PREDATOR_SPEED;
    float dx = v.dx() + turn.dx() * time.dt();
    float dy = v.dy() + turn.dy() * time.dt();
    float scale = speed / length(dx, dy);
    // An edit can bring in an infinity or a NaN, which would spread from neighbour to neighbour.
    return scale > 0 ? new Velocity(dx * scale, dy * scale) : new Velocity(speed, 0);
  }

  @EcsSystem(parallel = true)
  static Position move(Position p, Velocity v, Res<Habitat> habitat, Time time) {
    int side = habitat.get().side();
    return new Position(
        wrap(p.x() + v.dx() * time.dt(), side), wrap(p.y() + v.dy() * time.dt(), side));
  }

  /** Keeps neighbours near each other in memory too. */
  @EcsSystem
  static void tidy(World world) {
    world.sortBySpace(Position.class);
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
