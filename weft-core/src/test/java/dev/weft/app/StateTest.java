package dev.weft.app;

import static dev.weft.app.Fixtures.logs;
import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.Condition;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Relationship;
import dev.weft.State;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.World;
import dev.weft.app.Fixtures.Health;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StateTest {
  enum Screen {
    MENU,
    PLAY,
    OVER {}
  }

  enum Pause {
    OFF,
    ON
  }

  @Relationship(onTargetDespawn = Relationship.Policy.REFUSE)
  record Holds(Entity target) {}

  private final List<String> log = new ArrayList<>();
  private final App app = new App().addState(Screen.MENU);
  private final State<Screen> screen = app.state(Screen.class);

  StateTest() {
    for (Screen value : Screen.values()) {
      app.add(Phase.onEnter(value), logs("+" + value, log));
      app.add(Phase.onExit(value), logs("-" + value, log));
    }
  }

  private static SystemDef requests(Screen next) {
    return Systems.of(
        "to " + next,
        p -> {
          State<Screen> state = p.state(Screen.class);
          return () -> state.request(next);
        });
  }

  @Test
  void theFirstStateIsEnteredOnceAfterStartup() {
    app.add(Phase.STARTUP, logs("start", log)).add(Phase.INPUT, logs("input", log)).step(2);
    assertThat(log).containsExactly("start", "+MENU", "input", "input");
  }

  @Test
  void theLastRequestWinsAndOneForTheCurrentStateCancels() {
    screen.request(Screen.PLAY);
    screen.request(Screen.OVER);
    assertThat(screen.get()).isEqualTo(Screen.MENU);
    app.step(1);
    screen.request(Screen.PLAY);
    screen.request(Screen.OVER);
    app.step(1);
    assertThat(log).containsExactly("+MENU", "-MENU", "+OVER");
  }

  @Test
  void scopedEntitiesGoAfterTheExitSystemsAndBeforeTheEnterSystems() {
    World world = app.world();
    Entity button = world.spawn(State.scoped(Screen.MENU));
    world.spawn(new ChildOf(button));
    world.spawn(State.scoped(Screen.MENU), new Disabled());
    Entity kept = world.spawn(State.scoped(Screen.PLAY));
    SystemDef count = Systems.exclusive("count", w -> log.add("" + w.entityCount()));
    app.add(Phase.onExit(Screen.MENU), count).add(Phase.onEnter(Screen.PLAY), count);
    screen.request(Screen.PLAY);
    app.step(1);
    assertThat(log).containsExactly("+MENU", "-MENU", "4", "+PLAY", "1");
    assertThat(world.isAlive(kept)).isTrue();
  }

  private Entity inMenu() {
    return app.world().spawn(State.scoped(Screen.MENU));
  }

  @Test
  void scopedEntitiesThatHoldEachOtherGoTogether() {
    World world = app.world();
    Entity one = inMenu();
    Entity other = inMenu();
    world.insert(one, new Holds(other));
    world.insert(other, new Holds(one));
    Entity heldByAChild = inMenu();
    world.spawn(new ChildOf(one), new Holds(heldByAChild));
    screen.request(Screen.PLAY);
    app.step(1);
    assertThat(world.entities()).isEmpty();
    assertThat(log).containsExactly("+MENU", "-MENU", "+PLAY");
  }

  @Test
  void aHoldFromOutsideTheScopeGivesOneErrorAndTheTransitionEnds() {
    World world = app.world();
    Entity heldInTurn = inMenu();
    Entity held = inMenu();
    world.insert(held, new Holds(heldInTurn));
    Entity outsider = world.spawn(new Holds(held));
    Entity heldFromInside = inMenu();
    world.insert(inMenu(), new Holds(heldFromInside));
    screen.request(Screen.PLAY);
    assertThat(refused("despawn-refused", () -> app.step(1))).hasNoSuppressedExceptions();
    assertThat(screen.get()).isEqualTo(Screen.PLAY);
    app.step(2);
    assertThat(world.entities()).containsExactlyInAnyOrder(heldInTurn, held, outsider);
    assertThat(log).containsExactly("+MENU", "-MENU", "+PLAY");
  }

  @Test
  void whatAnObserverSpawnsIntoTheStateBeingLeftIsGoneBeforeTheEnterSystems() {
    World world = app.world();
    world.onRemove(
        Health.class,
        (entity, health, commands) -> {
          if (health.points() > 0) {
            commands.spawn(new Health(health.points() - 1), State.scoped(Screen.MENU));
          }
        });
    world.insert(inMenu(), new Health(3));
    app.add(
        Phase.onEnter(Screen.PLAY), Systems.exclusive("count", w -> log.add("" + w.entityCount())));
    screen.request(Screen.PLAY);
    app.step(1);
    assertThat(log).endsWith("+PLAY", "0");
  }

  @Test
  void anObserverThatReplacesEveryScopedEntityGivesOneErrorAndTheTransitionEnds() {
    app.world().onDespawn((entity, commands) -> commands.spawn(State.scoped(Screen.MENU)));
    inMenu();
    screen.request(Screen.PLAY);
    refused("command-loop", () -> app.step(1));
    app.step(1);
    assertThat(log).containsExactly("+MENU", "-MENU", "+PLAY");
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 60, 1000})
  void aRequestFromAStepAppliesBeforeTheNextStepAtAnyFrameRate(int framesPerSecond) {
    Time time = app.time();
    app.add(
        Phase.FIXED,
        requests(Screen.PLAY).runIf(Condition.of("second", p -> () -> time.tick() == 1)),
        plain("note", () -> log.add(time.tick() + "" + screen.get())));
    while (time.tick() < 3) {
      app.frame(1.0 / framesPerSecond);
    }
    assertThat(log).startsWith("+MENU", "0MENU", "1MENU", "-MENU", "+PLAY", "2PLAY");
  }

  @Test
  void aRequestFromInputWaitsForTheNextFrame() {
    app.add(Phase.INPUT, requests(Screen.PLAY)).frame(0.25);
    assertThat(screen.get()).isEqualTo(Screen.MENU);
    app.frame(0);
    assertThat(screen.get()).isEqualTo(Screen.PLAY);
  }

  @Test
  void aRequestFromAnEnterSystemWaitsForTheNextFrame() {
    app.add(Phase.onEnter(Screen.PLAY), requests(Screen.OVER));
    screen.request(Screen.PLAY);
    app.step(1);
    assertThat(screen.get()).isEqualTo(Screen.PLAY);
    app.step(1);
    assertThat(screen.get()).isEqualTo(Screen.OVER);
  }

  @Test
  void severalStatesCoexist() {
    app.addState(Pause.OFF).start();
    log.clear();
    app.add(
        Phase.UPDATE,
        logs("run", log).runIf(Condition.inState(Screen.MENU).and(Condition.inState(Pause.OFF))));
    app.step(1);
    app.state(Pause.class).request(Pause.ON);
    app.step(1);
    assertThat(log).containsExactly("run");
  }

  @Test
  void aTransitionThatAnExitSystemBrokeOffIsFinishedByTheNextFrame() {
    app.add(Phase.onExit(Screen.MENU), plain("bad", () -> Integer.parseInt("x")));
    screen.request(Screen.PLAY);
    refused("system-threw", () -> app.step(1));
    app.step(1);
    assertThat(log).containsExactly("+MENU", "-MENU", "+PLAY");
  }

  @Test
  void aStateMustBeAddedExactlyOnce() {
    refused("duplicate-state", () -> app.addState(Screen.OVER));
    refused("unknown-state", () -> app.state(Pause.class));
    refused("unknown-state", new App().add(Phase.onEnter(Pause.ON), logs("a", log))::start);
    app.add(Phase.UPDATE, logs("a", log).runIf(Condition.inState(Pause.ON)));
    refused("unknown-state", app::start);
  }

  @Test
  void aSystemCannotRequestAStateThatItDidNotDeclare() {
    app.add(Phase.UPDATE, plain("sly", () -> screen.request(Screen.PLAY)));
    assertThat(refused("system-threw", () -> app.step(1))).hasMessageContaining("world-write");
  }
}
