package dev.weft.benchmarks.report;

import dev.weft.benchmarks.workload.Workload;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The measurements of one run, with the forks of each contender pooled. */
public final class Results {
  /** In place of a contender's name: the peer with the lowest figure on the row. */
  static final String BEST_PEER = "best peer";

  private final Map<Workload, Map<String, Measurement>> rows = new EnumMap<>(Workload.class);

  public void add(Measurement fork) {
    rows.computeIfAbsent(fork.workload(), row -> new LinkedHashMap<>())
        .merge(fork.contender(), fork, Measurement::and);
  }

  Set<Workload> workloads() {
    return rows.keySet();
  }

  /** Best first. */
  List<Measurement> row(Workload workload) {
    return rows.getOrDefault(workload, Map.of()).values().stream()
        .sorted(Comparator.comparingDouble(Measurement::value))
        .toList();
  }

  Optional<Measurement> find(Workload workload, String contender) {
    return row(workload).stream()
        .filter(m -> contender.equals(BEST_PEER) ? m.isPeer() : m.contender().equals(contender))
        .findFirst();
  }
}
