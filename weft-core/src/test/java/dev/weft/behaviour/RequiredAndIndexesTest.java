package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Index;
import dev.weft.behaviour.Parts.Num;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RequiredAndIndexesTest extends Suite {
  @Test
  void requiredComponentsComeAlongOnEveryPathAndYieldToGivenOnes() {
    world.register(typeA).requires(typeB, () -> b(7));
    world.register(typeB).requires(typeC, () -> c(8));
    world.register(typeC).requires(typeA, () -> a(9));
    Entity inserted = world.spawn();
    world.insert(inserted, a(1));
    Entity queued = world.commands().spawn(a(1));
    world.applyCommands();
    Entity built = world.builder().insert(a(1)).spawn();
    for (Entity entity : List.of(world.spawn(a(1)), inserted, queued, built)) {
      assertThat(componentsOf(entity)).containsExactly(a(1), b(7), c(8));
    }
    assertThat(componentsOf(world.spawn(a(1), c(2)))).containsExactly(a(1), b(7), c(2));
  }

  @Test
  void aRequiredComponentIsInPlaceForObserversAndKeepsAValueThatIsThere() {
    world.register(typeA).requires(typeB, () -> b(7));
    List<Num> seen = new ArrayList<>();
    world.onAdd(typeA, (entity, value, commands) -> seen.add(world.get(entity, typeB)));
    world.spawn(a(1));
    world.insert(world.spawn(b(2)), a(1));
    assertThat(seen).containsExactly(b(7), b(2));
  }

  @Test
  void aDefaultThatFailsChangesNothing() {
    world.register(typeA).requires(typeB, () -> null);
    Entity entity = world.spawn();
    assertRefused("null-component", () -> world.spawn(a(1)));
    assertRefused("null-component", () -> world.insert(entity, a(1)));
    assertThat(world.entities()).containsExactly(entity);
    assertThat(componentsOf(entity)).isEmpty();
  }

  @Test
  void anIndexIsRightAfterEveryKindOfWrite() {
    Entity entity = world.spawn(a(0));
    world.register(typeA).indexed("n").indexed();
    Index<Integer> byField = world.index(typeA, "n", Integer.class);
    Index<Num> byValue = world.index(typeA);
    List<Consumer<Num>> writes =
        List.of(
            value -> world.insert(entity, value),
            value -> world.lookup(typeA).set(entity, value),
            value -> world.query(typeA).update((e, old) -> value),
            value -> world.edit(entity).insert(value).insert(new Disabled()).apply(),
            value -> {
              world.commands().insert(entity, value);
              world.applyCommands();
            });
    for (int n = 1; n <= writes.size(); n++) {
      writes.get(n - 1).accept(a(n));
      assertThat(byField.all(n)).containsExactly(entity);
      assertThat(byValue.find(a(n))).contains(entity);
      assertThat(byField.count(n - 1) + byValue.count(a(n - 1))).isZero();
    }
    world.lookup(typeA).set(entity, a(6));
    world.despawn(entity);
    world.spawn();
    assertThat(byField.count(5) + byField.count(6)).isZero();
  }

  @Test
  @Tag("scale")
  void anIndexCatchesUpWithALoopThatWroteVeryManyRows() {
    world.register(typeB).indexed("n");
    List<Entity> batch = world.builder().insertEach(typeB, this::b).spawn(20_000);
    world.query(typeB).update((entity, old) -> b(old.n() / 2));
    Index<Integer> index = world.index(typeB, "n", Integer.class);
    assertThat(index.all(9_999)).isEqualTo(batch.subList(19_998, 20_000));
    assertThat(index.find(10_000)).isEmpty();
    world.clear();
    assertThat(index.count(0)).isZero();
  }

  @Test
  void aUniqueIndexRefusesASecondHolderOnEveryPath() {
    world.register(typeA).unique("n");
    Entity holder = world.spawn(a(1));
    Entity other = world.spawn(a(2));
    assertRefused("duplicate-key", () -> world.spawn(a(1)));
    assertRefused("duplicate-key", () -> world.insert(other, a(1)));
    assertRefused("duplicate-key", () -> world.edit(other).insert(b(1)).insert(a(1)).apply());
    assertRefused("duplicate-key", () -> world.lookup(typeA).set(other, a(1)));
    assertRefused("duplicate-key", () -> world.query(typeA).update((e, old) -> a(1)));
    assertRefused("duplicate-key", () -> world.builder().insert(a(3)).spawn(2));
    assertThat(componentsOf(other)).containsExactly(a(2));
    assertThat(world.entityCount()).isEqualTo(2);
    world.despawn(holder);
    world.insert(other, a(1));
    assertThat(world.index(typeA, "n", Integer.class).find(1)).contains(other);
  }

  @Test
  void anIndexThatCannotBeHadSaysWhy() {
    world.builder().insert(a(1)).spawn(2);
    assertRefused("duplicate-key", () -> world.register(typeA).unique("n"));
    assertRefused("no-index", () -> world.index(typeA, "n", Integer.class));
    assertRefused("unknown-field", () -> world.register(typeA).indexed("m"));
    world.register(typeA).indexed("n");
    assertRefused("bad-index", () -> world.index(typeA, "n", String.class));
  }
}
