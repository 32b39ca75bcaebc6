package dev.weft.benchmarks.weft;

import dev.weft.benchmarks.workload.Entry;
import java.util.List;
import java.util.stream.Stream;

/** Weft's entries. This package is also compiled against the last release, so it uses no more. */
public final class WeftEntries {
  private WeftEntries() {}

  public static List<Entry> all() {
    return Stream.of(
            WeftLiving.entries(),
            WeftChanges.entries(),
            WeftLoops.entries(),
            WeftStructure.entries(),
            WeftGraphs.entries(),
            WeftRollback.entries(),
            WeftFrame.entries(),
            WeftSaves.entries())
        .flatMap(List::stream)
        .toList();
  }
}
