package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Bundle;
import dev.weft.Commands;
import dev.weft.Entity;
import dev.weft.EntityBuilder;
import dev.weft.EntityEdit;
import dev.weft.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Inserts and removals, where they contradict each other or come at the wrong time. */
class EditsTest extends Suite {
  private static final String IN_LOOP = "structural-change-in-iteration";

  record One(Object only) implements Bundle {}

  record Two(Object one, Object other) implements Bundle {}

  record Fifth(int n) {}

  /** It has no observer, index or other rule, so a move that adds it may wait. */
  record Plain(int n) {}

  @Test
  void ofAnInsertAndARemoveOfOneTypeTheLaterCounts() {
    Entity entity = world.spawn(a(1));
    long since = mark();
    world.edit(entity).remove(typeA).insert(a(2)).apply();
    world.edit(entity).insert(b(1)).remove(typeB).apply();
    assertThat(componentsOf(entity)).containsExactly(a(2));
    assertThat(world.removedSince(typeA, since)).isEmpty();
  }

  @Test
  void addingAFamiliarTypeInALoopIsRefused() {
    Entity entity = world.spawn(a(1));
    world.spawn(b(1));
    assertRefused(IN_LOOP, () -> inALoop(() -> world.insert(entity, b(2))));
    assertThat(componentsOf(entity)).containsExactly(a(1));
  }

  @Test
  void anEditThatIsRefusedInALoopSaysWhatItTried() {
    Entity entity = world.spawn(a(1));
    assertRefused(IN_LOOP, () -> inALoop(world.edit(entity).insert(b(1))::apply))
        .hasMessageContaining("Cannot add " + typeB.getSimpleName());
    assertRefused(IN_LOOP, () -> inALoop(world.edit(entity).remove(typeA)::apply))
        .hasMessageContaining("Cannot remove " + typeA.getSimpleName());
  }

  @Test
  void anObserverCannotOverwriteThroughTheWorld() {
    Entity entity = world.spawn(a(1));
    world.on(Runnable.class, (trigger, commands) -> trigger.event().run());
    Runnable insert = () -> world.insert(entity, a(2));
    Runnable edit = world.edit(entity).insert(a(3))::apply;
    assertRefused("world-write", () -> world.trigger(insert));
    assertRefused("world-write", () -> world.trigger(edit));
    assertThat(componentsOf(entity)).containsExactly(a(1));
  }

  private List<Object> fiveValues() {
    return List.of(a(1), b(1), c(1), tag(), new Fifth(1));
  }

  @Test
  void anEditTakesValuesInEveryWayAndNumber() {
    Entity entity = world.spawn(new Name("old"));
    long since = mark();

    world
        .edit(entity)
        .insert(new Two(a(1), new Two(b(1), c(1))))
        .insert(typeTag, tag())
        .insert(new Fifth(1))
        .remove(Name.class)
        .apply();

    assertThat(componentsOf(entity)).containsExactlyInAnyOrderElementsOf(fiveValues());
    assertThat(world.removedSince(Name.class, since)).containsExactly(entity);
  }

  @Test
  void whereverATypeIsInAnEditItIsRefusedAgainAndCanBeTakenBack() {
    for (Object value : fiveValues()) {
      Entity entity = world.spawn();
      EntityEdit edit = world.edit(entity);
      fiveValues().forEach(edit::insert);

      assertRefused("duplicate-component", () -> edit.insert(value));
      assertRefused("duplicate-component", () -> edit.insert(new Two(new Name("half"), value)));
      assertRefused("duplicate-component", () -> edit.insert(typeC, c(2)));
      edit.remove(value.getClass()).apply();

      assertThat(componentsOf(entity)).hasSize(4).doesNotContain(value);
      edit.insert(value).apply();
      assertThat(componentsOf(entity)).containsExactlyInAnyOrderElementsOf(fiveValues());
    }
  }

