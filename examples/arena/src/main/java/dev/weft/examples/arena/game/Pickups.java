package dev.weft.examples.arena.game;

import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventWriter;
import dev.weft.Prefab;
import dev.weft.Query;
import dev.weft.ResMut;
import dev.weft.Row;
import dev.weft.Time;
import dev.weft.With;
import dev.weft.World;
import dev.weft.examples.arena.game.Looks.Sprite;
import dev.weft.examples.arena.game.Motion.Orbit;
import dev.weft.examples.arena.game.Motion.Place;
import dev.weft.examples.arena.game.Motion.Position;
import dev.weft.examples.arena.game.Motion.Velocity;
import java.util.List;

/** What lies on the floor, and what it does for the hero. */
public final class Pickups {
  private static final int MAX_BLADES = 6;
  private static final float MAGNET_RANGE = 130;
  private static final float REACH = 28;

  /** What a pickup gives. */
  public enum Gift {
    POINTS,
    HEALTH,
    POWER,
    BLADE
  }

  /** Can be picked up. */
  @Component
  public record Pickup(Gift gift) {}

  @Row
  interface Loot {
    Entity entity();

    Pickup pickup();

    Position position();

    Sprite sprite();
  }

  private Pickups() {}

  static void drop(Commands commands, Prefab pickup, Position where) {
    Timers.despawnAfter(commands, commands.spawn(pickup, new Place(where)), 20);
  }

  @EcsSystem
  @With(Pickup.class)
  static Velocity attract(
      Velocity velocity, Position position, Query<Hero.Target> heroes, Time time) {
    Velocity goal = new Velocity(0, 0);
    for (Hero.Target hero : heroes) {
      if (position.distanceTo(hero.position()) < MAGNET_RANGE) {
        goal = Velocity.of(position.angleTo(hero.position()), 560);
      }
    }
    return velocity.easedTo(goal, 9 * time.dt());
  }

  @EcsSystem
  static void collect(
      Entity hero,
      PlayerMut player,
      HealthMut health,
      Position position,
      Query<Loot> floor,
      ResMut<Score> score,
      Commands commands,
      EventWriter<Cue> cues) {
    if (health.now() <= 0) {
      return;
    }
    for (Loot loot : floor) {
      if (position.distanceTo(loot.position()) < REACH) {
        Gift gift = loot.pickup().gift();
        switch (gift) {
          case POINTS -> score.set(score.peek().plus(25));
          case HEALTH -> health.now(Math.min(health.max(), health.now() + 1));
          case POWER -> player.power(Math.min(Hero.MAX_POWER, player.power() + 1));
          case BLADE -> commands.run(world -> addBlade(world, hero));
        }
        commands.despawn(loot.entity());
        Cue.Kind kind = gift == Gift.POINTS ? Cue.Kind.GEM : Cue.Kind.UPGRADE;
        cues.send(Cue.at(position, kind, loot.sprite().look()));
      }
    }
  }

  /** Attaches another blade, and spaces them all evenly again. */
  private static void addBlade(World world, Entity hero) {
    if (world.children(hero).size() == MAX_BLADES) {
      return;
    }
    world.spawn(Prefabs.BLADE, new ChildOf(hero));
    List<Entity> blades = world.children(hero);
    float first = world.get(blades.get(0), Orbit.class).angle();
    for (int i = 1; i < blades.size(); i++) {
      OrbitMut.of(world, blades.get(i)).angle(first + i * 2 * (float) Math.PI / blades.size());
    }
  }
}
