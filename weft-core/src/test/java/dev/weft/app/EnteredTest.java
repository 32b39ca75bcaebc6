package dev.weft.app;

import static dev.weft.app.Fixtures.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.Component;
import dev.weft.Condition;
import dev.weft.Disabled;
import dev.weft.EcsObserver;
import dev.weft.EcsSystem;
import dev.weft.Entered;
import dev.weft.Entity;
import dev.weft.Exited;
import dev.weft.Lookup;
import dev.weft.Observer;
import dev.weft.Phase;
import dev.weft.Row;
import dev.weft.Snapshot;
import dev.weft.Storage;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.Via;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.World;
import dev.weft.app.Fixtures.Score;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Entities that begin or cease to match, as systems and observers are told of them. */
class EnteredTest {
  @Component
  record Weight(int grams) {}

  @Component(storage = Storage.SPARSE)
  record Awake() {}

  @Component
  record Pinned() {}

  @Component
  sealed interface Form {}

  record Ball() implements Form {}

  record Cube() implements Form {}

  @Row
  @With(Awake.class)
  @Without(Pinned.class)
  interface Falling {
    WeightMut weight();
  }

  @Row
  interface OfHeavyParent {
    @Via(ChildOf.class)
    Weight parent();
  }

  @Row
  interface Anything {
    Entity entity();
  }

  private final App app = new App();
  private final World world = app.world();
  private final List<String> told = new ArrayList<>();
  private boolean failing;

  @EcsSystem
  void follow(Exited<Falling> exited, Entered<Falling> entered) {
    tell(exited, entered);
  }

  private void tell(Exited<?> exited, Entered<?> entered) {
    exited.read().forEach(entity -> told.add("-" + entity));
    entered.read().forEach(entity -> told.add("+" + entity));
    assertThat(entered.isEmpty() && exited.isEmpty()).isTrue();
    if (failing) {
      throw new IllegalStateException();
    }
  }

  private SystemDef following(Class<?> row) {
    return Systems.of(
        "follow",
        params -> {
          Exited<?> exited = params.exited(row);
          Entered<?> entered = params.entered(row);
          return () -> tell(exited, entered);
        });
  }

  private List<String> afterStep() {
    told.clear();
    app.step(1);
    return told;
  }

  @Test
  void everyReasonCountsAndTheResultIsNet() {
    app.add(Phase.FIXED, EnteredTestSystems.follow(this));
    Entity rock = world.spawn(new Awake(), new Weight(1));
    Entity late = world.spawn(new Awake());
    assertThat(afterStep()).containsExactly("+" + rock);

    world.insert(late, new Weight(2));
    world.insert(rock, new Pinned());
    assertThat(afterStep()).containsExactly("-" + rock, "+" + late);

    world.remove(rock, Pinned.class);
    world.remove(late, Awake.class);
    assertThat(afterStep()).containsExactly("-" + late, "+" + rock);

    world.insert(rock, new Disabled());
    world.remove(rock, Disabled.class);
    world.insert(rock, new Weight(9));
    world.despawn(world.spawn(new Awake(), new Weight(1)));
    assertThat(afterStep()).isEmpty();

    world.despawn(rock);
    Entity heir = world.spawn(new Awake(), new Weight(1));
    assertThat(afterStep()).containsExactly("-" + rock, "+" + heir);

    world.insert(heir, new Disabled());
    assertThat(afterStep()).containsExactly("-" + heir);
  }

  @Test
  void nothingIsMissedWhileSkippedOrWhenALogOverflows() {
    app.add(Phase.FIXED, following(Falling.class).runIf(Condition.resourceExists(Score.class)));
    world.insertResource(new Score(0));
    Entity rock = world.spawn(new Awake(), new Weight(1));
    afterStep();
    world.takeResource(Score.class);
    world.despawn(rock);
    for (int i = 0; i < 140_000; i++) {
      world.despawn(world.spawn());
    }
    app.step(5);
    world.insertResource(new Score(0));
    assertThat(afterStep()).containsExactly("-" + rock);
  }

  @Test
  void aRunThatThrowsIsToldAgain() {
    app.add(Phase.FIXED, following(Anything.class));
    Entity bare = world.spawn();
    failing = true;
    refused("system-threw", () -> app.step(1));
    failing = false;
    Entity other = world.spawn();
    assertThat(afterStep()).containsExactly("+" + bare, "+" + other);
  }

