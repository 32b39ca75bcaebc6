package dev.weft.benchmarks;

import dev.weft.benchmarks.peers.ArtemisJson;
import dev.weft.benchmarks.peers.ArtemisPeer;
import dev.weft.benchmarks.peers.AshleyPeer;
import dev.weft.benchmarks.peers.DominionPeer;
import dev.weft.benchmarks.peers.FleksPeer;
import dev.weft.benchmarks.raw.RawArrays;
import dev.weft.benchmarks.raw.RawExtras;
import dev.weft.benchmarks.weft.WeftFrame;
import dev.weft.benchmarks.weft.WeftGraphs;
import dev.weft.benchmarks.weft.WeftLoops;
import dev.weft.benchmarks.weft.WeftRollback;
import dev.weft.benchmarks.weft.WeftSaves;
import dev.weft.benchmarks.weft.WeftStructure;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Workload;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The one list of entries. What is added here is tested, measured and reported. */
final class Contenders {
  private Contenders() {}

  static List<Entry> all() {
    return Stream.of(
            RawArrays.entries(),
            RawExtras.entries(),
            WeftLoops.entries(),
            WeftStructure.entries(),
            WeftGraphs.entries(),
            WeftRollback.entries(),
            WeftFrame.entries(),
            WeftSaves.entries(),
            new ArtemisPeer().entries(),
            List.of(ArtemisJson.entry()),
            new DominionPeer().entries(),
            new AshleyPeer().entries(),
            new FleksPeer().entries())
        .flatMap(List::stream)
        .sorted(Comparator.comparing(Entry::workload))
        .toList();
  }

  static Entry get(Workload workload, String contender) {
    return all().stream()
        .filter(entry -> entry.workload() == workload && entry.contender().equals(contender))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(contender + " has no " + workload.label()));
  }
}
