package dev.weft.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.internal.spi.Handles;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The structures that are indexed by an entity's slot. */
class SlotsTest {
  @Test
  void aSparseSetFindsItsRowsWhileItsPagesGiveWayToOneArray() {
    Random random = new Random(3);
    SparseSet set = new SparseSet(new ObjectCells<>(String.class));
    Map<Integer, Integer> toggles = new HashMap<>();
    for (int step = 1; step <= 3000; step++) {
      int index = random.nextInt(step % 2 == 0 ? 60_000 : 8 * step);
      long entity = Handles.of(index, 1);
      if (toggles.merge(index, 1, Integer::sum) % 2 == 0) {
        set.remove(entity, set.row(entity));
      } else {
        set.reserve(1);
        set.append(entity, 1);
      }
      if (step % 500 == 0) {
        assertHolds(set, toggles);
      }
    }
    set.trim();
    assertHolds(set, toggles);
  }

  private static void assertHolds(SparseSet set, Map<Integer, Integer> toggles) {
    long[] expected = new long[70_000];
    toggles.forEach((index, count) -> expected[index] = count % 2 == 0 ? 0 : Handles.of(index, 1));
    long[] found = new long[expected.length];
    for (int index = 0; index < found.length; index++) {
      int row = set.row(Handles.of(index, 1));
      found[index] = row < 0 ? 0 : set.entities[row];
    }
    assertThat(found).isEqualTo(expected);
  }

  @Test
  void aBatchGetsTheHandlesThatWereForetoldReusedOnesFirst() {
    Entities entities = new Entities();
    long[] first = entities.placeAll(1, 0, 5);
    entities.release(first[1]);
    entities.release(first[3]);
    long[] foretold = entities.upcoming(4);
    long[] batch = entities.placeAll(2, 10, 4);
    assertThat(batch)
        .isEqualTo(foretold)
        .containsExactly(Handles.of(3, 2), Handles.of(1, 2), Handles.of(5, 1), Handles.of(6, 1));
    for (int i = 0; i < batch.length; i++) {
      assertThat(entities.table(batch[i])).isEqualTo(2);
      assertThat(entities.row(batch[i])).isEqualTo(10 + i);
    }
    assertThat(entities.alive).isEqualTo(7);
    assertThat(entities.reserve()).isEqualTo(Handles.of(7, 1));
  }

  @Test
  void aSlotJustPastTheArraysIsEmptyAndCanBeGivenBack() {
    Entities entities = new Entities();
    entities.placeAll(1, 0, 4);
    long beyond = entities.reserve();
    assertThat(Handles.index(beyond)).isEqualTo(entities.places.length);
    assertThat(entities.isAlive(beyond)).isFalse();
    assertThat(entities.at(4)).isEqualTo(Handles.NONE);
    entities.release(beyond);
    assertThat(entities.reserve()).isEqualTo(Handles.of(4, 2));
  }

  @Test
  void goingBackToFewerSlotsKillsTheLaterHandles() {
    Entities entities = new Entities();
    long[] kept = entities.placeAll(1, 0, 3);
    Entities earlier = new Entities();
    earlier.copyFrom(entities);
    long[] later = entities.placeAll(1, 3, 20);
    entities.release(kept[2]);
    entities.copyFrom(earlier);
    assertThat(entities.isAlive(kept[2])).isTrue();
    for (long entity : later) {
      assertThat(entities.isAlive(entity)).isFalse();
    }
  }

  @Test
  void aPlaceIsKeptWhateverTheSizeOfItsTableAndRow() {
    int[][] places = {{1023, (1 << 21) - 1}, {1024, 0}, {1, 1 << 21}, {1 << 29, (1 << 29) - 1}};
    Entities entities = new Entities();
    for (int[] place : places) {
      long entity = entities.place(Handles.NONE, place[0], place[1]);
      entities.placeAll(1, 0, 600);
      Entities copy = new Entities();
      copy.copyFrom(entities);
      assertThat(new int[] {copy.table(entity), copy.row(entity)}).isEqualTo(place);

      copy.put(entity, 2, 3);
      assertThat(new int[] {copy.table(entity), copy.row(entity)}).containsExactly(2, 3);
      entities.release(entity);
      assertThat(entities.isAlive(entity)).isFalse();
      assertThat(entities.isAlive(entities.reserve())).isFalse();
    }
  }

  @Test
  void aBatchMayCrossTheLastRowThatFitsBesideItsTable() {
    Entities entities = new Entities();
    int first = (1 << 21) - 2;
    long[] batch = entities.placeAll(5, first, 4);
    for (int i = 0; i < batch.length; i++) {
      assertThat(entities.table(batch[i])).isEqualTo(5);
      assertThat(entities.row(batch[i])).isEqualTo(first + i);
    }
  }
}
