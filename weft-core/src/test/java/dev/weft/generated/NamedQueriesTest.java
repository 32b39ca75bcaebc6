package dev.weft.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.Changed;
import dev.weft.ChildOf;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Mut;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Row;
import dev.weft.Storage;
import dev.weft.Systems;
import dev.weft.Via;
import dev.weft.Without;
import dev.weft.generated.Parts.Frozen;
import dev.weft.generated.Parts.Label;
import dev.weft.generated.Parts.Mass;
import dev.weft.generated.Parts.Position;
import dev.weft.generated.Parts.Velocity;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class NamedQueriesTest extends Modes {
  interface Placed {
    Position position();

    default int cell() {
      return (int) position().x();
    }
  }

  @Row
  @Without(Frozen.class)
  interface Mover extends Placed {
    Entity entity();

    long handle();

    VelocityMut velocity();

    @Nullable MassMut mass();

    @Nullable Label label();
  }

  @Row
  interface Point {
    PositionMut position();

    @Nullable MassRef mass();
  }

  @Row
  interface Child {
    Mut<Position> own();

    @Via(ChildOf.class)
    Position parent();
  }

  static final class Watcher {
    final List<Entity> seen = new ArrayList<>();

    @EcsSystem
    void watch(@Changed(Velocity.class) Query<Mover> movers) {
      movers.forEach(
          mover -> {
            seen.add(mover.entity());
            mover.velocity().dx(0);
          });
    }

    @EcsSystem
    void firstOnly(Query<Mover> movers) {
      for (Mover mover : movers) {
        seen.add(mover.entity());
        if (mover.cell() == 1) {
          break;
        }
      }
    }

    @EcsSystem
    static void writeSome(Query<Mover> movers, Res<Integer> stopAt) {
      for (Mover mover : movers) {
        if (mover.cell() % 5 != 1) {
          mover.velocity().dx(0);
        }
        if (mover.cell() == stopAt.get()) {
          return;
        }
      }
    }

    @EcsSystem
    static void dropsMany(Query<Mover> movers) {
      for (int skip = 0; skip < 40; skip += 2) {
        Iterator<Mover> iterator = movers.iterator();
        for (int i = 0; i < skip; i++) {
          iterator.next();
        }
        iterator.next().velocity().dx(0);
      }
    }

    @EcsSystem
    void split(Query<Mover> movers, ResMut<Double> sum) {
      movers.forEachParallel(mover -> mover.velocity().dx(1f / (1 + mover.cell())));
      sum.set(movers.sumParallel(mover -> mover.velocity().dx() / 3.0));
    }
  }

  private final Watcher watcher = new Watcher();

  private Query<Mover> query() {
    return world.rows(Mover.class);
  }

  @Test
  void questionsAgreeOnWhatMatches() {
    Query<Mover> query = query();
    assertThat(query.isEmpty()).isTrue();
    assertThat(query.first()).isEmpty();
    refused("not-single", query::single);
    List<Entity> all = movers(2);
    refused("not-single", query::single);
    world.insert(all.get(0), new Frozen());
    assertThat(query.count()).isEqualTo(1);
    assertThat(query.entities()).containsExactly(all.get(1));
    assertThat(query.single().entity()).isEqualTo(all.get(1));
    assertThat(query.first().orElseThrow().handle()).isEqualTo(all.get(1).toLong());
    assertThat(query.contains(all.get(0))).isFalse();
    assertThat(query.find(all.get(0))).isEmpty();
    refused("missing-component", () -> query.get(all.get(0)));
    world.despawn(all.get(0));
    refused("dead-entity", () -> query.get(all.get(0)));
  }

  @Test
  void eachFetchedRowIsItsOwnUntilTheStructureChanges() {
    List<Entity> all = movers(2);
    world.insert(all.get(1), new Mass(3));
    Mover first = query().get(all.get(0));
    Mover second = query().get(all.get(1));
    long before = tick();
    second.velocity().dx(6);
    assertThat(first.mass()).isNull();
    assertThat(second.mass().kg()).isEqualTo(3);
    assertThat(first.cell()).isZero();
    assertThat(changed(Velocity.class, before)).containsExactly(all.get(1));
    world.despawn(all.get(0));
    refused("stale-view", second::position);
  }

  @Test
  void forEachAndAForLoopSeeAndMarkTheSameRows() {
    List<Entity> all = movers(150);
    world.insert(all.get(7), new Mass(1));
    world.insert(all.get(8), new Label("eight"));
    for (int kind = 0; kind < 4; kind++) {
      long before = tick();
      List<Object> seen = new ArrayList<>();
      if (kind % 2 == 0) {
        query().forEach(mover -> visit(mover, seen));
      } else {
        for (Mover mover : query()) {
          visit(mover, seen);
        }
      }
      assertThat(seen).hasSize(151).containsAll(all).contains("eight");
      assertThat(changed(Velocity.class, before))
          .containsExactly(all.get(0), all.get(70), all.get(140));
      assertThat(changed(Mass.class, before)).containsExactly(all.get(7));
    }
    assertThat(world.get(all.get(7), Mass.class)).isEqualTo(new Mass(5));
  }

  private static void visit(Mover mover, List<Object> seen) {
    seen.add(mover.entity());
    if (mover.cell() % 70 == 0) {
      mover.velocity().dx(3);
    }
    if (mover.mass() != null) {
      mover.mass().kg(mover.mass().kg() + 1);
    }
    if (mover.label() != null) {
      seen.add(mover.label().text());
    }
  }

  @Test
  void aQueryNestsInItself() {
    movers(3);
    List<Integer> pairs = new ArrayList<>();
    query().forEach(a -> query().forEach(b -> pairs.add(a.cell() * 10 + b.cell())));
    for (Mover a : query()) {
      for (Mover b : query()) {
        pairs.add(a.cell() * 10 + b.cell());
      }
    }
    assertThat(pairs.subList(0, 9))
        .containsExactly(0, 1, 2, 10, 11, 12, 20, 21, 22)
        .isEqualTo(pairs.subList(9, 18));
  }

  @Test
  void aLoopThatEndsEarlyKeepsItsWriteAndLocksNothing() {
    List<Entity> all = movers(3);
    long before = tick();
    query().iterator().next().velocity().dx(4);
    assertThat(changed(Velocity.class, before)).containsExactly(all.get(0));
    app.add(Phase.FIXED, WatcherSystems.firstOnly(watcher)).step(1);
    world.despawn(all.get(1));
    app.step(1);
    assertThat(watcher.seen).containsExactly(all.get(0), all.get(1), all.get(0), all.get(2));
  }

  @Test
  void aSystemsForLoopMarksExactlyWhatItWroteWhereverItStops() {
    List<Entity> all = movers(140);
    all.subList(70, 140).forEach(e -> world.insert(e, new Label("second table")));
    List<Entity> order = query().entities();
    app.add(Phase.FIXED, WatcherSystems.writeSome());
    for (int stopAt : new int[] {-1, 0, 1, 66, 69, 70, 71, 139}) {
      world.insertResource(stopAt);
      long before = tick();
      app.step(1);
      int visited = stopAt < 0 ? order.size() : order.indexOf(all.get(stopAt)) + 1;
      assertThat(changed(Velocity.class, before))
          .containsExactlyInAnyOrderElementsOf(
              order.stream().limit(visited).filter(e -> all.indexOf(e) % 5 != 1).toList());
    }
  }

  @Test
  void anyNumberOfDroppedIteratorsKeepTheirWrites() {
    List<Entity> all = movers(40);
    assertThat(changed(Velocity.class, step(WatcherSystems.dropsMany())))
        .isEqualTo(all.stream().filter(e -> all.indexOf(e) % 2 == 0).toList());
  }

  @Test
  void anIteratorEndsForGood() {
    Iterator<Mover> iterator = query().iterator();
    assertThat(iterator.hasNext()).isFalse();
    movers(1);
    assertThat(query().iterator().hasNext()).isTrue();
    assertThatThrownBy(iterator::next).isInstanceOf(NoSuchElementException.class);
  }

  @Test
  void aStructuralChangeStopsEitherLoop() {
    movers(2);
    refused(
        "structural-change-in-iteration",
        () -> query().forEach(mover -> world.despawn(mover.entity())));
    assertThat(world.entityCount()).isEqualTo(2);
    Iterator<Mover> iterator = query().iterator();
    Mover first = iterator.next();
    world.despawn(first.entity());
    refused("stale-view", () -> first.velocity().dx(0));
    refused("structural-change-in-iteration", iterator::hasNext);
  }

  @Test
  void checkedModeCatchesARowThatIsKept() {
    world.setChecked(true);
    movers(2);
    List<Mover> kept = new ArrayList<>();
    query().forEach(kept::add);
    query().iterator().forEachRemaining(kept::add);
    assertThat(kept).hasSize(4).allSatisfy(row -> refused("stale-view", row::position));
  }

  @Test
  void aFilterOnTheParameterNeverSeesTheSystemsOwnWrites() {
    List<Entity> all = movers(2);
    app.add(Phase.FIXED, WatcherSystems.watch(watcher)).step(2);
    world.insert(all.get(1), new Velocity(5, 5));
    app.step(2);
    assertThat(watcher.seen).containsExactly(all.get(0), all.get(1), all.get(1));
  }

  @Test
  void aLambdaSystemDeclaresARowsAccess() {
    Entity e = movers(1).get(0);
    step(
        Systems.of(
            "lambda",
            params -> {
              Query<Mover> movers = params.rows(Mover.class);
              return () -> movers.single().velocity().dx(9);
            }));
    assertThat(world.get(e, Velocity.class).dx()).isEqualTo(9);
    refused("write-conflict", () -> step(WatcherSystems.watch(watcher)));
    refused("not-a-row", () -> world.rows(Position.class));
  }

  @Test
  void sortedOrderFollowsTheKeysAsTheyChange() {
    List<Entity> all = movers(3);
    List<Entity> seen = new ArrayList<>();
    query().forEachSorted(mover -> -mover.cell(), mover -> seen.add(mover.entity()));
    world.insert(all.get(0), new Position(9, 0));
    query().forEachSorted(mover -> -mover.cell(), mover -> seen.add(mover.entity()));
    assertThat(seen).map(all::indexOf).containsExactly(2, 1, 0, 0, 2, 1);
    assertThat(query().sumParallel(Mover::cell)).isEqualTo(12);
  }

  @Test
  void aRowReadsItsParentAfterTheParentWasVisited() {
    List<Entity> chain = movers(3);
    world.insert(chain.get(0), new ChildOf(chain.get(1)));
    world.insert(chain.get(1), new ChildOf(chain.get(2)));
    world
        .rows(Child.class)
        .forEachParentFirst(child -> child.own().set(new Position(child.parent().x() * 2, 0)));
    assertThat(world.rows(Child.class).get(chain.get(0)).own().peek().x()).isEqualTo(8);
  }

  @Test
  void aParallelSumHasTheSameBitsOnAnyNumberOfThreads() {
    movers(40_000);
    world.insertResource(0.0);
    step(WatcherSystems.split(watcher));
    double alone = world.resource(Double.class);
    assertThat(alone).isBetween(3.72, 3.73);
    app.threads(4);
    for (int frame = 0; frame < 5; frame++) {
      app.step(1);
      assertThat(world.resource(Double.class)).isEqualTo(alone);
    }
  }

  @Test
  void takingAWritableArrayMarksItsBlock() {
    List<Entity> all = movers(3);
    Query<Point> points = world.rows(Point.class);
    long before = tick();
    points.forEachBlock(
        block -> assertThat(PositionRef.xArray(block)[block.to() - 1]).isEqualTo(2));
    assertThat(changed(Position.class, before)).isEmpty();
    points.forEachBlock(
        block -> {
          float[] y = PositionMut.yArray(block);
          for (int i = block.from(); i < block.to(); i++) {
            y[i] = all.indexOf(Entity.fromLong(block.entity(i))) + 1;
          }
        });
    assertThat(changed(Position.class, before)).isEqualTo(all);
    assertThat(world.get(all.get(2), Position.class)).isEqualTo(new Position(2, 3));
  }

  @Test
  void aBlockGivesOnlyTheArraysThatItHasAndMayWrite() {
    world.spawn(new Position(0, 0), new Velocity(0, 0), new Mass(1));
    Query<Point> points = world.rows(Point.class);
    List<Query.Block> kept = new ArrayList<>();
    points.forEachBlock(
        block -> {
          kept.add(block);
          assertThat(block.has(Mass.class)).isEqualTo(storage == Storage.TABLE);
          refused("not-in-block", () -> VelocityRef.dxArray(block));
          refused(
              storage == Storage.TABLE ? "undeclared-write" : "not-in-block",
              () -> MassMut.kgArray(block));
        });
    refused("stale-view", () -> PositionRef.xArray(kept.get(0)));
  }
}
