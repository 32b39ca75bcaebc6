package dev.weft.benchmarks;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Workload;

/** A contender on a row, by name alone, so that one JVM can tell another what to run. */
record Seat(Workload row, String contender) {
  static Seat parse(String text) {
    String[] parts = text.split(":", 2);
    return new Seat(Workload.valueOf(parts[0]), parts[1]);
  }

  String library() {
    return Entry.libraryOf(contender);
  }

  @Override
  public String toString() {
    return row + ":" + contender;
  }
}
