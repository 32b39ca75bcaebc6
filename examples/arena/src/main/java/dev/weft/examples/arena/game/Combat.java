package dev.weft.examples.arena.game;

import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventWriter;
import dev.weft.Prefab;
import dev.weft.Query;
import dev.weft.Row;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.examples.arena.game.Hero.Player;
import dev.weft.examples.arena.game.Looks.Facing;
import dev.weft.examples.arena.game.Looks.Look;
import dev.weft.examples.arena.game.Motion.Body;
import dev.weft.examples.arena.game.Motion.Place;
import dev.weft.examples.arena.game.Motion.Position;
import dev.weft.examples.arena.game.Motion.Velocity;
import dev.weft.examples.arena.game.Timers.Cooldown;
import dev.weft.examples.arena.game.Timers.Dashing;
import dev.weft.examples.arena.game.Timers.Reeling;
import dev.weft.examples.arena.game.Timers.Reloading;
import org.jspecify.annotations.Nullable;

/** Who hurts whom. Touches become {@link Hit} events, and one system applies them all. */
public final class Combat {
  /** An entity dies at 0. */
  @Component
  public record Health(int now, int max) {}

  /** Hurts the enemies that it touches. */
  @Component
  public record Friendly(int damage, float knockback) {}

  /** Hurts the hero on touch. */
  @Component
  public record Hostile() {}

  /** Is used up by its first hit. */
  @Component
  public record Missile() {}

  record Hit(Entity victim, int damage, Velocity push) {}

  @Row
  @With(Hostile.class)
  interface Threat {
    Entity entity();

    Position position();

    Body body();

    @Nullable Missile missile();
  }

  @Row
  interface Victim {
    HealthMut health();

    VelocityMut velocity();
  }

  private Combat() {}

  static void fire(
      Commands commands, Prefab missile, Position from, float angle, float speed, float range) {
    Entity fired =
        commands.spawn(
            missile,
            new Place(from.towards(angle, 16)),
            Velocity.of(angle, speed),
            new Facing(angle));
    Timers.despawnAfter(commands, fired, range / speed);
  }

  @EcsSystem
  @Without(Reloading.class)
  static void strikeEnemies(
      Entity weapon,
      Friendly friendly,
      Position position,
      Body body,
      @Nullable Missile missile,
      Query<Enemies.Foe> foes,
      Commands commands,
      EventWriter<Hit> hits,
      EventWriter<Cue> cues) {
    for (Enemies.Foe foe : foes) {
      if (position.distanceTo(foe.position()) < body.radius() + foe.body().radius()) {
        float knockback = friendly.knockback() / foe.body().radius();
        hits.send(
            new Hit(
                foe.entity(),
                friendly.damage(),
                Velocity.of(position.angleTo(foe.position()), knockback)));
        cues.send(Cue.at(position, Cue.Kind.HIT, Look.BOLT));
        Cooldown.REEL.start(commands, foe.entity(), 0.06);
        if (missile != null) {
          commands.despawn(weapon);
        } else {
          Cooldown.RELOAD.start(commands, weapon, 0.1);
        }
        return;
      }
    }
  }

  @EcsSystem
  @With(Player.class)
  @Without({Dashing.class, Reeling.class})
  static void strikeHero(
      Entity hero,
      Position position,
      Body body,
      Query<Threat> threats,
      Commands commands,
      EventWriter<Hit> hits,
      EventWriter<Cue> cues) {
    for (Threat threat : threats) {
      if (position.distanceTo(threat.position()) < body.radius() + threat.body().radius()) {
        hits.send(new Hit(hero, 1, Velocity.of(threat.position().angleTo(position), 600)));
        cues.send(Cue.at(position, Cue.Kind.HURT, Look.HEART));
        Cooldown.REEL.start(commands, hero, 1.2);
        if (threat.missile() != null) {
          commands.despawn(threat.entity());
        }
        return;
      }
    }
  }

  @EcsSystem
  @With(Missile.class)
  static void stopAtWalls(Entity missile, Position position, Commands commands) {
    if (!position.equals(position.within(0))) {
      commands.despawn(missile);
    }
  }

  @EcsSystem
  static void takeHits(EventReader<Hit> hits, Query<Victim> victims) {
    for (Hit hit : hits.read()) {
      Victim victim = victims.get(hit.victim());
      victim.health().now(victim.health().now() - hit.damage());
      victim.velocity().set(victim.velocity().get().plus(hit.push()));
    }
  }
}
