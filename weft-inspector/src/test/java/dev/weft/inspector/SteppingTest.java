package dev.weft.inspector;

import static dev.weft.inspector.Running.eventually;
import static dev.weft.inspector.Running.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.weft.App;
import dev.weft.Condition;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.inspector.Game.Bag;
import dev.weft.inspector.Game.Frozen;
import dev.weft.inspector.Game.Gravity;
import dev.weft.inspector.Game.Health;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SteppingTest {
  private static final Entity HERO = Entity.fromLong(1L << 32);

  private final Running game = new Running(Game.app());

  @AfterEach
  void close() {
    game.close();
  }

  private JsonNode status() {
    return game.call("app.status");
  }

  private int x() {
    return game.call("world.get_components", "['0v1']").at("/components/Position/x").asInt();
  }

  @Test
  void aPausedAppMovesOnlyWhenStepped() {
    game.call("app.resume");
    eventually(() -> x() > 3);
    game.call("app.pause");
    int paused = x();
    long turns = game.turns.get();
    eventually(() -> game.turns.get() > turns + 5);
    game.call("app.step_frame", "[7]");
    assertThat(x()).isEqualTo(paused + 7);
    assertThat(status().get("tick").asInt()).isEqualTo(paused + 7);
  }

  @Test
  void steppingASystemShowsWhatItChanged() {
    JsonNode first = game.call("app.step_system");
    assertThat(first.get("system").asText()).isEqualTo("Game.move");
    assertThat(first.get("components"))
        .isEqualTo(
            json(
                """
                [{'component':'Position','total':1,
                  'rows':[{'entity':'0v1','before':{'x':0.0,'y':0.0},'after':{'x':1.0,'y':2.0}}]}]
                """));
    assertThat(status().get("next")).isEqualTo(json("{'phase':'FIXED','system':'Game.recover'}"));
    assertThat(game.call("app.step_system").at("/components/0/rows/0/after/turns").asInt())
        .isEqualTo(2);
    assertThat(game.call("app.step_system").get("components")).isEmpty();
    assertThat(status().get("next").isNull()).isTrue();
  }

  @Test
  void aStepShowsStructuralChangesResourcesAndMutableObjects() {
    Consumer<World> meddle =
        world -> {
          world.spawn(new Frozen());
          world.despawn(Entity.fromLong(HERO.toLong() + 1));
          world.insert(HERO, new Frozen());
          world.remove(HERO, Health.class);
          world.get(HERO, Bag.class).slots[0] = 9;
          world.markChanged(HERO, Bag.class);
          world.insertResource(new Gravity(0));
        };
    game.ask(world -> game.app.add(Phase.INPUT, Systems.exclusive("meddle", meddle)));
    JsonNode report = game.call("app.step_system");
    assertThat(report.get("spawned")).isEqualTo(json("{'total':1,'entities':['4v1']}"));
    assertThat(report.get("despawned")).isEqualTo(json("{'total':1,'entities':['1v1']}"));
    assertThat(report.at("/components/0/rows/0/before/slots")).isEqualTo(json("[1,2]"));
    assertThat(report.at("/components/0/rows/0/after/slots")).isEqualTo(json("[9,2]"));
    assertThat(report.at("/components/1/rows")).isEqualTo(json("[{'entity':'0v1','after':{}}]"));
    assertThat(report.at("/components/2/rows"))
        .isEqualTo(json("[{'entity':'0v1','before':{'hp':100}}]"));
    assertThat(report.get("resources"))
        .isEqualTo(json("[{'resource':'Gravity','before':{'pull':9.8},'after':{'pull':0.0}}]"));
  }

  private JsonNode stepOf(Consumer<World> system) {
    game.ask(world -> game.app.add(Phase.INPUT, Systems.exclusive("meddle", system)));
    return game.call("app.step_system");
  }

  @Test
  void aChangeBeyondWhatIsShownComesWithItsPlace() {
    game.change(world -> world.get(HERO, Bag.class).slots = new int[100_000]);
    JsonNode row =
        stepOf(world -> world.get(HERO, Bag.class).slots[99_999] = 4).at("/components/0/rows/0");
    assertThat(row.get("differences"))
        .isEqualTo(json("[{'path':'slots[99999]','before':0,'after':4}]"));
  }

  @Test
  void manyDifferencesInAnArrayAreCountedUnderOneEntry() {
    game.change(world -> world.get(HERO, Bag.class).slots = new int[1_000]);
    JsonNode entry =
        stepOf(world -> Arrays.fill(world.get(HERO, Bag.class).slots, 1))
            .at("/components/0/rows/0/differences/0");
    assertThat(entry.get("differing").asInt()).isEqualTo(1_000);
    assertThat(entry.get("differences")).hasSize(16);
  }

  @Test
  void aWrittenValueTooLargeToCompareIsListedAsPartial() {
    game.change(world -> world.get(HERO, Bag.class).slots = new int[4_100_000]);
    JsonNode row = stepOf(world -> world.markChanged(HERO, Bag.class)).at("/components/0/rows/0");
    assertThat(row.get("partial").asBoolean()).isTrue();
  }

  @Test
  void aSystemWhoseConditionFailsIsSkipped() {
    Condition never = Condition.resourceExists(Bag.class);
    game.ask(world -> game.app.add(Phase.INPUT, Systems.exclusive("idle", w -> {}).runIf(never)));
    assertThat(game.call("app.step_system").get("skipped").asText()).isEqualTo("condition");
    assertThat(game.call("app.step_system").get("skipped").isNull()).isTrue();
  }

  @Test
  void recordingAgainAfterARunKeepsTheEarlierMoments() {
    game.call("history.record", "[true]");
    game.call("app.step_frame", "[3]");
    game.call("history.record", "[false,true]");
    game.call("app.step_frame", "[10]");
    game.call("history.record", "[true]");
    game.call("history.rewind", "[3]");
    assertThat(x()).isEqualTo(3);
    game.call("history.rewind", "[4]");
    assertThat(x()).isEqualTo(13);
  }

  @Test
  void lookingAndSteppingLeaveTheRunAsItWouldHaveBeen() {
    game.call("history.record", "[true]");
    for (int i = 0; i < 7; i++) {
      game.call("app.step_system");
      game.call("world.query", "{'data':{'option':'all'}}");
    }
    game.call("app.step_frame", "[3]");
    try (App alone = Game.app()) {
      alone.step(5);
      assertThat(game.ask(World::stateHash)).isEqualTo(alone.world().stateHash());
    }
  }

  @Test
  void aSystemThatIsSwitchedOffIsSkipped() {
    int version = status().get("schedule").asInt();
    assertThat(game.call("schedule.graph").at("/phases/0/systems/0/enabled").asBoolean()).isTrue();
    game.call("schedule.enable_system", "['FIXED','Game.move',false]");
    game.call("app.step_frame");
    assertThat(x()).isZero();
    assertThat(status().get("schedule").asInt()).isNotEqualTo(version);
    JsonNode move = game.call("schedule.graph").at("/phases/0/systems/0");
    assertThat(move.get("enabled")).isEqualTo(BooleanNode.FALSE);
    assertThat(move.get("writes")).isEqualTo(json("['Position']"));
    assertThat(game.code("schedule.enable_system", "['FIXED','nothing',false]"))
        .isEqualTo("unknown-system");
    assertThat(game.call("schedule.list"))
        .isEqualTo(json("{'FIXED':['Game.move','Game.recover'],'UPDATE':['Game.heal']}"));
  }

  @Test
  void rewindingGoesBackAndForthAndResumingMakesANewFuture() {
    assertThat(game.code("history.rewind", "[0]")).isEqualTo("not-recording");
    game.call("history.record", "[true]");
    game.call("app.step_frame", "[10]");
    long end = game.ask(World::stateHash);
    game.call("history.rewind", "[4]");
    assertThat(x()).isEqualTo(4);
    game.call("history.rewind", "[10]");
    assertThat(game.ask(World::stateHash)).isEqualTo(end);
    game.call("history.rewind", "[2]");
    game.call("world.mutate_components", "['0v1','Velocity','dx',100]");
    game.call("app.step_frame");
    assertThat(x()).isEqualTo(102);
    assertThat(status().at("/history/last").asInt()).isEqualTo(3);
    assertThat(game.code("history.rewind", "[4]")).isEqualTo("bad-params");
  }

  @Test
  void rewindingKeepsAWayBackToAnEditedOrHalfSteppedPresent() {
    game.call("history.record", "[true]");
    game.call("world.mutate_components", "['0v1','Position','x',50]");
    game.call("app.step_system");
    game.call("history.rewind", "[0]");
    assertThat(x()).isZero();
    game.call("history.rewind", "[" + status().at("/history/last") + "]");
    assertThat(x()).isEqualTo(51);
  }

  @Test
  void theOldestMomentsGiveWay() {
    game.call("history.record", "[true]");
    game.call("app.step_frame", "[700]");
    assertThat(status().at("/history/kept").asInt()).isEqualTo(600);
    game.call("history.rewind", "[0]");
    assertThat(x()).isEqualTo(101);
    game.call("history.record", "[false]");
    assertThat(status().at("/history/bytes").asInt()).isZero();
  }

  @Test
  void aValueThatCannotBeCopiedStopsTheRecordingAndNotTheApp() {
    game.call("history.record", "[true]");
    game.ask(world -> world.spawn(new Random(1)));
    game.call("app.step_frame", "[2]");
    assertThat(status().at("/history/stopped").asText()).contains("Random");
    assertThat(game.code("history.record", "[true]")).isEqualTo("uncopyable-value");
    assertThat(x()).isEqualTo(2);
  }

  @Test
  void eachComponentKnowsItsLastWriter() {
    game.call("history.record", "[true]");
    game.call("world.write_message", "['Heal',{'who':'0v1','by':1}]");
    game.call("app.step_frame");
    game.call("world.mutate_components", "['0v1','Velocity','dx',3]");
    JsonNode writers = game.call("world.last_writers", "['0v1']");
    assertThat(writers.at("/Position/system").asText()).isEqualTo("Game.move");
    assertThat(writers.at("/Health/system").asText()).isEqualTo("commands of UPDATE");
    assertThat(writers.at("/Velocity/system").asText()).isEqualTo("the inspector");
    assertThat(writers.at("/Name/system").isNull()).isTrue();
  }

  @Test
  void turnsThatTheHostRunsBetweenFramesAreTimedTracedAndRecorded() {
    Phase turn = Phase.onDemand("TURN");
    App app = new App().add(turn, GameSystems.move());
    app.world().spawn(new Game.Position(0, 0), new Game.Velocity(1, 0));
    try (Running rogue = new Running(app)) {
      rogue.call("history.record", "[true]");
      rogue.call("app.timings");
      rogue.ask(
          world -> {
            app.runPhase(turn);
            return turn;
          });
      rogue.call("app.step_frame");
      assertThat(rogue.call("app.timings").at("/systems/0/phase").asText()).isEqualTo("TURN");
      assertThat(rogue.call("world.last_writers", "['0v1']").at("/Position/system").asText())
          .isEqualTo("Game.move");
      assertThat(rogue.call("app.status").at("/history/kept").asInt()).isEqualTo(2);
    }
  }

  @Test
  void framesAreTimedOnlyOnceSomeoneAsksAndNotForTheHost() {
    game.call("app.step_frame", "[3]");
    assertThat(game.call("app.timings").get("systems")).isEmpty();
    game.call("app.resume");
    eventually(() -> game.call("app.stats").get("samples").size() > 1);
    assertThat(game.call("app.stats").at("/samples/0/entities").asInt()).isEqualTo(4);
    assertThat(game.call("app.timings").get("systems"))
        .extracting(run -> run.get("system").asText() + " on " + run.get("thread").asText())
        .containsExactly(
            "Game.move on main-loop", "Game.recover on main-loop", "Game.heal on main-loop");
    List<App.Timing> hosts = game.ask(world -> game.app.timings());
    assertThat(hosts).isEmpty();
  }
}
