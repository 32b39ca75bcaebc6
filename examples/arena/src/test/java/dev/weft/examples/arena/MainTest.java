package dev.weft.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class MainTest {
  private final StringWriter output = new StringWriter();

  private int run(String line) {
    PrintWriter writer = new PrintWriter(output, true);
    return new CommandLine(new Main()).setOut(writer).setErr(writer).execute(line.split(" ", 0));
  }

  @Test
  void aHeadlessRunPrintsTheSameEndingEachTime() {
    assertThat(run("--headless --seed 3 --seconds 20")).isZero();
    assertThat(run("--headless --seed 3 --seconds 20 --threads 2")).isZero();
    List<String> lines = output.toString().lines().toList();
    assertThat(lines.get(0))
        .matches(
            "Seed 3: the bot is alive in wave \\d after 20.0 s, with \\d+ points. State hash \\w{16}.")
        .isEqualTo(lines.get(1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--seconds 0",
        "--seconds NaN",
        "--threads 0",
        "--stress 0",
        "--stress 1000001",
        "--stress --headless"
      })
  void aBadFlagIsNamedAndNothingRuns(String line) {
    assertThat(run(line)).isEqualTo(2);
    assertThat(output.toString()).startsWith(line.split(" ", 0)[0] + " ");
  }
}
