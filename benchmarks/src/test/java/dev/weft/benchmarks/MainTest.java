package dev.weft.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  @ParameterizedTest
  @CsvSource({
    "quick --rows iter, among iterate-10k",
    "quick --rows rollback --contenders ashley, among raw",
    "quick --forks 0, 1 or more",
    "all --page no/such/page.md, Cannot write"
  })
  void badFlagsAreRefusedBeforeAnythingRuns(String flags, String message) {
    StringWriter err = new StringWriter();
    int status = Main.commandLine().setErr(new PrintWriter(err)).execute(flags.split(" ", -1));
    assertThat(status).isEqualTo(2);
    assertThat(err.toString()).contains(message);
  }

  @Test
  void aRunWeighsRawArraysAtTheSizeOfTheirData(@TempDir Path folder) {
    Path page = folder.resolve("page.md");
    int status =
        Main.commandLine().execute("quick", "--rows=memory", "--contenders=raw", "--page=" + page);
    assertThat(status).isZero();
    assertThat(page).content().contains("| 24 B/entity |");
  }
}
