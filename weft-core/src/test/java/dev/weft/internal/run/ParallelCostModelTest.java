package dev.weft.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ParallelCostModelTest {
  private final ParallelCostModel costModel = new ParallelCostModel();

  private void sharedOften(long total, long serial) {
    for (int i = 0; i < 10 && costModel.share(false); i++) {
      costModel.shared(total, serial, 2);
    }
  }

  @Test
  void largeWorkStaysShared() {
    sharedOften(1_000_000, 500_000);
    assertThat(costModel.share(false)).isTrue();
  }

  @Test
  void workExpectedToBeLightIsNotSharedForAColdStartOrAPause() {
    assertThat(costModel.share(true)).isFalse();
    for (long nanos : new long[] {80_000_000, 300_000, 200_000, 900_000_000, 100_000, 2_000}) {
      costModel.alone(nanos, 2);
      assertThat(costModel.share(true)).isFalse();
    }
  }

  @Test
  void workExpectedToBeLightIsSharedOnceItHasStayedHeavy() {
    int runs = 0;
    for (; !costModel.share(true) && runs < 1_000; runs++) {
      costModel.alone(5_000_000, 2);
    }
    assertThat(runs).isEqualTo(6);
  }

  @Test
  void smallWorkMovesToTheCallerUntilItGrows() {
    sharedOften(2_000, 1_000);
    assertThat(costModel.share(false)).isFalse();
    costModel.alone(1_000_000, 2);
    costModel.alone(2_000, 2);
    assertThat(costModel.share(false)).isFalse();
    costModel.alone(1_000_000, 2);
    costModel.alone(1_000_000, 2);
    assertThat(costModel.share(false)).isTrue();
  }

  @Test
  void largeWorkThatCannotOverlapIsOnlyTriedNowAndThen() {
    sharedOften(1_000_000, 999_000);
    int runs = 0;
    for (; !costModel.share(false) && runs < 10_000; runs++) {
      costModel.alone(1_000_000, 2);
    }
    assertThat(runs).isBetween(100, 1000);
  }
}
