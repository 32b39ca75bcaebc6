package dev.weft.examples.arena.game;

import dev.weft.Catalog;
import dev.weft.Changed;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventWriter;
import dev.weft.Query;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.Time;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.examples.arena.game.Combat.Health;
import dev.weft.examples.arena.game.Looks.Sprite;
import dev.weft.examples.arena.game.Motion.Body;
import dev.weft.examples.arena.game.Motion.Place;
import dev.weft.examples.arena.game.Motion.Position;
import dev.weft.examples.arena.game.Motion.Velocity;
import dev.weft.examples.arena.game.Timers.Cooldown;
import dev.weft.examples.arena.game.Timers.Reloading;
import org.jspecify.annotations.Nullable;

/** How enemies move, attack and die. What each kind is made of is in {@link Prefabs}. */
public final class Enemies {
  /** Marks an enemy, and says what killing it is worth. */
  @Component
  public record Enemy(int points) {}

  /** Heads for the hero until it is {@code keepAway} from it. Low agility makes it overshoot. */
  @Component
  public record Chaser(float speed, float agility, float keepAway) {}

  /** Every few seconds, fires at the hero; several shots make a ring. */
  @Component
  public record Spitter(int shots, float seconds) {}

  /** Leaves others behind when it dies. */
  @Component
  public record Brood(String prefab, int count) {}

  @Row
  @With(Enemy.class)
  interface Foe {
    Entity entity();

    Position position();

    Body body();
  }

  private Enemies() {}

  @EcsSystem
  static Velocity chase(
      Velocity velocity,
      Position position,
      Chaser chaser,
      FacingMut facing,
      Query<Hero.Target> heroes,
      Time time) {
    Velocity goal = new Velocity(0, 0);
    for (Hero.Target hero : heroes) {
      float angle = position.angleTo(hero.position());
      boolean closeEnough = position.distanceTo(hero.position()) < chaser.keepAway();
      goal = Velocity.of(closeEnough ? angle + 1.9f : angle, chaser.speed());
      facing.angle(angle);
    }
    return velocity.easedTo(goal, chaser.agility() * time.dt());
  }

  /** Compares every pair, which is fine for the few hundred that {@link Waves} allows. */
  @EcsSystem
  @With(Enemy.class)
  static void spreadOut(
      Position position, Body body, VelocityMut velocity, Query<Foe> foes, Time time) {
    foes.forEach(
        other -> {
          float dx = position.x() - other.position().x();
          float dy = position.y() - other.position().y();
          float distance = Motion.length(dx, dy);
          float overlap = body.radius() + other.body().radius() - distance;
          if (overlap > 0 && distance > 0) {
            float push = 900 * time.dt() * overlap / (distance * body.radius());
            velocity.dx(velocity.dx() + dx * push);
            velocity.dy(velocity.dy() + dy * push);
          }
        });
  }

  @EcsSystem
  @Without(Reloading.class)
  static void spit(
      Entity enemy,
      Position position,
      Spitter spitter,
      Query<Hero.Target> heroes,
      Commands commands) {
    for (Hero.Target hero : heroes) {
      for (int i = 0; i < spitter.shots(); i++) {
        float angle = position.angleTo(hero.position()) + i * 2 * (float) Math.PI / spitter.shots();
        Combat.fire(commands, Prefabs.SPIT, position, angle, 230, 800);
      }
      Cooldown.RELOAD.start(commands, enemy, spitter.seconds());
    }
  }

  /** Only those that were hurt in this step are visited. */
  @EcsSystem
  @Changed(Health.class)
  static void die(
      Entity entity,
      Enemy enemy,
      Health health,
      Position position,
      Sprite sprite,
      @Nullable Brood brood,
      Res<Catalog> catalog,
      ResMut<Rng> rng,
      ResMut<Score> score,
      Commands commands,
      EventWriter<Cue> cues) {
    if (health.now() > 0) {
      return;
    }
    commands.despawn(entity);
    score.set(score.peek().plus(enemy.points()));
    cues.send(Cue.at(position, Cue.Kind.KILL, sprite.look()));

    Rng loot = rng.get().stream("loot");
    Pickups.drop(commands, loot.chance(0.025) ? Prefabs.HEART : Prefabs.GEM, position);
    for (int i = 0; brood != null && i < brood.count(); i++) {
      Velocity away = Velocity.of(Motion.randomAngle(loot), 320);
      catalog.get().spawn(commands, brood.prefab(), new Place(position), away);
    }
  }
}
