package dev.weft.examples.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class MainTest {
  private final StringWriter output = new StringWriter();

  private int run(String... flags) {
    PrintWriter writer = new PrintWriter(output, true);
    return new CommandLine(new Main()).setOut(writer).setErr(writer).execute(flags);
  }

  @Test
  void peersOnABadNetworkRollBackAndEndWithTheHashOfAnOfflineGame() {
    assertThat(run("--steps=400", "--rate=1000", "--delay=4", "--jitter=6", "--loss=30")).isZero();
    assertThat(output.toString())
        .contains("The hashes are equal.")
        .doesNotContain(" 0 rollbacks", " 0 of ", "score 0:0");
  }

  @Test
  void aDeadNetworkEndsAtTheTimeout() {
    assertThat(run("--loss=100", "--timeout=1")).isOne();
    assertThat(output.toString()).contains("did not end within 1 s");
  }

  @Test
  void aFlagOutOfRangeIsNamed() {
    assertThat(run("--loss=101")).isEqualTo(2);
    assertThat(output.toString()).contains("--loss must be from 0 to 100");
  }

  @Test
  void helpListsTheFlags() {
    assertThat(run("--help")).isZero();
    assertThat(output.toString()).contains("--jitter", "--timeout");
  }
}
