package dev.weft.examples.arena.game;

import dev.weft.App;
import dev.weft.Clock;
import dev.weft.Condition;
import dev.weft.EcsSystem;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.Rng;
import dev.weft.Systems;
import dev.weft.World;

/** The whole game as one plugin: its states, its resources and the order of a step. */
public final class Game implements Plugin {
  /** The set for whatever writes the hero's {@link Intent}: a keyboard, a bot or a replay. */
  public static final String CONTROL = "control";

  /** Where the player is. */
  public enum Screen {
    MENU,
    PLAYING,
    GAME_OVER
  }

  /** A second state, so that pausing does not leave {@link Screen#PLAYING}. */
  public enum Pause {
    RUNNING,
    PAUSED
  }

  private final long seed;
  private final Screen first;

  /** Creates a game that opens on {@code first}. The seed and the intents decide all the rest. */
  public Game(long seed, Screen first) {
    this.seed = seed;
    this.first = first;
  }

  @Override
  public void build(App app) {
    World world = app.world();
    world.insertResource(new Rng(seed));
    world.insertResource(Clock.simulated());
    world.insertResource(new Score(0, 0));
    world.insertResource(Prefabs.catalog());

    app.addState(first)
        .addState(Pause.RUNNING)
        .add(Phase.onEnter(Screen.MENU), MotesSystems.decorateMenu())
        .add(Phase.onEnter(Screen.PLAYING), HeroSystems.enter(), WavesSystems.begin())
        .add(Phase.onExit(Screen.PLAYING), WavesSystems.end())
        // The round's entities stay as the backdrop of the last screen.
        .add(Phase.onExit(Screen.GAME_OVER), Systems.exclusive("clearArena", World::clear))
        .add(Phase.onEnter(Pause.PAUSED), GameSystems.stopTime())
        .add(Phase.onExit(Pause.PAUSED), GameSystems.startTime());

    app.add(
        Phase.FIXED,
        Systems.chain(
            TimersSystems.expire(),
            Systems.sync(),
            MotionSystems.remember(),
            Systems.set(CONTROL),
            HeroSystems.steer(),
            HeroSystems.dash(),
            HeroSystems.shoot(),
            EnemiesSystems.chase(),
            EnemiesSystems.spreadOut(),
            EnemiesSystems.spit(),
            PickupsSystems.attract(),
            MotesSystems.swirl(),
            MotionSystems.move(),
            MotionSystems.confine(),
            MotionSystems.spin(),
            MotionSystems.enterOrbit(),
            MotionSystems.orbit(),
            CombatSystems.strikeEnemies(),
            CombatSystems.strikeHero(),
            CombatSystems.stopAtWalls(),
            CombatSystems.takeHits(),
            EnemiesSystems.die(),
            HeroSystems.die(),
            PickupsSystems.collect(),
            Systems.chain(WavesSystems.hurry(), WavesSystems.launch(), WavesSystems.hatch())
                .runIf(Condition.inState(Screen.PLAYING)),
            LooksSystems.animate()));
  }

  /** With no steps the simulated clock stops too, and so does every cooldown. */
  @EcsSystem
  static void stopTime(App app) {
    app.paused(true);
  }

  @EcsSystem
  static void startTime(App app) {
    app.paused(false);
  }
}
