package dev.weft.examples.arena.game;

import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Rng;
import dev.weft.State;
import dev.weft.Time;
import dev.weft.World;
import dev.weft.examples.arena.game.Game.Screen;
import dev.weft.examples.arena.game.Looks.Animation;
import dev.weft.examples.arena.game.Looks.Facing;
import dev.weft.examples.arena.game.Looks.Look;
import dev.weft.examples.arena.game.Looks.Sprite;
import dev.weft.examples.arena.game.Motion.Place;
import dev.weft.examples.arena.game.Motion.Position;
import dev.weft.examples.arena.game.Motion.Velocity;

/** Harmless specks that form a galaxy: the menu's backdrop, and the load of the stress test. */
public final class Motes {
  private static final float RADIUS = Motion.HALF_HEIGHT - 20;

  /** Turns about the arena's centre, at {@code speed} radians a second. */
  @Component
  public record Mote(float speed) {}

  private Motes() {}

  /** Spawns motes, which last until the menu is left. */
  public static void scatter(World world, int count, float size) {
    Rng dice = world.resource(Rng.class).stream("motes");
    for (int i = 0; i < count; i++) {
      float reach = dice.nextFloat(0.06f, 1);
      float arm = (i % 3) * 2 * (float) Math.PI / 3;
      float angle = arm - 4.5f * reach + 0.3f * (float) dice.nextGaussian();
      world.spawn(
          new Mote(dice.nextFloat(0.11f, 0.12f)),
          new Place(new Position(0, 0).towards(angle, reach * RADIUS)),
          new Velocity(0, 0),
          new Sprite(Look.MOTE, size * dice.nextFloat(0.5f, 1.5f)),
          new Animation(dice.nextFloat(), dice.nextFloat(0.1f, 0.4f)),
          new Facing(0),
          State.scoped(Screen.MENU));
    }
  }

  /** A stress test brings its own. */
  @EcsSystem
  static void decorateMenu(World world) {
    if (world.query(Mote.class).isEmpty()) {
      scatter(world, 1500, 2.6f);
    }
  }

  @EcsSystem(parallel = true)
  static void swirl(MoteRef mote, PositionRef position, VelocityMut velocity, Time time) {
    // A straight step along the tangent would drift outwards; this pulls it back to the circle.
    float inwards = mote.speed() * time.dt() / 2;
    velocity.dx(mote.speed() * (-position.y() - position.x() * inwards));
    velocity.dy(mote.speed() * (position.x() - position.y() * inwards));
  }
}
