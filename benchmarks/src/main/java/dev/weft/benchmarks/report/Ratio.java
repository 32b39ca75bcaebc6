package dev.weft.benchmarks.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** How many times as fast one contender is as another, with the interval of that figure. */
record Ratio(double median, double low, double high) {
  static final String MET = "met";

  /**
   * The median over all rounds of the other's time over the contender's own. Turns within a fork
   * share its compiled code and are not independent of it, so the interval is one that covers the
   * 95% interval of each fork's own median.
   */
  static Ratio paired(Measurement own, Measurement other) {
    List<Double> all = new ArrayList<>();
    double low = Double.POSITIVE_INFINITY;
    double high = 0;
    for (int fork : own.samples().stream().mapToInt(Sample::fork).distinct().toArray()) {
      double[] mine = own.figures(fork);
      double[] theirs = other.figures(fork);
      // One of the two may have left after the first rounds.
      double[] ratios =
          IntStream.range(0, Math.min(mine.length, theirs.length))
              .mapToDouble(round -> theirs[round] / mine[round])
              .sorted()
              .toArray();
      int outside = outside(ratios.length);
      low = Math.min(low, ratios[outside]);
      high = Math.max(high, ratios[ratios.length - 1 - outside]);
      Arrays.stream(ratios).forEach(all::add);
    }
    return new Ratio(Figures.median(all.stream().mapToDouble(ratio -> ratio)), low, high);
  }

  /** How many of n sorted values lie below the 95% interval of their median, by the sign test. */
  private static int outside(int n) {
    double exactly = Math.pow(0.5, n);
    double atMost = exactly;
    int k = 0;
    while (atMost <= 0.025) {
      k++;
      exactly *= (double) (n - k + 1) / k;
      atMost += exactly;
    }
    return Math.max(0, k - 1);
  }

  static Ratio geometricMean(List<Ratio> ratios) {
    return new Ratio(
        mean(ratios, Ratio::median), mean(ratios, Ratio::low), mean(ratios, Ratio::high));
  }

  private static double mean(List<Ratio> ratios, ToDoubleFunction<Ratio> part) {
    return Math.exp(ratios.stream().mapToDouble(part).map(Math::log).average().orElseThrow());
  }

  /** A target that lies within the interval is neither met nor missed. */
  String verdict(double target) {
    return low > target ? MET : high < target ? "MISSED" : "unresolved";
  }

  /** A figure that was taken once, such as memory, has no interval to show. */
  String text() {
    return medianText() + (low == high ? "" : " (" + digits(low) + "-" + digits(high) + ")");
  }

  String medianText() {
    return digits(median);
  }

  private String digits(double value) {
    return String.format(Locale.ROOT, median < 10 ? "%.2f" : "%.1f", value);
  }
}
