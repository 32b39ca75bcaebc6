package dev.weft.benchmarks;

import dev.weft.benchmarks.kotlin.KotlinEntries;
import dev.weft.benchmarks.models.ModelEntries;
import dev.weft.benchmarks.models.ShuffledEntries;
import dev.weft.benchmarks.network.NetworkEntries;
import dev.weft.benchmarks.peers.ArtemisJson;
import dev.weft.benchmarks.peers.ArtemisPeer;
import dev.weft.benchmarks.peers.AshleyPeer;
import dev.weft.benchmarks.peers.DominionPeer;
import dev.weft.benchmarks.peers.FleksPeer;
import dev.weft.benchmarks.peers.living.ArtemisLiving;
import dev.weft.benchmarks.peers.living.FleksLiving;
import dev.weft.benchmarks.raw.RawArrays;
import dev.weft.benchmarks.raw.RawExtras;
import dev.weft.benchmarks.weft.WeftEntries;
import dev.weft.benchmarks.weft.WeftTracking;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Workload;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The one list of entries. What is added here is tested, measured and reported. */
final class Contenders {
  private Contenders() {}

  /** Every entry but the release's, whose jars may not have been built. */
  static List<Entry> all() {
    return Stream.of(
            RawArrays.entries(),
            RawExtras.entries(),
            WeftEntries.all(),
            WeftTracking.entries(),
            KotlinEntries.all(),
            ModelEntries.all(),
            ShuffledEntries.all(),
            NetworkEntries.all(),
            ArtemisLiving.entries(),
            ArtemisLiving.trackingEntries(),
            new ArtemisPeer().entries(),
            List.of(ArtemisJson.entry()),
            new DominionPeer().entries(),
            new AshleyPeer().entries(),
            AshleyPeer.pooledEntries(),
            FleksLiving.entries(),
            FleksLiving.trackingEntries(),
            new FleksPeer().entries())
        .flatMap(List::stream)
        .toList();
  }

  /**
   * Every seat, by row. The release has one beside each of Weft's, except where it lacks the API
   * and where turns take a second.
   */
  static List<Seat> seats() {
    return Stream.concat(
            all().stream().map(e -> new Seat(e.workload(), e.contender())),
            WeftEntries.all().stream()
                .filter(e -> e.workload() != Workload.INSPECTOR_OPEN)
                .map(e -> new Seat(e.workload(), Entry.released(e.contender()))))
        .sorted(Comparator.comparing(Seat::row))
        .toList();
  }

  static Entry get(Seat seat) {
    return (seat.library().equals(Entry.RELEASE) ? Release.entries() : all())
        .stream()
            .filter(e -> e.workload() == seat.row() && e.contender().equals(seat.contender()))
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException("there is no entry for " + seat));
  }
}
