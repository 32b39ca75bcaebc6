package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import org.junit.jupiter.api.Test;

/** Inserts and removals, where they contradict each other or come at the wrong time. */
class EditsTest extends Suite {
  private static final String IN_LOOP = "structural-change-in-iteration";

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

  private void inALoop(Runnable change) {
    world.query(typeA).forEach((entity, value) -> change.run());
  }
}