  @Test
  void aBuilderKeepsNothingOfABundleThatItRefuses() {
    EntityBuilder builder = world.builder().insert(a(1));
    Object deep = b(1);
    for (int depth = 0; depth < 65; depth++) {
      deep = new One(deep);
    }
    Object tooDeep = new Two(c(1), deep);

    assertRefused("duplicate-component", () -> builder.insert(new Two(c(1), a(2))));
    assertRefused("null-component", () -> builder.insert(new Two(c(1), null)))
        .hasMessageContaining("in a bundle");
    assertRefused("bad-bundle", () -> builder.insert(tooDeep));

    assertThat(componentsOf(builder.insert(b(2)).spawn())).containsExactly(a(1), b(2));
  }

  @Test
  void aRemovalInALoopIsRefusedWithOrWithoutObservers() {
    Entity entity = world.spawn(a(1), b(1));
    world.onRemove(typeB, (gone, value, commands) -> commands.insert(gone, c(1)));

    assertRefused(IN_LOOP, () -> inALoop(() -> world.remove(entity, typeA)));
    assertRefused(IN_LOOP, () -> inALoop(() -> world.remove(entity, typeB)));
    world.applyCommands();
    assertThat(componentsOf(entity)).containsExactly(a(1), b(1));

    assertThat(List.of(world.remove(entity, typeB), world.remove(entity, typeB)))
        .containsExactly(true, false);
    assertThat(componentsOf(entity)).containsExactly(a(1), c(1));
  }

  @Test
  void anEditTellsEachKindOfObserverWhatItDid() {
    Entity entity = world.spawn(a(1), b(1));
    List<Object> heard = new ArrayList<>();
    world.onOverwrite(typeA, (same, before, after, commands) -> heard.add(List.of(before, after)));
    world.onRemove(typeB, (same, value, commands) -> heard.add(value));
    world.onAdd(typeC, (same, value, commands) -> heard.add(value));

    world.edit(entity).insert(a(2)).remove(typeB).insert(c(1)).apply();
    world.edit(entity).insert(a(3)).apply();
    world.edit(entity).insert(c(2)).apply();

    assertThat(heard).containsExactly(b(1), List.of(a(1), a(2)), c(1), List.of(a(2), a(3)));
  }

  @Test
  void anObserversCommandsApplyAfterAnInsertThatBringsARequiredComponent() {
    world.register(typeA).requires(typeB, () -> b(7));
    world.onAdd(typeB, (entity, value, commands) -> commands.insert(entity, c(1)));
    world.spawn(a(0));
    Entity entity = world.spawn();

    world.insert(entity, a(1));

    assertThat(componentsOf(entity)).containsExactly(a(1), b(7), c(1));
  }

  /** A flush puts off copying the values of moves, so each kind of command must wait for that. */
  @Test
  void everyKindOfCommandSeesTheValuesOfAMoveThatCameBeforeIt() {
    List<Object> heard = new ArrayList<>();
    world.onOverwrite(Fifth.class, (entity, before, after, commands) -> heard.add(before));
    world.onRemove(Fifth.class, (entity, value, commands) -> heard.add(value));
    List<Entity> all =
        world.builder().insertEach(typeC, this::c).insertEach(Fifth.class, Fifth::new).spawn(6);
    world.insert(world.spawn(c(0), new Fifth(0)), new Plain(0));
    Commands commands = world.commands();
    List<Consumer<Entity>> followers =
        List.of(
            entity -> commands.insert(entity, c(-1)),
            entity -> commands.insert(entity, new Fifth(-1)),
            entity -> commands.remove(entity, Fifth.class),
            entity -> commands.tryInsert(entity, c(-1)),
            entity -> commands.insert(entity, new Two(c(-1), b(1))));

    for (int i = 0; i < followers.size(); i++) {
      commands.insert(all.get(i), new Plain(1));
      followers.get(i).accept(all.get(i));
    }
    world.applyCommands();

    assertThat(heard).containsExactly(new Fifth(1), new Fifth(2));
    assertThat(all.stream().map(entity -> world.get(entity, typeC)))
        .containsExactly(c(-1), c(1), c(2), c(-1), c(-1), c(5));
    assertThat(world.get(all.get(4), Fifth.class)).isEqualTo(new Fifth(4));
  }

  private void inALoop(Runnable change) {
    world.query(typeA).forEach((entity, value) -> change.run());
  }
}
