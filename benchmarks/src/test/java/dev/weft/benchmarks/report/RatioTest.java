package dev.weft.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weft.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatioTest {
  @Test
  void driftThatHitsBothContendersCancelsOut() {
    Ratio ratio = Ratio.paired(forks(of(1, 9, 2, 7, 3, 5)), forks(of(2, 18, 4, 14, 6, 10)));
    assertThat(ratio).isEqualTo(new Ratio(2, 2, 2));
  }

  @ParameterizedTest
  @CsvSource({"6, 1, 6", "12, 3, 10", "30, 10, 21", "100, 40, 61"})
  void theIntervalHasTheRanksOfTheSignTest(int rounds, int low, int high) {
    Ratio ratio =
        Ratio.paired(
            forks(DoubleStream.generate(() -> 1).limit(rounds).toArray()),
            forks(IntStream.rangeClosed(1, rounds).asDoubleStream().toArray()));
    assertThat(ratio).isEqualTo(new Ratio((rounds + 1) / 2.0, low, high));
  }

  @Test
  void theIntervalCoversForksThatDisagree() {
    Ratio ratio = Ratio.paired(forks(of(1, 1), of(1, 1)), forks(of(2, 2), of(4, 4)));
    assertThat(ratio).isEqualTo(new Ratio(3, 2, 4));
  }

  @Test
  void aPeerThatLeftEarlyIsPairedWithTheRoundsItPlayed() {
    Ratio ratio = Ratio.paired(forks(of(1, 2, 50), of(3, 4, 60)), forks(of(3, 6), of(9, 12)));
    assertThat(ratio).isEqualTo(new Ratio(3, 3, 3));
  }

  @ParameterizedTest
  @CsvSource({"1.9, met", "2, unresolved", "2.4, unresolved", "3, unresolved", "3.1, MISSED"})
  void aTargetWithinTheIntervalIsUnresolved(double target, String verdict) {
    assertThat(new Ratio(2.5, 2, 3).verdict(target)).isEqualTo(verdict);
  }

  @Test
  void theMeanIsGeometric() {
    Ratio mean = Ratio.geometricMean(List.of(new Ratio(8, 4, 9), new Ratio(0.5, 0.25, 1)));
    assertThat(of(mean.median(), mean.low(), mean.high()))
        .containsExactly(of(2, 1, 3), within(1e-9));
  }

  private static double[] of(double... figures) {
    return figures;
  }

  private static Measurement forks(double[]... forks) {
    List<Sample> samples = new ArrayList<>();
    for (int fork = 0; fork < forks.length; fork++) {
      for (double figure : forks[fork]) {
        samples.add(new Sample(fork, figure, 0));
      }
    }
    return new Measurement(Workload.MOVE, "any", samples);
  }
}
