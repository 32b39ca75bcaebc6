package dev.weft.behaviour;

import static dev.weft.behaviour.Suite.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import dev.weft.Snapshot;
import dev.weft.World;
import dev.weft.internal.rules.Validator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TwoThreadsTest {
  record Count(int n) {}

  private final World world = new World();

  @BeforeEach
  void check() {
    world.setChecked(true);
  }

  private static void onAnotherThread(Runnable work) {
    CompletableFuture.runAsync(work, task -> new Thread(task).start()).join();
  }

  @Test
  void aChangeIsRefusedWhileAnotherThreadIsInTheMiddleOfOne() {
    Entity entity = world.spawn(new Count(1));
    Snapshot snapshot = world.snapshot();
    List<Runnable> changes =
        List.of(
            () -> world.spawn(new Count(2)),
            () -> world.builder().spawn(2),
            () -> world.insert(entity, new Count(2)),
            () -> world.remove(entity, Count.class),
            () -> world.edit(entity).remove(Count.class).apply(),
            () -> world.despawn(entity),
            () -> world.cloneEntity(entity),
            () -> world.restore(snapshot),
            world::applyCommands,
            world::clear);
    world.onAdd(
        String.class,
        (added, text, commands) ->
            changes.forEach(
                change -> onAnotherThread(() -> assertRefused("concurrent-change", change::run))));

    world.insert(entity, "in the middle");

    assertThat(world.entities()).containsExactly(entity);
    assertThat(world.get(entity, Count.class)).isEqualTo(new Count(1));
    Validator.validate(world);
  }

  @Test
  void aWorldMayPassFromThreadToThread() {
    Entity entity = world.spawn(new Count(1));
    assertRefused("dead-entity", () -> world.insert(Entity.fromLong(99), new Count(0)));
    onAnotherThread(() -> world.insert(entity, new Count(2)));
    world.update(entity, Count.class, count -> new Count(count.n() + 1));
    assertThat(world.get(entity, Count.class)).isEqualTo(new Count(3));
  }
}
