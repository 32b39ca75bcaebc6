package dev.weft.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.Despawned;
import dev.weft.EcsObserver;
import dev.weft.EcsObserver.On;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventWriter;
import dev.weft.Local;
import dev.weft.Lookup;
import dev.weft.LookupMut;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.ReadWorld;
import dev.weft.Removed;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Row;
import dev.weft.State;
import dev.weft.Time;
import dev.weft.Trigger;
import dev.weft.With;
import dev.weft.World;
import dev.weft.generated.Parts.Follows;
import dev.weft.generated.Parts.Frozen;
import dev.weft.generated.Parts.Health;
import dev.weft.generated.Parts.Label;
import dev.weft.generated.Parts.Mass;
import dev.weft.generated.Parts.Position;
import dev.weft.generated.Parts.Tally;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class InjectionTest extends Modes {
  enum Mode {
    PLAY,
    OVER
  }

  record Hurt(int points) {}

  static final class Game {
    final List<Object> seen = new ArrayList<>();

    @EcsSystem
    void clock(Time time, Local<Integer> runs, Local<List<Long>> ticks) {
      runs.set(runs.get() + 1);
      ticks.get().add(time.tick());
      seen.add(runs.get() + " " + ticks.get());
    }

    @EcsSystem
    void resources(Res<Label> label, @Nullable ResMut<Tally> tally) {
      seen.add(tally == null ? label.get() : ++tally.get().count);
    }

    @EcsSystem
    static void hurt(Entity e, Health health, Commands commands, EventWriter<Hurt> out) {
      out.send(new Hurt(health.points()));
      commands.remove(e, Health.class);
    }

    @EcsSystem
    void listen(EventReader<Hurt> hurts, Removed<Health> healed, Despawned gone, State<Mode> mode) {
      hurts.read().forEach(seen::add);
      healed.read().forEach(seen::add);
      gone.read().forEach(seen::add);
      mode.request(Mode.OVER);
    }

    @EcsSystem
    static void reap(World world, Query<Living> living) {
      living.entities().forEach(world::despawn);
    }

    @EcsSystem
    void look(Follows follows, Lookup<Position> positions, ReadWorld all) {
      seen.add(PositionRef.of(positions, follows.leader()).x() + " of " + all.entityCount());
    }

    @EcsSystem
    static void cheat(Entity e, Lookup<Position> positions) {
      PositionMut.of((LookupMut<Position>) positions, e).x(1);
    }
  }

  @Row
  @With(Health.class)
  interface Living {}

  static final class Reactions {
    final List<Object> seen = new ArrayList<>();

    @EcsObserver(On.ADD)
    static void born(Entity e, Health health, Commands commands, ResMut<Tally> births) {
      births.get().count += health.points();
      commands.insert(e, new Frozen());
    }

    @EcsObserver(On.OVERWRITE)
    void replaced(Mass previous, Mass value) {
      seen.add(previous.kg() + " to " + value.kg());
    }

    @EcsObserver(On.REMOVE)
    void removed(Mass mass, Query<Living> living) {
      seen.add(mass + " among " + living.count());
    }

    @EcsObserver(On.DESPAWN)
    void died(long handle) {
      seen.add(Entity.fromLong(handle));
    }

    @EcsObserver(On.TRIGGER)
    void absorbs(Trigger<Hurt> trigger) {
      seen.add(trigger.current().orElseThrow());
      trigger.stop();
    }

    @EcsObserver(On.TRIGGER)
    void hears(Hurt hurt) {
      seen.add(hurt);
    }
  }

  private final Game game = new Game();
  private final Reactions reactions = new Reactions();

  @Test
  void aSystemWithNoComponentRunsOnceAndKeepsItsLocals() {
    movers(3);
    app.add(Phase.FIXED, GameSystems.clock(game)).step(2);
    assertThat(game.seen).containsExactly("1 [0]", "2 [0, 1]");
  }

  @Test
  void aResourceIsRequiredUnlessItIsNullable() {
    refused("missing-resource", () -> step(GameSystems.resources(game)));
    world.insertResource(new Label("here"));
    app.step(1);
    world.insertResource(new Tally());
    app.step(1);
    assertThat(game.seen).containsExactly(new Label("here"), 1);
  }

  @Test
  void commandsEventsAndLogsReachLaterSystems() {
    Entity e = world.spawn(new Health(3));
    app.addState(Mode.PLAY);
    app.add(Phase.FIXED, GameSystems.hurt()).add(Phase.UPDATE, GameSystems.listen(game)).step(1);
    world.despawn(e);
    app.step(1);
    assertThat(game.seen).containsExactly(new Hurt(3), e, e);
    assertThat(app.state(Mode.class).get()).isEqualTo(Mode.OVER);
  }

  @Test
  void aSystemThatTakesTheWorldMayChangeIt() {
    world.spawn(new Health(1));
    movers(2);
    step(GameSystems.reap());
    assertThat(world.entityCount()).isEqualTo(2);
  }

  @Test
  void otherEntitiesAreReadThroughALookupOrTheReadOnlyWorld() {
    world.spawn(new Follows(movers(3).get(2)));
    step(GameSystems.look(game));
    assertThat(game.seen).containsExactly("2.0 of 4");
  }

  @Test
  void aReadOnlyLookupGivesNoWritableView() {
    movers(1);
    refused("undeclared-write", () -> step(GameSystems.cheat()));
  }

  @Test
  void anObserverIsInjectedAndItsCommandsApplyAtOnce() {
    world.insertResource(new Tally());
    app.add(ReactionsSystems.born());
    Entity e = world.spawn(new Health(4));
    assertThat(world.resource(Tally.class).count).isEqualTo(4);
    assertThat(world.has(e, Frozen.class)).isTrue();
    refused("duplicate-plugin", () -> app.add(ReactionsSystems.born()));
  }

  @Test
  void observersSeeOverwritesDespawnsAndRemoves() {
    app.add(ReactionsSystems.replaced(reactions))
        .add(ReactionsSystems.removed(reactions))
        .add(ReactionsSystems.died(reactions));
    Entity e = world.spawn(new Mass(1), new Health(1));
    world.insert(e, new Mass(2));
    world.despawn(e);
    assertThat(reactions.seen).containsExactly("1 to 2", e, "Mass[kg=2] among 1");
  }

  @Test
  void anObserverTakesATriggerOrJustItsEvent() {
    app.add(ReactionsSystems.absorbs(reactions)).add(ReactionsSystems.hears(reactions));
    Entity child = world.spawn(new ChildOf(world.spawn()));
    world.bubble(child, new Hurt(2));
    assertThat(reactions.seen).containsExactly(child, new Hurt(2));
  }
}