  @Test
  void relatedEntitiesCount() {
    app.add(Phase.FIXED, following(OfHeavyParent.class));
    Entity parent = world.spawn();
    Entity child = world.spawn(new ChildOf(parent));
    assertThat(afterStep()).isEmpty();
    world.insert(parent, new Weight(1));
    assertThat(afterStep()).containsExactly("+" + child);
    world.lookup(ChildOf.class).set(child, new ChildOf(world.spawn()));
    assertThat(afterStep()).containsExactly("-" + child);
  }

  @Test
  void aSelectionCanBeFollowedByVariant() {
    app.add(
        Phase.FIXED,
        Systems.of(
            "follow",
            params -> {
              var balls = params.query(Form.class).withVariant(Ball.class);
              Exited<?> exited = params.exited(balls);
              Entered<?> entered = params.entered(balls);
              return () -> tell(exited, entered);
            }));
    Entity toy = world.spawn(new Ball());
    assertThat(afterStep()).containsExactly("+" + toy);
    world.insert(toy, new Cube());
    assertThat(afterStep()).containsExactly("-" + toy);
  }

  @Test
  void aRollbackTellsTheSimulationTheSameAgain() {
    app.add(Phase.FIXED, following(Falling.class));
    Entity old = world.spawn(new Awake(), new Weight(1));
    afterStep();
    world.despawn(old);
    Entity rock = world.spawn(new Awake(), new Weight(1));
    Snapshot snapshot = world.snapshot();
    long hash = world.stateHash();
    afterStep();
    world.restore(snapshot);
    assertThat(world.stateHash()).isEqualTo(hash);
    assertThat(afterStep()).containsExactly("-" + old, "+" + rock);
  }

  @Test
  void aDrawingSystemIsToldWhatARollbackUndid() {
    app.add(Phase.EXTRACT, following(Falling.class));
    world.spawn(new Awake(), new Weight(1));
    afterStep();
    Snapshot snapshot = world.snapshot();
    Entity undone = world.spawn(new Awake(), new Weight(2));
    afterStep();
    world.restore(snapshot);
    Entity sameHandle = world.spawn(new Awake(), new Weight(3));
    assertThat(sameHandle).isEqualTo(undone);
    assertThat(afterStep()).containsExactly("-" + undone, "+" + sameHandle);
  }

  @EcsObserver(value = EcsObserver.On.ENTER, row = Falling.class)
  void began(Entity entity, Lookup<Weight> weights) {
    told.add("+" + weights.get(entity).grams());
  }

  @Test
  void observersRunOnceAChangeIsOver() {
    Entity old = world.spawn(new Awake(), new Weight(1));
    app.add(EnteredTestSystems.began(this));
    Observer.Subscription exits =
        world.onExit(Falling.class, (entity, commands) -> told.add("-" + entity));
    Entity rock = world.spawn(new Awake(), new Weight(2), new Pinned());
    world.edit(rock).remove(Pinned.class).remove(Awake.class).apply();
    assertThat(told).isEmpty();
    world.insert(rock, new Awake());
    world.despawn(old);
    exits.cancel();
    world.despawn(rock);
    assertThat(told).containsExactly("+2", "-" + old);
  }

  @Test
  void aRestoreRunsNoObserverAndLeavesThemRight() {
    world.onExit(world.query(Weight.class), (entity, commands) -> told.add("-" + entity));
    Entity rock = world.spawn(new Weight(2));
    Snapshot snapshot = world.snapshot();
    world.clear();
    world.restore(snapshot);
    world.remove(rock, Weight.class);
    assertThat(told).containsExactly("-" + rock, "-" + rock);
  }

  @Test
  void whatCannotBeFollowedIsRefused() {
    refused("bad-row", () -> world.onEnter(OfHeavyParent.class, (entity, commands) -> {}));
    refused(
        "bad-row",
        () -> world.onEnter(world.query(Weight.class).changedSince(1), (entity, commands) -> {}));
    refused("not-a-row", () -> app.add(Phase.FIXED, following(Weight.class)).start());
  }
}
