package dev.weft.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.TableInfo;
import dev.weft.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Fields of every kind, and any number of floats, stay with their entity as rows move. */
class LanesTest {
  @Component
  record One(float a) {}

  @Component
  record Two(float a, float b) {}

  @Component
  record Four(float a, float b, float c, float d) {}

  @Component
  record Mixed(
      boolean flag,
      byte tiny,
      short small,
      char letter,
      int whole,
      long wide,
      double fine,
      String text) {}

  record Marker() {}

  private static final List<IntFunction<Object>> MAKERS =
      List.of(
          n -> new One(n),
          n -> new Two(n + 10, n + 20),
          n -> new Four(n + 30, n + 40, n + 50, n + 60),
          n ->
              new Mixed(
                  n % 2 == 0, (byte) n, (short) -n, (char) ('a' + n), n, n * 3L, n / 4.0, "#" + n));

  private final World world = new World();

  /** The bits of {@code choice} pick the components. */
  private static Object[] parts(int choice, int n) {
    return IntStream.range(0, MAKERS.size())
        .filter(bit -> (choice >> bit & 1) != 0)
        .mapToObj(bit -> MAKERS.get(bit).apply(n))
        .toArray();
  }

  @Test
  void valuesSurviveMovesAndTheRemovalOfOtherRows() {
    for (int choice = 1; choice < 1 << MAKERS.size(); choice++) {
      List<Entity> entities = new ArrayList<>();
      for (int n = 0; n < 6; n++) {
        entities.add(world.spawn(parts(choice, n)));
      }
      world.despawn(entities.get(0));
      entities.subList(1, 4).forEach(entity -> world.insert(entity, new Marker()));
      entities.subList(1, 4).forEach(entity -> world.remove(entity, Marker.class));
      for (int n = 1; n < 6; n++) {
        assertThat(world.inspect(entities.get(n)).components().values())
            .containsExactlyInAnyOrder(parts(choice, n));
      }
    }
  }

  @Test
  void aTrimmedTableReportsLittleMoreThanItsFieldsAndHandles() {
    List<Entity> entities =
        world.builder().insertEach(Mixed.class, n -> (Mixed) MAKERS.get(3).apply(n)).spawn(1000);
    entities.subList(100, 1000).forEach(world::despawn);
    long handleAndFields = 8 + 1 + 1 + 2 + 2 + 4 + 8 + 8 + 4;
    assertThat(bytes()).isGreaterThanOrEqualTo(1000 * handleAndFields);
    world.trim();
    assertThat(bytes()).isBetween(100 * handleAndFields, 110 * handleAndFields);
  }

  private long bytes() {
    return world.tables().stream().mapToLong(TableInfo::bytes).sum();
  }
}
