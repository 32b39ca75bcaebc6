package dev.weft.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import dev.weft.Relationship;
import dev.weft.Snapshot;
import dev.weft.Storage;
import dev.weft.Transient;
import dev.weft.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Branches from one snapshot give the same handles to different entities. */
class BranchesTest {
  record Serial(int number) {}

  @Transient
  record Sound(int owner) {}

  @Transient
  record Watches(Entity target) {}

  private final World world = new World();

  /** Leaves the world on a second branch, and returns a snapshot of the first. */
  private Snapshot branch(Object... components) {
    Snapshot fork = world.snapshot();
    world.spawn(components);
    Snapshot first = world.snapshot();
    world.restore(fork);
    return first;
  }

  @Test
  void aTransientComponentDoesNotPassToAnotherEntityWithItsHandle() {
    Snapshot first = branch(new Serial(1), new Sound(1));
    Entity handle = world.spawn(new Serial(2), new Sound(2));
    world.restore(first);
    assertThat(world.get(handle, Serial.class)).isEqualTo(new Serial(1));
    assertThat(world.has(handle, Sound.class)).isFalse();
  }

  @Test
  void norDoesOneWhoseTypeIsNewerThanTheSnapshot() {
    Entity old = world.spawn();
    Snapshot first = branch(new Serial(1));
    world.spawn(new Serial(2), new Sound(2));
    world.insert(old, new Sound(0));
    world.restore(first);
    assertThat(world.query(Sound.class).entities()).containsExactly(old);
  }

  @Test
  void aTransientComponentInTablesGetsItsOwnValueBack() {
    world.register(Sound.class).storage(Storage.TABLE);
    Snapshot first = branch(new Sound(1));
    Entity handle = world.spawn(new Sound(2));
    world.restore(first);
    assertThat(world.get(handle, Sound.class)).isEqualTo(new Sound(1));
  }

  @Test
  void aTransientRelationshipDoesNotPassToAnotherTarget() {
    world.register(Watches.class).relationship(Relationship.Policy.REMOVE);
    Entity watcher = world.spawn();
    Snapshot first = branch(new Serial(1));
    world.insert(watcher, new Watches(world.spawn()));
    world.restore(first);
    assertThat(world.has(watcher, Watches.class)).isFalse();
  }

  @Test
  void anObserverDoesNotPassToAnotherEntity() {
    Snapshot first = branch(new Serial(1));
    Entity handle = world.spawn(new Serial(2));
    List<Serial> removed = new ArrayList<>();
    world.onRemove(handle, Serial.class, (entity, serial, commands) -> removed.add(serial));
    world.restore(first);
    world.despawn(handle);
    assertThat(removed).isEmpty();
  }

  @Test
  void exactlyTheEntitiesThatStayKeepTheirTransientsAcrossAnyRestores() {
    Random random = new Random(5);
    world.register(Sound.class);
    List<Snapshot> snapshots = new ArrayList<>(List.of(world.snapshot()));
    for (int step = 0; step < 4000; step++) {
      List<Entity> alive = world.entities();
      Snapshot some = snapshots.get(random.nextInt(snapshots.size()));
      switch (random.nextInt(6)) {
        case 0, 1 -> world.spawn(new Serial(step), new Sound(step));
        case 2 -> alive.stream().skip(random.nextInt(8)).limit(1).forEach(world::despawn);
        case 3 -> {
          if (snapshots.size() < 12) {
            snapshots.add(world.snapshot());
          } else {
            world.snapshot(some);
          }
        }
        default -> restoreAndCheck(some);
      }
    }
  }

  private void restoreAndCheck(Snapshot snapshot) {
    Map<Entity, Serial> before = new HashMap<>();
    world.entities().forEach(entity -> before.put(entity, world.get(entity, Serial.class)));
    world.restore(snapshot);
    for (Entity entity : world.entities()) {
      Serial serial = world.get(entity, Serial.class);
      assertThat(world.has(entity, Sound.class)).isEqualTo(serial.equals(before.get(entity)));
      world.insert(entity, new Sound(serial.number()));
    }
  }
}
