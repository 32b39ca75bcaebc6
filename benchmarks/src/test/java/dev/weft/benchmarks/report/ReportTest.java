package dev.weft.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private final Results results = new Results();

  @Test
  void targetsAreJudgedOnPooledMediansAgainstTheFastestPeer() {
    add("raw", 2.0);
    add("weft", 3.0, 900.0);
    add("weft", 1.0);
    add("ashley", 90.0);
    add("fleks", 45.0);
    assertThat(new Report(results, "").markdown().replaceAll(" +", " "))
        .contains("| weft | raw | 1.5x the time | 1.15x the time | MISSED |")
        .contains("| weft | fleks | 15x as fast | 10x as fast | met |")
        .contains("| weft-foreach | raw | - | 2x the time | not measured |");
  }

  @Test
  void aSecondRunReplacesOnlyItsOwnPartOfThePage(@TempDir Path folder) throws IOException {
    Path page = Files.writeString(folder.resolve("page.md"), "# Speed\n");
    add("raw", 1234.5);
    new Report(results, "first").writeInto(page, "jdk17");
    new Report(results, "other").writeInto(page, "jdk25");
    new Report(results, "second").writeInto(page, "jdk17");
    assertThat(page)
        .content()
        .containsSubsequence("# Speed", "second", "other")
        .doesNotContain("first");
    assertThat(folder.resolve("benchmarks-jdk17.svg")).content().contains(">raw<", ">1,230 ");
  }

  private void add(String contender, Double... samples) {
    results.add(new Measurement(Workload.ITERATE_10K, contender, List.of(samples), List.of()));
  }
}
