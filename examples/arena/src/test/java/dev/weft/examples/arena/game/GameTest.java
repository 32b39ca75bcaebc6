package dev.weft.examples.arena.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Catalog;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.examples.arena.game.Combat.Health;
import dev.weft.examples.arena.game.Combat.Hostile;
import dev.weft.examples.arena.game.Enemies.Enemy;
import dev.weft.examples.arena.game.Game.Pause;
import dev.weft.examples.arena.game.Game.Screen;
import dev.weft.examples.arena.game.Hero.Intent;
import dev.weft.examples.arena.game.Hero.Player;
import dev.weft.examples.arena.game.Motion.Body;
import dev.weft.examples.arena.game.Motion.Place;
import dev.weft.examples.arena.game.Motion.Position;
import dev.weft.examples.arena.game.Pickups.Pickup;
import dev.weft.examples.arena.game.Timers.Winded;
import dev.weft.examples.arena.game.Waves.Portal;
import dev.weft.examples.arena.game.Waves.Wave;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class GameTest {
  private final App app = new App().headless(true).add(new Game(1, Screen.PLAYING)).start();
  private final World world = app.world();
  private final Entity hero = world.query(Player.class).single();

  @AfterEach
  void close() {
    app.close();
  }

  @Test
  void everyEnemyCanBeKilledForPointsAndTakesItsChildrenWithIt() {
    noWaves();
    for (String name : world.resource(Catalog.class).names()) {
      Entity enemy = spawnEnemy(name, 700, 400);
      List<Entity> family = new ArrayList<>(world.children(enemy));
      family.add(enemy);
      int before = world.resource(Score.class).points();
      app.step(1);
      assertThat(family).as(name).allMatch(member -> world.has(member, Position.class));
      world.insert(enemy, new Health(0, 1));
      app.step(1);
      assertThat(family).as(name).noneMatch(world::isAlive);
      assertThat(world.resource(Score.class).points()).as(name).isGreaterThan(before);
    }
  }

  @Test
  void anEnemyChasesTheHeroAndIsShotOnTheWay() {
    noWaves();
    Entity drone = spawnEnemy("drone", 700, 0);
    app.step(60);
    assertThat(world.get(drone, Position.class).x()).isBetween(550f, 650f);
    app.step(180);
    assertThat(world.isAlive(drone)).isFalse();
    assertThat(world.query(Pickup.class).count()).isEqualTo(1);
  }

  @Test
  void aTouchCostsOneHeartAndThenTheHeroIsSafeForAWhile() {
    noWaves();
    world.spawn(new Hostile(), new Body(2000), new Position(0, 0));
    app.step(72);
    assertThat(world.get(hero, Health.class).now()).isEqualTo(4);
    app.step(2);
    assertThat(world.get(hero, Health.class).now()).isEqualTo(3);
  }

  @Test
  void bladesStayEvenlySpacedAroundAMovingHeroUpToTheLimit() {
    noWaves();
    for (int i = 0; i < 8; i++) {
      world.spawn(Prefabs.SPARE_BLADE, new Place(new Position(0, 0)));
    }
    world.insert(hero, new Intent(1, 1, false, null));
    app.step(30);
    Position centre = world.get(hero, Position.class);
    List<Position> blades =
        world.children(hero).stream().map(b -> world.get(b, Position.class)).toList();
    assertThat(centre.x()).isGreaterThan(50);
    assertThat(blades).hasSize(6);
    for (int i = 0; i < 6; i++) {
      // A hexagon's side is its radius.
      assertThat(blades.get(i).distanceTo(centre)).isBetween(69.9f, 70.1f);
      assertThat(blades.get(i).distanceTo(blades.get((i + 1) % 6))).isBetween(69.9f, 70.1f);
    }
  }

  @Test
  void aCooldownDoesNotRunOutDuringAPause() {
    world.insert(hero, new Intent(1, 0, true, null));
    app.step(1);
    world.insert(hero, Intent.IDLE);
    app.state(Pause.class).request(Pause.PAUSED);
    runFrames(300);
    assertThat(world.has(hero, Winded.class)).isTrue();
    app.state(Pause.class).request(Pause.RUNNING);
    runFrames(80);
    assertThat(world.has(hero, Winded.class)).isFalse();
  }

  @Test
  void clearingAWaveBringsTheNextEarlyAndOnlyOnce() {
    app.step(62);
    assertThat(wave()).isEqualTo(1);
    world.query(Portal.class).entities().forEach(world::despawn);
    app.step(125);
    assertThat(wave()).isEqualTo(2);
    // One enemy that cannot be killed holds the third wave to its own deadline.
    world.spawn(new Enemy(0));
    world.insert(hero, new Health(1000, 1000));
    app.step(23 * 60);
    assertThat(wave()).isEqualTo(2);
    app.step(60);
    assertThat(wave()).isEqualTo(3);
  }

  @Test
  void deathEndsTheRoundAndTheNextStartsCleanButKeepsTheBest() {
    app.step(70);
    world.insertResource(new Score(500, 500));
    world.insert(hero, new Health(0, 5));
    app.step(2);
    assertThat(app.state(Screen.class).get()).isEqualTo(Screen.GAME_OVER);
    app.state(Screen.class).request(Screen.PLAYING);
    app.step(1);
    assertThat(world.entityCount()).as("the hero and one blade").isEqualTo(2);
    assertThat(world.resource(Score.class)).isEqualTo(new Score(0, 500));
    app.step(300);
    assertThat(wave()).isEqualTo(1);
  }

  private void noWaves() {
    world.cancel(world.resource(Wave.class).next());
  }

  private int wave() {
    return world.resource(Wave.class).number();
  }

  private Entity spawnEnemy(String name, float x, float y) {
    return world.resource(Catalog.class).spawn(world, name, new Place(new Position(x, y)));
  }

  private void runFrames(int frames) {
    for (int i = 0; i < frames; i++) {
      app.frame(1 / 60.0);
    }
  }
}
