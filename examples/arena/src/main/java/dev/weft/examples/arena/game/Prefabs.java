package dev.weft.examples.arena.game;

import dev.weft.Catalog;
import dev.weft.Prefab;
import dev.weft.State;
import dev.weft.examples.arena.game.Combat.Friendly;
import dev.weft.examples.arena.game.Combat.Health;
import dev.weft.examples.arena.game.Combat.Hostile;
import dev.weft.examples.arena.game.Combat.Missile;
import dev.weft.examples.arena.game.Enemies.Brood;
import dev.weft.examples.arena.game.Enemies.Chaser;
import dev.weft.examples.arena.game.Enemies.Enemy;
import dev.weft.examples.arena.game.Enemies.Spitter;
import dev.weft.examples.arena.game.Game.Screen;
import dev.weft.examples.arena.game.Hero.Intent;
import dev.weft.examples.arena.game.Hero.Player;
import dev.weft.examples.arena.game.Looks.Appearance;
import dev.weft.examples.arena.game.Looks.Look;
import dev.weft.examples.arena.game.Motion.Body;
import dev.weft.examples.arena.game.Motion.Orbit;
import dev.weft.examples.arena.game.Motion.Velocity;
import dev.weft.examples.arena.game.Pickups.Gift;
import dev.weft.examples.arena.game.Pickups.Pickup;

/**
 * What everything is made of. A new enemy is a prefab in the catalog and a row in {@link Waves}.
 */
final class Prefabs {
  private static final Velocity STILL = new Velocity(0, 0);

  static final Prefab BLADE =
      Prefab.named("blade")
          .with(new Orbit(0, 70, 4), new Friendly(2, 4500), new Body(16))
          .with(new Appearance(Look.BLADE, 15, 5));

  static final Prefab HERO =
      Prefab.named("hero")
          .with(new Player(1), Intent.IDLE, new Health(5, 5), new Body(11), STILL)
          .with(new Appearance(Look.HERO, 19, 4), State.scoped(Screen.PLAYING))
          .child(BLADE);

  static final Prefab BOLT =
      Prefab.named("bolt")
          .with(new Missile(), new Friendly(1, 1200), new Body(7))
          .with(new Appearance(Look.BOLT, 12, 4), State.scoped(Screen.PLAYING));

  static final Prefab SPIT =
      Prefab.named("spit")
          .with(new Missile(), new Hostile(), new Body(6))
          .with(new Appearance(Look.SPIT, 10, 3));

  static final Prefab PORTAL = Prefab.named("portal").with(new Appearance(Look.PORTAL, 16, 1.2f));

  static final Prefab GEM = pickup("gem", Gift.POINTS, Look.GEM, 8);
  static final Prefab HEART = pickup("heart", Gift.HEALTH, Look.HEART, 14);
  static final Prefab POWER = pickup("power", Gift.POWER, Look.POWER, 20);
  static final Prefab SPARE_BLADE = pickup("spare-blade", Gift.BLADE, Look.SPARE_BLADE, 20);

  private static final Prefab THORN =
      Prefab.named("thorn")
          .param("angle", 0f)
          .with(args -> new Orbit(args.getFloat("angle"), 105, -1.6f))
          .with(new Hostile(), new Body(13), new Appearance(Look.THORN, 17, 3));

  private static final Prefab ENEMY =
      Prefab.named("enemy")
          .param("look", Look.class)
          .param("radius", Float.class)
          .param("health", Integer.class)
          .with(new Hostile(), STILL)
          .with(args -> new Enemy(10 * args.getInt("health")))
          .with(args -> new Health(args.getInt("health"), args.getInt("health")))
          .with(args -> new Body(args.getFloat("radius")))
          .with(
              args ->
                  new Appearance(
                      args.get("look", Look.class), 1.15f * args.getFloat("radius"), 1.5f));

  private Prefabs() {}

  /** Returns the enemies, which waves and broods ask for by name. */
  static Catalog catalog() {
    return new Catalog()
        .add(
            enemy("mite", Look.MITE, 10, 1).with(new Chaser(165, 3, 0)),
            enemy("drone", Look.DRONE, 16, 3).with(new Chaser(110, 4, 0)),
            enemy("dart", Look.DART, 13, 2).with(new Chaser(380, 0.9f, 0)),
            enemy("spitter", Look.SPITTER, 18, 5)
                .with(new Chaser(95, 3, 330), new Spitter(1, 2.2f)),
            enemy("brute", Look.BRUTE, 30, 16).with(new Chaser(75, 3, 0), new Brood("mite", 5)),
            enemy("warden", Look.WARDEN, 52, 150)
                .with(new Chaser(70, 2, 0), new Spitter(14, 2.4f), new Brood("dart", 6))
                .child(THORN)
                .child(THORN.set("angle", 2.094f))
                .child(THORN.set("angle", 4.189f)));
  }

  private static Prefab enemy(String name, Look look, float radius, int health) {
    return ENEMY.extend(name).set("look", look).set("radius", radius).set("health", health);
  }

  private static Prefab pickup(String name, Gift gift, Look look, float radius) {
    return Prefab.named(name).with(new Pickup(gift), STILL, new Appearance(look, radius, 1));
  }
}
