package dev.weft.benchmarks.report;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Workload;
import java.util.List;

/** One contender's samples on one row, in the order of the rounds. */
record Measurement(Workload workload, String contender, List<Sample> samples) {

  /** The median, which one disturbed turn does not move. */
  double value() {
    return Figures.median(samples.stream().mapToDouble(Sample::figure));
  }

  double[] figures(int fork) {
    return samples.stream().filter(s -> s.fork() == fork).mapToDouble(Sample::figure).toArray();
  }

  String text() {
    return Figures.text(value()) + (workload.isMemory() ? " B/entity" : " us");
  }

  String garbageText() {
    double bytes = Figures.median(samples.stream().mapToDouble(Sample::garbage));
    return Double.isNaN(bytes) ? "-" : Figures.text(Math.rint(bytes)) + " B";
  }

  boolean isWeft() {
    return Entry.libraryOf(contender).equals(Entry.WEFT);
  }

  boolean isPeer() {
    return Entry.isPeer(contender);
  }
}
