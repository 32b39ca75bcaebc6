package dev.weft.examples.arena.game;

import dev.weft.AnyOf;
import dev.weft.Catalog;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.Deadline;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventWriter;
import dev.weft.Query;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.Time;
import dev.weft.World;
import dev.weft.examples.arena.game.Enemies.Enemy;
import dev.weft.examples.arena.game.Looks.Look;
import dev.weft.examples.arena.game.Motion.Place;
import dev.weft.examples.arena.game.Motion.Position;
import java.util.List;

/** Sends enemies in waves: on a deadline, or sooner once the arena is clear. */
public final class Waves {
  private static final double SECONDS_APART = 24;
  private static final int MAX_ENEMIES = 300;
  private static final float SAFE_DISTANCE = 300;

  /** Which prefab joins from which wave on, and how much of a wave's budget a pack of it takes. */
  private record Recruit(String prefab, int fromWave, int pack, int cost) {}

  private static final List<Recruit> ROSTER =
      List.of(
          new Recruit("drone", 1, 2, 4),
          new Recruit("mite", 1, 4, 4),
          new Recruit("dart", 2, 2, 5),
          new Recruit("spitter", 3, 1, 5),
          new Recruit("brute", 4, 1, 8));

  /**
   * The resource that says how far the round has come.
   *
   * @param number 0 until the first wave
   * @param startedAt in simulated seconds
   * @param next the deadline of the wave after it
   * @param cleared whether it was beaten in time
   */
  public record Wave(int number, double startedAt, Deadline next, boolean cleared) {}

  /** Warns of an enemy that is about to appear. */
  @Component
  public record Portal(String prefab) {}

  record WaveDue() {}

  record PortalDue(Entity portal) {}

  @Row
  @AnyOf({Enemy.class, Portal.class})
  interface Remaining {}

  @Row
  interface Gate {
    Portal portal();

    Position position();
  }

  private Waves() {}

  @EcsSystem
  static void begin(World world, Time time) {
    world.insertResource(new Wave(0, time.elapsed(), world.scheduleAfter(1, new WaveDue()), false));
  }

  @EcsSystem
  static void end(Res<Wave> wave, Commands commands) {
    commands.cancel(wave.get().next());
  }

  @EcsSystem
  static void hurry(Query<Remaining> remaining, ResMut<Wave> wave, Commands commands) {
    Wave now = wave.peek();
    if (now.number() > 0 && !now.cleared() && remaining.isEmpty()) {
      commands.cancel(now.next());
      wave.set(
          new Wave(now.number(), now.startedAt(), commands.scheduleAfter(2, new WaveDue()), true));
    }
  }

  @EcsSystem
  static void launch(
      EventReader<WaveDue> due,
      Query<Hero.Target> heroes,
      Query<Remaining> remaining,
      ResMut<Wave> wave,
      ResMut<Rng> rng,
      Time time,
      Commands commands,
      EventWriter<Cue> cues) {
    for (WaveDue unused : due.read()) {
      int number = wave.peek().number() + 1;
      // If hurry has just moved this very deadline, its replacement must not fire too.
      commands.cancel(wave.peek().next());
      wave.set(
          new Wave(
              number, time.elapsed(), commands.scheduleAfter(SECONDS_APART, new WaveDue()), false));

      Position hero = heroes.single().position();
      Rng dice = rng.get().stream("waves");
      openPortals(number, MAX_ENEMIES - remaining.count(), hero, dice, commands);
      if (number > 1) {
        Position nearby = hero.towards(Motion.randomAngle(dice), 260).within(60);
        Pickups.drop(commands, number % 2 == 0 ? Prefabs.POWER : Prefabs.SPARE_BLADE, nearby);
      }
      cues.send(Cue.at(hero, Cue.Kind.WAVE, Look.PORTAL));
    }
  }

  @EcsSystem
  static void hatch(
      EventReader<PortalDue> due, Query<Gate> gates, Res<Catalog> catalog, Commands commands) {
    for (PortalDue event : due.read()) {
      // The portal is gone if the round ended while its deadline waited.
      gates
          .find(event.portal())
          .ifPresent(
              gate ->
                  catalog
                      .get()
                      .spawn(commands, gate.portal().prefab(), new Place(gate.position())));
      commands.despawn(event.portal());
    }
  }

  private static void openPortals(int wave, int room, Position hero, Rng dice, Commands commands) {
    List<Recruit> roster = ROSTER.stream().filter(recruit -> recruit.fromWave() <= wave).toList();
    int budget = 12 + 12 * wave + 2 * wave * wave;
    while (budget > 0 && room > 0) {
      Recruit recruit = dice.pick(roster);
      Position site = siteAwayFrom(hero, dice);
      double seconds = dice.nextDouble(1.2, Math.min(3 + wave, 9));
      for (int i = 0; i < recruit.pack(); i++) {
        Position spot = site.towards(Motion.randomAngle(dice), 40);
        openPortal(recruit.prefab(), spot, seconds, commands);
      }
      budget -= recruit.cost();
      room -= recruit.pack();
    }
    for (int i = 0; wave % 5 == 0 && i < wave / 5; i++) {
      openPortal("warden", siteAwayFrom(hero, dice), 3, commands);
    }
  }

  private static void openPortal(String prefab, Position where, double seconds, Commands commands) {
    Entity portal = commands.spawn(Prefabs.PORTAL, new Portal(prefab), new Place(where));
    commands.scheduleAfter(seconds, new PortalDue(portal));
  }

  private static Position siteAwayFrom(Position hero, Rng dice) {
    Position site;
    do {
      site = hero.towards(Motion.randomAngle(dice), dice.nextFloat(SAFE_DISTANCE, 750)).within(70);
    } while (site.distanceTo(hero) < SAFE_DISTANCE);
    return site;
  }
}
