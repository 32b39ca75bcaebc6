package dev.weft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RngTest {
  private final Rng rng = new Rng(1234567);

  @Test
  void givesThePublishedOutputsOfSplitMix64() {
    assertThat(Stream.generate(rng::nextLong).limit(5).map(Long::toUnsignedString))
        .containsExactly(
            "6457827717110365317",
            "3203168211198807973",
            "9817491932198370423",
            "4593380528125082431",
            "16408922859458223821");
  }

  @Test
  void agreesWithTheJdksOwnSplitMix64() {
    SplittableRandom reference = new SplittableRandom(1234567);
    for (int i = 0; i < 1000; i++) {
      assertThat(rng.nextLong()).isEqualTo(reference.nextLong());
    }
  }

  @Test
  void streamsAndKeyedNumbersNeverChangeSinceSavesAndReplaysDependOnThem() {
    assertThat(rng.stream("loot").nextLong()).isEqualTo(0x2d3fcaf5a0ee2bfdL);
    assertThat(rng.cosmetic("loot").nextLong()).isEqualTo(0x354036d7c1d9792cL);
    assertThat(rng.longFor(5, 9)).isEqualTo(0x917f410ead25ccdfL);
  }

  @Test
  void drawingFromOneStreamNeverShiftsAnother() {
    Rng twin = new Rng(1234567);
    Set<Long> firsts = new HashSet<>();
    firsts.add(rng.nextLong());
    firsts.add(rng.cosmetic("loot").nextLong());
    firsts.add(rng.stream("Aa").nextLong());
    firsts.add(rng.stream("BB").nextLong());
    for (int i = 0; i < 3; i++) {
      long drawn = rng.stream("loot").nextLong();
      assertThat(drawn).isEqualTo(twin.stream("loot").nextLong());
      firsts.add(drawn);
    }
    assertThat(firsts).hasSize(7);
  }

  @Test
  void restoringRewindsStreamsThatAreHeldOrNewer() {
    Rng loot = rng.stream("loot");
    loot.nextLong();
    Rng.State state = rng.state();
    Rng late = rng.stream("late");
    List<Long> expected = List.of(rng.nextLong(), loot.nextLong(), late.nextLong());

    rng.restore(state);
    assertThat(List.of(rng.nextLong(), loot.nextLong(), late.nextLong())).isEqualTo(expected);
    Rng other = new Rng(0);
    Rng otherLate = other.stream("late");
    other.restore(state);
    assertThat(List.of(other.nextLong(), other.stream("loot").nextLong(), otherLate.nextLong()))
        .isEqualTo(expected);
  }

  @Test
  void cosmeticDrawsAndUnusedStreamsLeaveTheStateHashAlone() {
    World world = new World();
    world.insertResource(rng);
    Rng.State before = rng.state();
    long hash = world.stateHash();
    rng.stream("ai").cosmetic("barks").nextLong();
    rng.cosmetic("sparks").nextLong();
    assertThat(rng.state()).isNotEqualTo(before);
    assertThat(world.stateHash()).isEqualTo(hash);
    rng.stream("ai").nextLong();
    assertThat(world.stateHash()).isNotEqualTo(hash);
  }

  @Test
  void anEntityGetsTheNumbersOfItsLongForm() {
    Entity entity = Entity.fromLong(3L << 32 | 5);
    assertThat(rng.longFor(entity, 9)).isEqualTo(rng.longFor(entity.toLong(), 9));
    assertThat(rng.floatFor(entity, 9)).isEqualTo(rng.floatFor(entity.toLong(), 9));
    assertThat(rng.intFor(entity, 9, 1000)).isEqualTo(rng.intFor(entity.toLong(), 9, 1000));
  }

  @Test
  void numbersForAnEntityAreEvenAndIgnoreDraws() {
    Entity entity = Entity.fromLong(1L << 32);
    float before = rng.floatFor(entity, 3);
    rng.nextLong();
    assertThat(rng.floatFor(entity, 3)).isEqualTo(before).isNotEqualTo(rng.floatFor(entity, 4));
    int[] counts = new int[6];
    for (int i = 0; i < 60_000; i++) {
      counts[rng.intFor(Entity.fromLong(entity.toLong() + i % 300), i / 300, 6)]++;
    }
    for (int count : counts) {
      assertThat(count).isBetween(9_600, 10_400);
    }
  }

  @Test
  void rangesAreHalfOpenEvenAtTheirExtremes() {
    Set<Integer> seen = new HashSet<>();
    for (int i = 0; i < 1000; i++) {
      seen.add(rng.nextInt(-2, 2));
      assertThat(rng.nextInt(Integer.MIN_VALUE, Integer.MAX_VALUE)).isLessThan(Integer.MAX_VALUE);
      assertThat(rng.nextFloat(1, Math.nextUp(1f))).isEqualTo(1f);
      assertThat(rng.nextDouble(1, Math.nextUp(1d))).isEqualTo(1d);
    }
    assertThat(seen).containsExactlyInAnyOrder(-2, -1, 0, 1);
  }

  @Test
  void shufflingReachesEveryOrder() {
    Set<List<Integer>> orders = new HashSet<>();
    for (int i = 0; i < 500; i++) {
      List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4));
      rng.shuffle(list);
      orders.add(list);
    }
    assertThat(orders).hasSize(24);
  }

  @Test
  void gaussiansHaveMeanZeroAndVarianceOne() {
    double[] drawn = DoubleStream.generate(rng::nextGaussian).limit(100_000).toArray();
    assertThat(DoubleStream.of(drawn).sum() / drawn.length).isCloseTo(0, within(0.02));
    assertThat(DoubleStream.of(drawn).map(x -> x * x).sum() / drawn.length)
        .isCloseTo(1, within(0.02));
  }

  @Test
  void anEmptyRangeIsRefusedAndDrawsNothing() {
    Stream.<Runnable>of(
            () -> rng.nextInt(0),
            () -> rng.nextFloat(0, Float.NaN),
            () -> rng.nextDouble(2, 1),
            () -> rng.pick(List.of()),
            () -> rng.intFor(Entity.fromLong(1), 0, 0))
        .forEach(draw -> assertThatThrownBy(draw::run).hasMessageContaining("[bad-range]"));
    assertThat(rng.state().draws()).isZero();
  }
}
