package dev.weft.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.Added;
import dev.weft.AnyOf;
import dev.weft.Changed;
import dev.weft.ChildOf;
import dev.weft.Disabled;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventWriter;
import dev.weft.Index;
import dev.weft.LookupMut;
import dev.weft.Mut;
import dev.weft.Phase;
import dev.weft.Via;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.generated.Parts.Badge;
import dev.weft.generated.Parts.Follows;
import dev.weft.generated.Parts.Frozen;
import dev.weft.generated.Parts.Label;
import dev.weft.generated.Parts.Mass;
import dev.weft.generated.Parts.Position;
import dev.weft.generated.Parts.Tally;
import dev.weft.generated.Parts.Tile;
import dev.weft.generated.Parts.Velocity;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class EntitySystemsTest extends Modes {
  static final class Motion {
    private Motion() {}

    @EcsSystem
    @Without(Frozen.class)
    static Position move(Position p, Velocity v) {
      return new Position(p.x() + v.dx(), p.y() + v.dy());
    }

    @EcsSystem
    static void bounce(PositionRef p, VelocityMut v) {
      if ((int) p.x() % 3 != 1) {
        v.dy(-v.dy());
      }
    }

    @EcsSystem
    static @Nullable Velocity stopOdd(Position p) {
      return (int) p.x() % 2 == 1 ? new Velocity(0, 0) : null;
    }

    @EcsSystem
    static Velocity forgets(Position p) {
      return p.x() == 2 ? null : new Velocity(0, 0);
    }

    @EcsSystem
    static void trips(PositionRef p, VelocityMut v) throws IOException {
      v.dx(9);
      if (p.x() == 2) {
        throw new IOException("tripped");
      }
    }

    @EcsSystem
    static Label optionals(@Nullable Mass mass, @Nullable VelocityMut v, @Nullable Frozen frozen) {
      if (v != null) {
        v.dx(7);
      }
      return new Label(
          (mass == null ? "-" : "m" + mass.kg())
              + (v == null ? "-" : "v")
              + (frozen == null ? "-" : "f"));
    }

    @EcsSystem
    static void objects(Label label, Mut<Tally> tally, Mut<Velocity> v) {
      if (label.text().equals("get")) {
        tally.get().count++;
      } else if (tally.peek().count == 0) {
        v.set(new Velocity(4, 4));
      }
    }

    @EcsSystem(parentFirst = true)
    static Position propagate(Velocity offset, @Via(ChildOf.class) @Nullable PositionRef parent) {
      return new Position(offset.dx() + (parent == null ? 0 : parent.x()), 0);
    }

    @EcsSystem
    static Mass copyLeader(@Via(Follows.class) Mass leader) {
      return leader;
    }

    @EcsSystem
    static Badge sameBadge(Velocity v) {
      return new Badge((int) v.dx());
    }

    @EcsSystem
    static void gather(
        TileMut tile,
        MassMut crowd,
        @Index.By(type = Tile.class, field = "cell") Index<Integer> tiles) {
      tile.cell(-1);
      crowd.kg(tiles.count(-1));
    }

    @EcsSystem
    static void push(VelocityMut own, Follows follows, LookupMut<Velocity> others) {
      own.dx(5);
      others.set(follows.leader(), new Velocity(8, 8));
    }

    @EcsSystem(parallel = true)
    static void spread(Entity e, PositionRef p, VelocityMut v, EventWriter<Entity> out) {
      if ((int) p.x() % 7 == 0) {
        v.dx(p.x());
        out.send(e);
      }
    }
  }

  static final class Recorder {
    final List<Object> seen = new ArrayList<>();

    @EcsSystem
    @Changed(Velocity.class)
    void changes(Entity e) {
      seen.add(e);
    }

    @EcsSystem
    @Added({Position.class, Mass.class})
    void additions(long handle) {
      seen.add(Entity.fromLong(handle));
    }

    @EcsSystem(includeDisabled = true)
    @With(Position.class)
    @AnyOf({Mass.class, Frozen.class})
    void filtered(Entity e) {
      seen.add(e);
    }

    @EcsSystem
    void keeps(VelocityRef v) {
      seen.add(v);
    }
  }

  private final Recorder recorder = new Recorder();

  @Test
  void aResultIsWrittenAndMarkedInEveryMatchingTable() {
    List<Entity> all = movers(3);
    world.insert(all.get(1), new Frozen());
    world.insert(all.get(2), new Label("other table"));
    long before = step(MotionSystems.move());
    assertThat(all.stream().map(e -> world.get(e, Position.class)))
        .containsExactly(new Position(1, 2), new Position(1, 0), new Position(3, 2));
    assertThat(changed(Position.class, before)).containsExactlyInAnyOrder(all.get(0), all.get(2));
    assertThat(changed(Velocity.class, before)).isEmpty();
    assertThat(app.describe()).contains("Motion.move");
  }

  @Test
  void aViewMarksExactlyTheRowsThatItWrote() {
    List<Entity> all = movers(200);
    long before = step(MotionSystems.bounce());
    List<Entity> written = all.stream().filter(e -> all.indexOf(e) % 3 != 1).toList();
    assertThat(changed(Velocity.class, before)).isEqualTo(written);
    assertThat(all)
        .allMatch(e -> world.get(e, Velocity.class).dy() == (written.contains(e) ? -2 : 2));
  }

  @Test
  void aNullableResultLeavesItsRowUnchanged() {
    List<Entity> all = movers(4);
    long before = step(MotionSystems.stopOdd());
    assertThat(changed(Velocity.class, before)).containsExactly(all.get(1), all.get(3));
    assertThat(world.get(all.get(2), Velocity.class)).isEqualTo(new Velocity(1, 2));
  }

  @Test
  void anyOtherNullResultFailsAndEarlierRowsKeepTheirMarks() {
    List<Entity> all = movers(4);
    long before = tick();
    refused("null-component", () -> step(MotionSystems.forgets()));
    assertThat(changed(Velocity.class, before)).isEqualTo(all.subList(0, 2));
  }

  @Test
  void aBodyThatThrowsKeepsTheMarksOfWhatItWroteAndUnlocksTheWorld() {
    List<Entity> all = movers(5);
    long before = tick();
    assertThatThrownBy(() -> step(MotionSystems.trips()))
        .hasMessageContaining("Motion.trips")
        .hasCauseInstanceOf(IOException.class);
    assertThat(changed(Velocity.class, before)).isEqualTo(all.subList(0, 3));
    assertThat(world.despawn(all.get(0))).isTrue();
  }

  @Test
  void optionalComponentsAreNullWhereAbsent() {
    Entity none = world.spawn(new Label(""));
    Entity mass = world.spawn(new Label(""), new Mass(1));
    Entity moving = world.spawn(new Label(""), new Velocity(0, 0), new Frozen());
    Entity all = world.spawn(new Label(""), new Mass(2), new Velocity(0, 0), new Frozen());
    long before = step(MotionSystems.optionals());
    assertThat(List.of(none, mass, moving, all))
        .map(e -> world.get(e, Label.class).text())
        .containsExactly("---", "m1--", "-vf", "m2vf");
    assertThat(changed(Velocity.class, before)).containsExactlyInAnyOrder(moving, all);
    assertThat(changed(Label.class, before)).hasSize(4);
  }

  @Test
  void mutMarksOnGetAndSetButNotOnPeek() {
    Entity got = world.spawn(new Label("get"), new Tally(), new Velocity(0, 0));
    Entity peeked = world.spawn(new Label("peek"), new Tally(), new Velocity(0, 0));
    long before = step(MotionSystems.objects());
    assertThat(world.get(got, Tally.class).count).isEqualTo(1);
    assertThat(world.get(peeked, Velocity.class)).isEqualTo(new Velocity(4, 4));
    assertThat(changed(Tally.class, before)).containsExactly(got);
    assertThat(changed(Velocity.class, before)).containsExactly(peeked);
  }

  @Test
  void parentsAreVisitedBeforeTheirChildren() {
    List<Entity> chain = movers(4);
    for (int i = 0; i < 3; i++) {
      world.insert(chain.get(i), new ChildOf(chain.get(i + 1)));
    }
    step(MotionSystems.propagate());
    assertThat(chain).map(e -> world.get(e, Position.class).x()).containsExactly(4f, 3f, 2f, 1f);
  }

  @Test
  void viaMatchesOnlyEntitiesWhoseTargetHasTheComponent() {
    Entity follower = world.spawn(new Mass(1), new Follows(world.spawn(new Mass(50))));
    world.spawn(new Mass(1), new Follows(world.spawn()));
    world.spawn(new Mass(1), new Follows(null));
    assertThat(changed(Mass.class, step(MotionSystems.copyLeader()))).containsExactly(follower);
    assertThat(world.get(follower, Mass.class)).isEqualTo(new Mass(50));
  }

  @Test
  void aResultObeysAUniqueIndex() {
    world.spawn(new Badge(5), new Velocity(1, 0));
    Entity second = world.spawn(new Badge(6), new Velocity(1, 0));
    refused("duplicate-key", () -> step(MotionSystems.sameBadge()));
    assertThat(world.get(second, Badge.class)).isEqualTo(new Badge(6));
  }

  @Test
  void anIndexSeesEachWriteOfTheLoopThatAsksIt() {
    List<Entity> all =
        List.of(world.spawn(new Tile(1), new Mass(0)), world.spawn(new Tile(2), new Mass(0)));
    step(MotionSystems.gather());
    assertThat(all).map(e -> world.get(e, Mass.class).kg()).containsExactly(1, 2);
  }

  @Test
  void aWriteByHandleAndAWriteThroughAViewAreBothKept() {
    Entity leader = world.spawn(new Velocity(0, 0));
    Entity follower = world.spawn(new Velocity(0, 0), new Follows(leader));
    long before = step(MotionSystems.push());
    assertThat(world.get(leader, Velocity.class)).isEqualTo(new Velocity(8, 8));
    assertThat(world.get(follower, Velocity.class)).isEqualTo(new Velocity(5, 0));
    assertThat(changed(Velocity.class, before)).hasSize(2);
  }

  @Test
  void aSplitLoopWritesMarksAndSendsInRowOrder() {
    List<Entity> all = movers(30_000);
    List<Entity> expected = new ArrayList<>();
    for (int i = 0; i < all.size(); i += 7) {
      expected.add(all.get(i));
    }
    app.threads(4).add(Phase.FIXED, MotionSystems.spread());
    EventReader<Entity> reader = world.reader(Entity.class);
    for (int frame = 0; frame < 5; frame++) {
      long before = tick();
      app.step(1);
      assertThat(changed(Velocity.class, before)).isEqualTo(expected);
      assertThat(reader.read()).containsExactlyElementsOf(expected);
    }
  }

  @Test
  void changedMeansSinceTheSystemLastRan() {
    List<Entity> all = movers(3);
    step(RecorderSystems.changes(recorder));
    world.insert(all.get(1), new Velocity(0, 0));
    app.step(2);
    assertThat(recorder.seen).containsExactly(all.get(0), all.get(1), all.get(2), all.get(1));
  }

  @Test
  void addedNeedsEachOfItsTypesToBeNew() {
    Entity old = movers(1).get(0);
    step(RecorderSystems.additions(recorder));
    world.insert(old, new Mass(1));
    Entity fresh = world.spawn(new Position(0, 0), new Mass(1));
    app.step(2);
    assertThat(recorder.seen).containsExactly(fresh);
  }

  @Test
  void filtersCombine() {
    movers(1);
    world.spawn(new Mass(1));
    Entity heavy = world.spawn(new Position(0, 0), new Mass(1));
    Entity off = world.spawn(new Position(0, 0), new Frozen(), new Disabled());
    step(RecorderSystems.filtered(recorder));
    assertThat(recorder.seen).containsExactlyInAnyOrder(heavy, off);
  }

  @Test
  void checkedModeCatchesAViewThatIsKept() {
    world.setChecked(true);
    movers(2);
    step(RecorderSystems.keeps(recorder));
    assertThat(recorder.seen)
        .hasSize(2)
        .allSatisfy(view -> refused("stale-view", ((VelocityRef) view)::dx));
  }
}
