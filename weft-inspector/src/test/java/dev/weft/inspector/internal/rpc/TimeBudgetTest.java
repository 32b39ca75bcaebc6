package dev.weft.inspector.internal.rpc;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TimeBudgetTest {
  @Test
  void endlessRequestsTakeOnlyTheirShareOfTheTime() {
    TimeBudget allowance = new TimeBudget(0);
    long now = 0;
    long spent = 0;
    for (int frame = 0; frame < 1_000_000; frame++) {
      now += 1_000_000;
      long available = allowance.available(now);
      if (available > 0) {
        long overrun = available + 300_000;
        now += overrun;
        spent += overrun;
        allowance.spentUntil(now, true);
      }
    }
    assertThat((double) spent / now).isBetween(0.02, 0.026);
  }

  @Test
  void neitherSavingsNorDebtGrowWithoutEnd() {
    TimeBudget allowance = new TimeBudget(0);
    long hour = 3_600_000_000_000L;
    assertThat(allowance.available(hour)).isEqualTo(2_000_000);
    allowance.spentUntil(hour + 251_000_000, true);
    assertThat(allowance.available(hour + 251_000_000)).isNegative();
    allowance.spentUntil(2 * hour, true);
    assertThat(allowance.available(2 * hour + 250_000_000)).isPositive();
  }

  @Test
  void slowFramesGiveLongerSlicesToWorkThatIsLeftOver() {
    TimeBudget allowance = new TimeBudget(0);
    allowance.spentUntil(0, true);
    assertThat(allowance.available(40_000_000)).isEqualTo(10_000_000);
    assertThat(allowance.available(4_000_000_000L)).isEqualTo(20_000_000);
  }
}
