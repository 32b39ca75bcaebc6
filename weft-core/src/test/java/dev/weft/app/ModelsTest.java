package dev.weft.app;

import static dev.weft.app.Fixtures.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weft.App;
import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.Selection;
import dev.weft.Storage;
import dev.weft.Systems;
import dev.weft.Without;
import dev.weft.World;
import dev.weft.app.Fixtures.Score;
import dev.weft.app.Fixtures.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random orders, reductions and random numbers for simulations. */
class ModelsTest {
  @Component
  record Wealth(double coins, int band) {}

  @Component(storage = Storage.SPARSE)
  record Retired() {}

  @Row
  @Without(Retired.class)
  interface Citizen {
    Entity entity();

    WealthMut wealth();
  }

  private final App app = new App();
  private final World world = app.world();

  private void populate(int count) {
    for (int i = 0; i < count; i++) {
      Entity entity = world.spawn(new Wealth(i % 101, i % 3));
      world.insert(entity, i % 7 == 0 ? new Retired() : i % 2 == 0 ? new Tag() : new Score(0));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aShuffledLoopFollowsAShuffledList(boolean checked) {
    world.setChecked(checked);
    populate(900);
    Query<Citizen> citizens = world.rows(Citizen.class);
    for (int seed = 0; seed < 3; seed++) {
      List<Entity> wanted = citizens.entities();
      new Rng(seed).shuffle(wanted);
      List<Entity> seen = new ArrayList<>();
      citizens.forEachShuffled(new Rng(seed), citizen -> seen.add(citizen.entity()));
      assertThat(seen).isEqualTo(wanted);
      Selection.Of1<Wealth> selection = world.query(Wealth.class);
      List<Entity> selected = new ArrayList<>(selection.entities());
      new Rng(seed).shuffle(selected);
      assertThat(selection.shuffled(new Rng(seed)).entities()).isEqualTo(selected);
      seen.clear();
      citizens.forEachSorted(citizen -> 0, citizen -> seen.add(citizen.entity()));
      assertThat(seen).hasSameSizeAs(wanted).isSorted();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void reductionsAgreeWithStreams(int threads) {
    populate(30_000);
    List<Wealth> all =
        world.rows(Citizen.class).entities().stream().map(e -> world.get(e, Wealth.class)).toList();
    List<Object> found = new ArrayList<>();
    app.threads(threads)
        .add(
            Phase.FIXED,
            Systems.of(
                "census",
                params -> {
                  Query<Citizen> citizens = params.rows(Citizen.class);
                  ToDoubleFunction<Citizen> coins = citizen -> citizen.wealth().coins();
                  return () ->
                      found.addAll(
                          List.of(
                              citizens.minParallel(coins),
                              citizens.maxParallel(coins),
                              citizens.meanParallel(coins),
                              citizens.countByParallel(citizen -> citizen.wealth().band()),
                              citizens.histogramParallel(coins, 10, 100, 2)));
                }))
        .step(1);
    app.close();
    assertThat(found)
        .containsExactly(
            OptionalDouble.of(0),
            OptionalDouble.of(100),
            all.stream().mapToDouble(Wealth::coins).average(),
            all.stream().collect(Collectors.toMap(Wealth::band, wealth -> 1, Integer::sum)),
            new int[] {count(all, 10, 54), count(all, 55, 100)});
  }

  private static int count(List<Wealth> all, int from, int to) {
    return (int)
        all.stream().filter(wealth -> wealth.coins() >= from && wealth.coins() <= to).count();
  }

  @Test
  void noRowsGiveNoExtremes() {
    Query<Citizen> nobody = world.rows(Citizen.class);
    assertThat(
            List.of(
                nobody.minParallel(c -> 1),
                nobody.maxParallel(c -> 1),
                nobody.meanParallel(c -> 1)))
        .containsOnly(OptionalDouble.empty());
    refused("bad-range", () -> nobody.histogramParallel(c -> 1, 0, Double.NaN, 3));
  }

  @Test
  void numbersForAKeyDrawNothingAndAreWellSpread() {
    Rng rng = new Rng(5);
    double sum = 0;
    double squares = 0;
    double uniform = 0;
    for (int key = 0; key < 40_000; key++) {
      sum += rng.gaussianFor(key, 1);
      squares += Math.pow(rng.gaussianFor(key, 1), 2);
      uniform += rng.doubleFor(key, 1);
    }
    assertThat(new double[] {sum / 40_000, squares / 40_000, uniform / 40_000})
        .containsExactly(new double[] {0, 1, 0.5}, within(0.02));
    assertThat(rng.generatorFor(1, 2).nextLong())
        .isEqualTo(rng.generatorFor(1, 2).nextLong())
        .isNotEqualTo(rng.generatorFor(2, 2).nextLong());
    Rng twin = new Rng(5);
    assertThat(List.of(rng.asRandomGenerator().nextLong(), rng.nextLong()))
        .containsExactly(twin.nextLong(), twin.nextLong());
  }
}
