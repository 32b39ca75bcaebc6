package dev.weft.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.generated.Parts.Badge;
import dev.weft.generated.Parts.Follows;
import dev.weft.generated.Parts.Frozen;
import dev.weft.generated.Parts.Mass;
import dev.weft.generated.Parts.Velocity;
import java.util.List;
import org.junit.jupiter.api.Test;

class ViewsTest extends Modes {
  enum Mood {
    CALM,
    CROSS
  }

  record Corner(byte depth, Mood mood) {}

  record Box(double width, Entity owner, Corner corner) {}

  @Component
  record Everything(
      boolean flag,
      char letter,
      short small,
      Entity friend,
      Mood mood,
      Box box,
      List<String> tags) {}

  @Component
  record Awkward(
      int get,
      int set,
      Entity entity,
      long entityLong,
      int of,
      int row,
      int column,
      int getArray) {}

  @Test
  void everyKindOfFieldComesBackAndNullSurvivesInEach() {
    Entity friend = world.spawn();
    List<Everything> values =
        List.of(
            new Everything(
                true,
                'x',
                (short) 3,
                friend,
                Mood.CROSS,
                new Box(2, friend, new Corner((byte) 1, Mood.CALM)),
                List.of("a")),
            new Everything(
                false,
                'y',
                (short) 4,
                null,
                null,
                new Box(1, null, new Corner((byte) 0, null)),
                null),
            new Everything(false, 'y', (short) 4, null, Mood.CALM, new Box(0, null, null), null),
            new Everything(false, 'z', (short) 5, null, null, null, null));
    Entity e = world.spawn(values.get(0));
    for (Everything value : values) {
      world.insert(e, value);
      world.insert(e, new Frozen());
      world.remove(e, Frozen.class);
      EverythingRef view = EverythingRef.of(world, e);
      assertThat(world.get(e, Everything.class)).isEqualTo(value);
      assertThat(
              new Everything(
                  view.flag(),
                  view.letter(),
                  view.small(),
                  view.friend(),
                  view.mood(),
                  view.box(),
                  view.tags()))
          .isEqualTo(value);
    }
  }

  @Test
  void settersWriteThroughToEveryAlias() {
    Entity e = world.spawn(new Everything(false, 'a', (short) 0, null, null, null, null));
    EverythingMut one = EverythingMut.of(world, e);
    EverythingRef other = EverythingMut.of(world.lookup(Everything.class), e);
    one.mood(Mood.CROSS);
    one.box(new Box(3, e, null));
    one.friendLong(e.toLong());
    assertThat(other.get())
        .isEqualTo(new Everything(false, 'a', (short) 0, e, Mood.CROSS, new Box(3, e, null), null));
    one.friend(null);
    assertThat(other.friendLong()).isZero();
    assertThat(other.entity()).isEqualTo(e);
    assertThat(other.entityLong()).isEqualTo(e.toLong());
  }

  @Test
  void aViewMarksNothingUntilASetterIsCalled() {
    Entity e = movers(3).get(1);
    long before = tick();
    VelocityMut view = VelocityMut.of(world, e);
    assertThat(changed(Velocity.class, before)).isEmpty();
    view.dx(5);
    assertThat(changed(Velocity.class, before)).containsExactly(e);
  }

  @Test
  void aFetchedViewEndsAtTheNextStructuralChange() {
    Entity e = movers(1).get(0);
    VelocityMut view = VelocityMut.of(world, e);
    world.despawn(e);
    refused("stale-view", view::dx);
    refused("stale-view", () -> view.set(new Velocity(0, 0)));
    refused("dead-entity", () -> VelocityRef.of(world, e));
    refused("missing-component", () -> VelocityRef.of(world, world.spawn()));
  }

  @Test
  void aFieldKeepsItsNameAndTheGeneratedMethodGivesWay() {
    Entity other = world.spawn();
    Entity e = world.spawn(new Awkward(1, 2, other, 4, 5, 6, 7, 8));
    AwkwardMut view = AwkwardMut.of(world, e);
    view.set(20);
    view.get(10);
    assertThat(view.get_()).isEqualTo(new Awkward(10, 20, other, 4, 5, 6, 7, 8));
    assertThat(view.entity()).isEqualTo(other);
    assertThat(view.entity_()).isEqualTo(e);
  }

  @Test
  void checkedTypesHaveNeitherSettersNorWritableArrays() {
    for (Class<?> view : List.of(HealthMut.class, FollowsMut.class, BadgeMut.class)) {
      assertThat(view.getMethods())
          .filteredOn(
              method ->
                  method.getDeclaringClass() != Object.class && method.getParameterCount() == 1)
          .extracting(method -> method.getName())
          .containsExactly("set");
    }
  }

  @Test
  void aWholeWriteKeepsTheTypesRules() {
    Entity leader = world.spawn(new Badge(1));
    Entity e = world.spawn(new Badge(2), new Follows(null));
    FollowsMut.of(world, e).set(new Follows(leader));
    assertThat(world.sources(leader, Follows.class)).containsExactly(e);
    refused("duplicate-key", () -> BadgeMut.of(world, e).set(new Badge(1)));
    refused("null-component", () -> BadgeMut.of(world, e).set(null));
    world
        .query(BadgeMut.class)
        .forEach((entity, badge) -> badge.set(new Badge(badge.number() + 10)));
    assertThat(world.get(e, Badge.class)).isEqualTo(new Badge(12));
  }

  @Test
  void settersAreRefusedOnceTheWorldMakesATypeUnique() {
    world.register(Mass.class).unique("kg");
    refused("whole-write-only", () -> MassMut.of(world, world.spawn(new Mass(1))));
  }
}
