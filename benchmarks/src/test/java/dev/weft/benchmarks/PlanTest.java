package dev.weft.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.benchmarks.report.Report;
import dev.weft.benchmarks.report.Results;
import dev.weft.benchmarks.workload.Workload;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlanTest {
  @Test
  void rawArraysWeighAsMuchAsTheirData() throws Exception {
    assertThat(measure(new Seat(Workload.MEMORY, "raw"))).contains("| 24 B/entity |");
  }

  @Test
  void aForkCountsEachContendersOwnGarbage() throws Exception {
    // Raw arrays allocate 48 bytes for each of 10,000 entities to insert, and nothing to iterate.
    assertThat(measure(new Seat(Workload.INSERT, "raw"), new Seat(Workload.ITERATE_10K, "raw")))
        .containsPattern("insert +\\| raw .*\\| 48\\d,000 B")
        .containsPattern("iterate-10k +\\| raw .*\\| 0 B");
  }

  private static String measure(Seat... seats) throws Exception {
    Results results = new Results();
    new Plan(1, new Pace(100, 1, Match.MIN_ROUNDS, 1), List.of("-XX:-AlwaysPreTouch"))
        .fork(0, List.of(seats), results);
    return new Report(results, "", "").markdown();
  }
}
