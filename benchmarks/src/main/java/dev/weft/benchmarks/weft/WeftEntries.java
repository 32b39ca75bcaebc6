package dev.weft.benchmarks.weft;

import dev.weft.benchmarks.workload.Entry;
import java.util.List;
import java.util.stream.Stream;

/** Weft's entries that are also compiled against the last release, and so use no more. */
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
            WeftSaves.entries(),
            WeftDeltas.entries())
        .flatMap(List::stream)
        .toList();
  }
}
