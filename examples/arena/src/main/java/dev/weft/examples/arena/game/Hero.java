package dev.weft.examples.arena.game;

import dev.weft.Changed;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventWriter;
import dev.weft.Query;
import dev.weft.ResMut;
import dev.weft.Row;
import dev.weft.State;
import dev.weft.Time;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.examples.arena.game.Combat.Health;
import dev.weft.examples.arena.game.Game.Screen;
import dev.weft.examples.arena.game.Looks.Look;
import dev.weft.examples.arena.game.Motion.Place;
import dev.weft.examples.arena.game.Motion.Position;
import dev.weft.examples.arena.game.Motion.Velocity;
import dev.weft.examples.arena.game.Timers.Cooldown;
import dev.weft.examples.arena.game.Timers.Dashing;
import dev.weft.examples.arena.game.Timers.Reloading;
import dev.weft.examples.arena.game.Timers.Winded;
import org.jspecify.annotations.Nullable;

/** The player's ship. It does what its {@link Intent} says, whoever wrote that. */
public final class Hero {
  static final int MAX_POWER = 5;

  private static final float SPEED = 290;
  private static final float DASH_SPEED = 1050;
  private static final float BOLT_SPEED = 820;
  private static final float RANGE = 520;

  /** Marks the hero; {@code power} is the number of bolts in a volley. */
  @Component
  public record Player(int power) {}

  /**
   * What the hero should do in this step.
   *
   * @param dx with {@code dy}, the direction to move in, of any length; both 0 to stop
   * @param aim the point to shoot at, or null for the nearest enemy
   */
  @Component
  public record Intent(float dx, float dy, boolean dash, @Nullable Position aim) {
    static final Intent IDLE = new Intent(0, 0, false, null);

    Velocity at(float speed) {
      float length = Motion.length(dx, dy);
      return length == 0
          ? new Velocity(0, 0)
          : new Velocity(dx / length * speed, dy / length * speed);
    }
  }

  /** The hero, as other systems look for it. There is none outside a round. */
  @Row
  @With(Player.class)
  interface Target {
    Position position();
  }

  private Hero() {}

  @EcsSystem
  static void enter(Commands commands, ResMut<Score> score) {
    commands.spawn(Prefabs.HERO, new Place(new Position(0, 0)));
    score.set(new Score(0, score.peek().best()));
  }

  @EcsSystem
  @Without(Dashing.class)
  static Velocity steer(Velocity velocity, Intent intent, FacingMut facing, Time time) {
    Velocity next = velocity.easedTo(intent.at(SPEED), 12 * time.dt());
    if (intent.dx() != 0 || intent.dy() != 0) {
      facing.angle(next.angle());
    }
    return next;
  }

  @EcsSystem
  @Without(Winded.class)
  static void dash(
      Entity hero,
      Intent intent,
      Position position,
      FacingMut facing,
      VelocityMut velocity,
      Commands commands,
      EventWriter<Cue> cues) {
    if (intent.dash()) {
      if (intent.dx() != 0 || intent.dy() != 0) {
        facing.angle(intent.at(1).angle());
      }
      velocity.set(Velocity.of(facing.angle(), DASH_SPEED));
      Cooldown.DASH.start(commands, hero, 0.18);
      Cooldown.BREATH.start(commands, hero, 1.2);
      cues.send(Cue.at(position, Cue.Kind.DASH, Look.HERO));
    }
  }

  @EcsSystem
  @Without(Reloading.class)
  static void shoot(
      Entity hero,
      Player player,
      Intent intent,
      Position position,
      Query<Enemies.Foe> foes,
      Commands commands,
      EventWriter<Cue> cues) {
    Position aim = intent.aim() != null ? intent.aim() : nearest(position, foes);
    if (aim == null) {
      return;
    }
    for (int i = 0; i < player.power(); i++) {
      float angle = position.angleTo(aim) + (i - (player.power() - 1) / 2f) * 0.09f;
      Combat.fire(commands, Prefabs.BOLT, position, angle, BOLT_SPEED, RANGE);
    }
    Cooldown.RELOAD.start(commands, hero, 0.2);
    cues.send(Cue.at(position, Cue.Kind.SHOT, Look.BOLT));
  }

  /**
   * Leaving the round despawns the hero, which is scoped to it, and its blades, which are its
   * children.
   */
  @EcsSystem
  @With(Player.class)
  @Changed(Health.class)
  static void die(Health health, Position position, State<Screen> screen, EventWriter<Cue> cues) {
    if (health.now() <= 0) {

      cues.send(Cue.at(position, Cue.Kind.DEATH, Look.HERO));
      screen.request(Screen.GAME_OVER);
    }
  }

  private static @Nullable Position nearest(Position from, Query<Enemies.Foe> foes) {
    return foes.minBy(foe -> from.distanceTo(foe.position()))
        .map(Enemies.Foe::position)
        .filter(position -> from.distanceTo(position) < RANGE)
        .orElse(null);
  }
}
