package dev.weft.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @TempDir Path folder;
  private Path page;

  @BeforeEach
  void writePage() throws IOException {
    page = folder.resolve("page.md");
    Files.writeString(page, "Before.\n<!-- ratios -->\nold\n<!-- end of ratios -->\nAfter.\n");
  }

  @Test
  void weftIsJudgedAgainstTheFastestPeer() {
    assertThat(squeezed(report("", 20, List.of(Workload.MOVE)).markdown()))
        .contains("| move | weft | 20 us | 8 B | fleks | 3.00 | 10 | MISSED | 0.50 | MISSED |");
  }

  @Test
  void memoryIsJudgedAgainstItsBudget() {
    assertThat(squeezed(report("", 70, List.of(Workload.MEMORY_WORST)).markdown()))
        .contains("| 70 B/entity | 8 B | 56 B | 0.80 | 1 | MISSED |");
  }

  @Test
  void runsOnTwoJdksShareOneTable() throws IOException {
    publish(25, "", 20, List.of(Workload.MOVE));
    assertThat(publish(17, "", 5, List.of(Workload.MOVE)))
        .contains(
            "| move | best peer | 10 | 12.0 | 3.00 MISSED | 2.00 | 0.50 MISSED | 8 B / 8 B |");
  }

  @Test
  void aRunReplacesOnlyItsOwnRows() throws IOException {
    publish(17, "", 20, List.of(Workload.MOVE, Workload.TREE));
    assertThat(publish(17, "", 5, List.of(Workload.TREE)))
        .contains("| move | best peer | 10 | 3.00 MISSED |", "| tree | best peer | 4 | 12.0 |");
  }

  @Test
  void theTextAroundTheTableStays() throws IOException {
    assertThat(publish(17, "", 5, List.of(Workload.MOVE)))
        .startsWith("Before.\n<!-- ratios -->\n| row")
        .endsWith("<!-- end of ratios -->\nAfter.\n");
  }

  @Test
  void noMeanIsPublishedOfSomeRowsOnly() throws IOException {
    assertThat(publish(17, "", 5, List.of(Workload.MOVE, Workload.TREE))).doesNotContain("mean");
  }

  @Test
  void anotherSizeOfWorldAddsOnlyItsMean() throws IOException {
    publish(17, "", 5, Workload.Group.LIVING.rows());
    assertThat(publish(17, "256 tables", 30, Workload.Group.LIVING.rows()))
        .contains(
            "| move | best peer | 10 | 12.0 |",
            "| **geometric mean** | best peer | 2.5 | 12.0 |",
            "| the mean with 256 tables | best peer | 2.5 | 2.00 MISSED |");
  }

  @Test
  void theTrackingRowsStayOutOfTheMean() throws IOException {
    publish(17, "", 5, Workload.Group.LIVING.rows());
    assertThat(publish(17, "", 180, Workload.Group.TRACKING.rows()))
        .contains(
            "| enter-exit | artemis | 1 | 0.50 MISSED |",
            "| **geometric mean** | best peer | 2.5 | 12.0 |");
  }

  @Test
  void aLossToTheReleaseShowsOnARowWithNoTarget() throws IOException {
    publish(17, "", 5, List.of(Workload.TABLES_100));
    assertThat(publish(17, "", 20, List.of(Workload.TABLES_10K)))
        .contains("| the worst with no target | - | - | - | 0.50 MISSED |");
  }

  private String publish(int jdk, String world, double weft, List<Workload> rows)
      throws IOException {
    new Page(page, folder.resolve("results")).publish(jdk, report(world, weft, rows));
    return squeezed(Files.readString(page));
  }

  private static Report report(String world, double weft, List<Workload> rows) {
    Results results = new Results();
    for (Workload row : rows) {
      results.add(row, "weft", new Sample(0, weft, 8));
      results.add(row, "release", new Sample(0, 10, 0));
      results.add(row, "raw", new Sample(0, 1, 0));
      results.add(row, "artemis", new Sample(0, 90, 0));
      results.add(row, "fleks", new Sample(0, 60, 0));
      if (row == Workload.FOLLOW) {
        // It must stay out of every mean.
        results.add(row, "weft-kotlin", new Sample(0, 600, 8));
      }
    }
    return new Report(results, "A machine", world);
  }

  private static String squeezed(String markdown) {
    return markdown.replaceAll(" +", " ");
  }
}
