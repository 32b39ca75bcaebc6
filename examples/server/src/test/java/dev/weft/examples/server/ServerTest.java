package dev.weft.examples.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class ServerTest {
  private final StringWriter output = new StringWriter();

  private int run(String... flags) {
    PrintWriter writer = new PrintWriter(output, true);
    return new CommandLine(new Main()).setOut(writer).setErr(writer).execute(flags);
  }

  @Test
  void botsOnALossyLineEndInAgreement() {
    assertThat(run("--clients=4", "--entities=20000", "--loss=0.2", "--seconds=2")).isZero();
    assertThat(output.toString()).contains("bytes a client", "corrections", "Every client agrees");
  }

  @Test
  void botsThatHearNothingDoNotAgree() {
    assertThat(run("--clients=1", "--entities=10", "--loss=1", "--seconds=1")).isEqualTo(1);
    assertThat(output.toString()).contains("Bot 1 does not agree");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--clients=0",
        "--entities=-1",
        "--loss=5",
        "--loss=NaN",
        "--delay=x",
        "--seconds=0"
      })
  void aBadFlagIsNamedBeforeAnythingRuns(String flag) {
    assertThat(run(flag)).isEqualTo(2);
    assertThat(output.toString().lines().findFirst().orElseThrow()).contains(flag.split("=", 2)[0]);
  }
}
