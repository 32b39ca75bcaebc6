package dev.weft.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  @ParameterizedTest
  @CsvSource({
    "quick --rows iter, among move",
    "quick --rows rollback --contenders ashley, among raw",
    "quick --forks 0, 1 or more",
    "quick --rounds 5, from 6",
    "quick --tables 12, power of two",
    "quick --entities 2000000, to 1000000",
    "loop --rows living, one row",
    "quick --publish, two forks",
    "all --publish --contenders weft, neither --contenders"
  })
  void badFlagsAreRefusedBeforeAnythingRuns(String flags, String message) {
    StringWriter err = new StringWriter();
    int status = Main.commandLine().setErr(new PrintWriter(err)).execute(flags.split(" ", -1));
    assertThat(status).isEqualTo(2);
    assertThat(err.toString()).contains(message);
  }
}
