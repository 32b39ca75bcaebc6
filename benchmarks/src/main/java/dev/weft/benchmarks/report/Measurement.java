package dev.weft.benchmarks.report;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Workload;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * One contender's figures on one row.
 *
 * @param samples microseconds an operation in each iteration or, for memory, bytes an entity
 * @param garbage bytes allocated by an operation, in each iteration
 */
public record Measurement(
    Workload workload, String contender, List<Double> samples, List<Double> garbage) {

  /** The median, which one disturbed iteration does not move. */
  public double value() {
    return quantile(samples, 0.5);
  }

  public String text() {
    return figure(value()) + (workload == Workload.MEMORY ? " B/entity" : " us");
  }

  /** Half the distance between the quartiles, as a share of the median. */
  double spread() {
    return (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2 / value();
  }

  String garbageText() {
    return garbage.isEmpty() ? "-" : figure(Math.rint(quantile(garbage, 0.5))) + " B";
  }

  boolean isWeft() {
    return Entry.libraryOf(contender).equals(Entry.WEFT);
  }

  boolean isPeer() {
    return !isWeft() && !Entry.libraryOf(contender).equals(Entry.RAW);
  }

  Measurement and(Measurement fork) {
    return new Measurement(
        workload,
        contender,
        Stream.concat(samples.stream(), fork.samples.stream()).toList(),
        Stream.concat(garbage.stream(), fork.garbage.stream()).toList());
  }

  /** Three significant digits. */
  static String figure(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros();
    return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
  }

  private static double quantile(List<Double> values, double share) {
    List<Double> sorted = values.stream().sorted().toList();
    double rank = share * (sorted.size() - 1);
    double below = sorted.get((int) rank);
    return below + (sorted.get((int) Math.ceil(rank)) - below) * (rank % 1);
  }
}
