package dev.weft.benchmarks.report;

import dev.weft.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The measurements of one run. */
public final class Results {
  private final Map<Workload, Map<String, Measurement>> rows = new EnumMap<>(Workload.class);

  /** Add a contender's samples in the order of the rounds, which is how they are paired. */
  public void add(Workload workload, String contender, Sample sample) {
    rows.computeIfAbsent(workload, row -> new TreeMap<>())
        .computeIfAbsent(contender, name -> new Measurement(workload, name, new ArrayList<>()))
        .samples()
        .add(sample);
  }

  Set<Workload> workloads() {
    return rows.keySet();
  }

  /** By name. */
  List<Measurement> row(Workload workload) {
    return List.copyOf(rows.getOrDefault(workload, Map.of()).values());
  }

  /**
   * The contender of this name or, for {@link Target#BEST_PEER}, the peer with the least figure.
   */
  Optional<Measurement> find(Workload workload, String contender) {
    return row(workload).stream()
        .filter(
            m -> contender.equals(Target.BEST_PEER) ? m.isPeer() : m.contender().equals(contender))
        .min(Comparator.comparingDouble(Measurement::value));
  }
}
