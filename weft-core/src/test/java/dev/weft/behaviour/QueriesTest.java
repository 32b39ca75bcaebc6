package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.ChildOf;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.Selection;
import dev.weft.World;
import dev.weft.behaviour.Parts.Num;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueriesTest extends Suite {
  @Test
  void withWithoutAndAnyOfNarrowAQuery() {
    Entity plain = world.spawn(a(1));
    Entity withB = world.spawn(a(2), b(2));
    Entity withC = world.spawn(a(3), c(3));
    Entity tagged = world.spawn(a(4), b(4), tag());
    world.spawn(b(5));
    Selection.Of1<Num> all = world.query(typeA);
    assertThat(all.with(typeB).entities()).containsExactlyInAnyOrder(withB, tagged);
    assertThat(all.without(typeB).entities()).containsExactlyInAnyOrder(plain, withC);
    assertThat(all.anyOf(typeTag, typeC).entities()).containsExactlyInAnyOrder(withC, tagged);
    assertThat(all.anyOf(typeB, typeC).without(typeTag).count()).isEqualTo(2);
    assertThat(all.anyOf(typeB, typeC).anyOf(typeTag).entities()).containsExactly(tagged);
    assertThat(all.with(typeB).without(typeB).isEmpty()).isTrue();
    assertThat(all.count()).isEqualTo(4);
  }

  @Test
  void anOptionalComponentIsNullWhereItIsAbsent() {
    world.spawn(a(1));
    world.spawn(a(2), b(20));
    world.spawn(a(3), c(30));
    world.spawn(b(4));
    List<List<Num>> seen = new ArrayList<>();
    world
        .query(typeA, typeB, typeC)
        .optional(typeB)
        .optional(typeC)
        .forEach((entity, a, b, c) -> seen.add(Arrays.asList(a, b, c)));
    assertThat(seen)
        .containsExactlyInAnyOrder(
            Arrays.asList(a(1), null, null),
            Arrays.asList(a(2), b(20), null),
            Arrays.asList(a(3), null, c(30)));
  }

  @Test
  void singleFailsOnNoneOrSeveralAndFirstDoesNot() {
    Selection.Of1<Num> query = world.query(typeA);
    assertRefused("not-single", query::single).hasMessageContaining(typeA.getSimpleName());
    assertThat(query.first()).isEmpty();
    Entity first = world.spawn(a(1));
    assertThat(query.single()).isEqualTo(first);
    world.spawn(a(2), c(2));
    assertRefused("not-single", query::single);
    assertThat(query.first()).contains(query.entities().get(0));
  }

  @Test
  void aQuerySeesTablesThatAreNewerThanIt() {
    Selection.Of2<Num, Num> query = world.query(typeA, typeB);
    assertThat(query.count()).isZero();
    Entity entity = world.spawn(a(1), b(1), c(1));
    assertThat(query.entities()).containsExactly(entity);
  }

  @Test
  void theSameQueryNests() {
    List.of(1, 2).forEach(n -> world.spawn(a(n)));
    world.spawn(a(3), c(0));
    for (Selection.Of1<Num> query :
        List.of(
            world.query(typeA),
            world.query(typeA).without(typeTag).changedSince(0),
            world.query(typeA).parentFirst(),
            world.query(typeA).sortedBy(typeA, Num::n))) {
      List<Integer> pairs = new ArrayList<>();
      query.forEach(
          (e, outer) -> query.forEach((f, inner) -> pairs.add(outer.n() * 10 + inner.n())));
      assertThat(pairs).containsExactlyInAnyOrder(11, 12, 13, 21, 22, 23, 31, 32, 33);
    }
  }

  @Test
  void theOrderOfTablesIgnoresTheOrderOfCreation() {
    List<Object[]> kinds =
        new ArrayList<>(
            List.of(
                new Object[] {a(1), new Name("n")},
                new Object[] {a(2), c(0)},
                new Object[] {a(3), c(0), new Name("n")},
                new Object[] {a(4)}));
    World other = newWorld();
    kinds.forEach(world::spawn);
    Collections.reverse(kinds);
    kinds.forEach(other::spawn);
    assertThat(values(other.query(typeA))).isEqualTo(values(world.query(typeA)));
  }

  private static List<Integer> values(Selection.Of1<Num> query) {
    List<Integer> values = new ArrayList<>();
    query.forEach((entity, value) -> values.add(value.n()));
    return values;
  }

  @Test
  void aStructuralChangeDuringALoopIsRefused() {
    Entity entity = world.spawn(a(1), tag());
    List<Runnable> changes =
        List.of(
            () -> world.spawn(a(2)),
            () -> world.builder().insert(a(2)).spawn(2),
            () -> world.despawn(entity),
            () -> world.insert(entity, b(1)),
            () -> world.insertIfAbsent(entity, b(1)),
            () -> world.remove(entity, typeTag),
            () -> world.edit(entity).insert(a(5)).insert(b(1)).apply(),
            world::clear,
            world::trim,
            world::applyCommands);
    for (Runnable change : changes) {
      assertRefused(
          "structural-change-in-iteration",
          () -> world.query(typeA).forEach((visited, value) -> change.run()));
    }
    assertThat(world.entities()).containsExactly(entity);
    assertThat(componentsOf(entity)).containsExactly(a(1), tag());
  }

  @Test
  void overwritingDuringALoopIsAllowedAndSeenByLaterRows() {
    Entity first = world.spawn(a(1));
    Entity second = world.spawn(a(2));
    world.query(typeA).forEach((entity, value) -> world.insert(second, a(value.n() * 10)));
    assertThat(world.get(first, typeA)).isEqualTo(a(1));
    assertThat(world.get(second, typeA)).isEqualTo(a(100));
  }

  @Test
  void entitiesIsACopyForLoopsThatChangeStructure() {
    world.builder().insert(a(1)).spawn(10);
    List<Entity> copy = world.query(typeA).entities();
    copy.forEach(world::despawn);
    assertThat(copy).hasSize(10).doesNotHaveDuplicates();
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void aListOfEntitiesIsTheCallersToSortAndEdit() {
    Entity parent = world.spawn();
    Entity first = world.spawn(a(1), new ChildOf(parent));
    Entity second = world.spawn(a(2), new ChildOf(parent));
    for (List<Entity> copy : List.of(world.query(typeA).entities(), world.children(parent))) {
      copy.sort(Collections.reverseOrder());
      copy.add(1, parent);
      assertThat(copy).containsExactly(second, parent, first);
      copy.removeIf(second::equals);
      assertThat(copy).containsExactly(parent, first);
      copy.clear();
      assertThatThrownBy(() -> copy.get(0)).isInstanceOf(IndexOutOfBoundsException.class);
    }
    assertThat(world.children(first).add(parent)).isTrue();
    assertThat(world.children(first)).isEmpty();
    assertThat(world.children(parent)).containsExactly(first, second);
    assertThat(world.query(typeA).entities()).containsExactly(first, second);
  }

  @Test
  void anExceptionInALoopOrASortKeyUnlocksTheWorld() {
    world.spawn(a(0));
    Selection.Of1<Num> sorted =
        world.query(typeA).sortedBy(typeA, value -> Math.floorDiv(1, value.n()));
    assertThatThrownBy(() -> world.query(typeA).update((entity, value) -> a(1 / value.n())))
        .isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(sorted::entities).isInstanceOf(ArithmeticException.class);
    world.insert(world.query(typeA).single(), a(2));
    world.spawn(a(1));
    assertThat(values(sorted)).containsExactly(2, 1);
  }

  @Test
  void aDisabledEntityKeepsItsDataAndIsSkippedUnlessAskedFor() {
    Entity enabled = world.spawn(a(1));
    Entity disabled = world.spawn(a(2), new Disabled());
    assertThat(world.query(typeA).entities()).containsExactly(enabled);
    assertThat(world.query(typeA).includeDisabled().count()).isEqualTo(2);
    assertThat(world.query(typeA).with(Disabled.class).entities()).containsExactly(disabled);
    assertThat(world.get(disabled, typeA)).isEqualTo(a(2));
    world.remove(disabled, Disabled.class);
    assertThat(values(world.query(typeA))).containsExactlyInAnyOrder(1, 2);
  }

  @Test
  void aSortedQueryFollowsEveryChangeWithTiesInTheOrderOfHandles() {
    Selection.Of1<Num> sorted = world.query(typeA).sortedBy(typeA, Num::n);
    Entity first = world.spawn(a(5), c(0));
    Entity second = world.spawn(a(-3));
    Entity third = world.spawn(a(5));
    assertThat(sorted.entities()).containsExactly(second, first, third);
    world.insert(second, a(9));
    assertThat(sorted.entities()).containsExactly(first, third, second);
    world.despawn(third);
    Entity fourth = world.spawn(a(0));
    assertThat(sorted.first()).contains(fourth);
    assertThat(values(sorted)).containsExactly(0, 5, 9);
  }
}
