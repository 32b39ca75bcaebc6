package dev.weft.benchmarks.peers;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.List;

/** A library's side of the workloads that compare with peers. Each method sets up one trial. */
public interface Peer {
  String name();

  Trial iterate(int n);

  Trial fragmented(int n);

  /** Spawns the four components, or only position and velocity, into a new world. */
  Trial insert(int n, boolean four);

  Trial addRemove(int n);

  Trial randomGet(int n);

  Trial churn(int n);

  Trial schedule(int n);

  Trial mixedFrame(int n);

  default List<Entry> entries() {
    return List.of(
        new Entry(Workload.ITERATE_10K, name(), this::iterate),
        new Entry(Workload.ITERATE_1M, name(), this::iterate),
        new Entry(Workload.FRAGMENTED, name(), this::fragmented),
        new Entry(Workload.INSERT, name(), n -> insert(n, true)),
        new Entry(Workload.ADD_REMOVE, name(), this::addRemove),
        new Entry(Workload.RANDOM_GET, name(), this::randomGet),
        new Entry(Workload.CHURN, name(), this::churn),
        new Entry(Workload.SCHEDULE, name(), this::schedule),
        new Entry(Workload.MIXED_FRAME, name(), this::mixedFrame),
        new Entry(Workload.COLD_START, name(), this::mixedFrame),
        new Entry(Workload.MEMORY, name(), n -> insert(n, false)));
  }
}
