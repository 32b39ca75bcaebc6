package dev.weft.benchmarks.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** How many times as fast one contender is as another, with the interval of that figure. */
record Ratio(double median, double low, double high) {

  /**
   * The median over all rounds of the other's time over the contender's own. Turns within a fork
   * share its compiled code and are not independent of it, so the interval is one that covers the
   * 95% interval of each fork's own median.
   */
  static Ratio paired(Measurement own, Measurement other) {
    Map<Integer, List<Double>> forks = new TreeMap<>();
    for (int round = 0; round < own.samples().size(); round++) {
      Sample sample = own.samples().get(round);
      forks
          .computeIfAbsent(sample.fork(), fork -> new ArrayList<>())
          .add(other.samples().get(round).figure() / sample.figure());
    }
    double low = Double.POSITIVE_INFINITY;
    double high = 0;
    for (List<Double> fork : forks.values()) {
      fork.sort(null);
      int outside = outside(fork.size());
      low = Math.min(low, fork.get(outside));
      high = Math.max(high, fork.get(fork.size() - 1 - outside));
    }
    return new Ratio(
        Figures.median(forks.values().stream().flatMap(List::stream).mapToDouble(r -> r)),
        low,
        high);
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
    return low > target ? "met" : high < target ? "MISSED" : "unresolved";
  }

  String text() {
    return String.format(
        Locale.ROOT, median < 10 ? "%.2f (%.2f-%.2f)" : "%.1f (%.1f-%.1f)", median, low, high);
  }
}
