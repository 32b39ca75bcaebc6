package dev.weft.benchmarks.workload;

import java.util.function.IntFunction;

/**
 * A contender's way to do a workload.
 *
 * @param contender a library's name, with a suffix for each further way: raw, raw-2-threads
 * @param setUp makes the trial for a number of entities
 */
public record Entry(Workload workload, String contender, IntFunction<Trial> setUp) {
  public static final String RAW = "raw";
  public static final String WEFT = "weft";

  public static String libraryOf(String contender) {
    return contender.split("-", 2)[0];
  }

  public String library() {
    return libraryOf(contender);
  }
}
