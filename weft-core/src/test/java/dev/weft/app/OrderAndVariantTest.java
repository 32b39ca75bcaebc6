package dev.weft.app;

import static dev.weft.app.Fixtures.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.AnyChanged;
import dev.weft.App;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.Storage;
import dev.weft.WithVariant;
import dev.weft.World;
import dev.weft.app.Fixtures.Score;
import dev.weft.app.Fixtures.Tag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Best rows, orders by several keys, and the filters on variants and on any change. */
class OrderAndVariantTest {
  @Component
  record Depth(int layer, double y) {}

  @Component(storage = Storage.SPARSE)
  record Tint(int colour) {}

  @Component
  sealed interface Outline {}

  record Round(int size) implements Outline {}

  record Square() implements Outline {}

  record Star() implements Outline {}

  @Row
  interface Drawn {
    Entity entity();

    DepthMut depth();
  }

  private final App app = new App();
  private final World world = app.world();
  private final List<Entity> seen = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void everyOrderAgreesWithAPlainSort(boolean checked) {
    world.setChecked(checked);
    Random random = new Random(3);
    Query<Drawn> rows = world.rows(Drawn.class);
    var selection =
        world.query(Depth.class).sortedBy(Depth.class, Depth::layer).thenBy(Depth.class, Depth::y);
    Comparator<Depth> order = Comparator.comparingInt(Depth::layer).thenComparingDouble(Depth::y);
    for (int round = 0; round < 12; round++) {
      for (int i = 0; i < 10 * round; i++) {
        Entity entity =
            world.spawn(
                new Depth(
                    random.nextInt(3), random.nextInt(9) == 0 ? Double.NaN : random.nextInt(4)));
        world.insert(entity, i % 2 == 0 ? new Tag() : new Score(0));
      }
      List<Entity> wanted =
          world.entities().stream()
              .sorted()
              .sorted(Comparator.comparing(e -> world.get(e, Depth.class), order))
              .toList();
      assertThat(selection.entities()).isEqualTo(wanted);
      assertThat(world.query(Depth.class).sortedWith(Depth.class, order).entities())
          .isEqualTo(wanted);
      seen.clear();
      rows.forEachSorted(row -> row.depth().layer(), row -> {});
      rows.forEachSorted(
          List.of(row -> row.depth().layer(), row -> row.depth().y()),
          row -> seen.add(row.entity()));
      assertThat(seen).isEqualTo(wanted);
      seen.clear();
      rows.forEachSortedWith(
          Comparator.comparing(row -> row.depth().get(), order), row -> seen.add(row.entity()));
      assertThat(seen).isEqualTo(wanted);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theBestRowIsItsOwnAndTiesGoByHandle(boolean checked) {
    world.setChecked(checked);
    Query<Drawn> rows = world.rows(Drawn.class);
    assertThat(rows.minBy(row -> 0)).isEmpty();
    world.spawn(new Depth(0, Double.NaN));
    Entity low = world.spawn(new Depth(0, 0.0), new Tag());
    world.spawn(new Depth(0, -0.0));
    Entity high = world.spawn(new Depth(0, 5));
    world.spawn(new Depth(0, 5));
    Drawn least = rows.minBy(row -> row.depth().y()).orElseThrow();
    Drawn greatest = rows.maxBy(row -> row.depth().y()).orElseThrow();
    assertThat(List.of(least.entity(), greatest.entity())).containsExactly(low, high);
    assertThat(world.query(Depth.class).minBy(Depth.class, Depth::y)).contains(low);
    assertThat(world.query(Depth.class).maxBy(Depth.class, Depth::y)).contains(high);
    assertThat(rows.sumParallel(row -> 1)).isEqualTo(5);
  }

  @EcsSystem
  @AnyChanged({Depth.class, Tint.class})
  void redraw(Entity entity) {
    seen.add(entity);
  }

  @Test
  void anyOneChangeIsEnough() {
    List<Entity> all = world.builder().insert(new Depth(0, 0)).insert(new Score(0)).spawn(200);
    Entity onlyTint = world.spawn(new Tint(0));
    world.spawn(new Score(0));
    app.add(Phase.FIXED, OrderAndVariantTestSystems.redraw(this)).step(1);
    assertThat(seen).hasSize(201);
    seen.clear();
    world.insert(all.get(3), new Score(1));
    world.insert(all.get(70), new Tint(1));
    world.insert(all.get(70), new Depth(1, 1));
    world.insert(all.get(199), new Depth(1, 1));
    world.insert(onlyTint, new Tint(1));
    app.step(2);
    assertThat(seen).containsExactly(onlyTint, all.get(70), all.get(199));
  }

  @EcsSystem
  @WithVariant(Round.class)
  static Outline grow(Outline outline) {
    int size = ((Round) outline).size();
    return size == 1 ? new Square() : new Round(size + 1);
  }

  @Test
  void aVariantFilterFollowsWrites() {
    Entity round = world.spawn(new Round(0));
    Entity star = world.spawn(new Star());
    var corners = world.query(Outline.class).withVariant(Square.class, Star.class);
    assertThat(corners.entities()).containsExactly(star);
    assertThat(corners.contains(round)).isFalse();
    app.add(Phase.FIXED, OrderAndVariantTestSystems.grow()).step(4);
    assertThat(corners.entities()).containsExactly(round, star);
    refused("not-a-variant", () -> world.query(Depth.class).withVariant(Depth.class));
  }

  @Test
  void thenByNeedsAnOrderBeforeIt() {
    var all = world.query(Depth.class);
    refused("not-sorted", () -> all.thenBy(Depth.class, depth -> 0));
    refused(
        "not-sorted",
        () ->
            all.sortedBy(Depth.class, depth -> 0)
                .shuffled(new Rng(1))
                .thenBy(Depth.class, depth -> 0));
  }
}
