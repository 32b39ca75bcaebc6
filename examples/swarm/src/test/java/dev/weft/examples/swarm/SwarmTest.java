package dev.weft.examples.swarm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class SwarmTest {
  private final StringWriter output = new StringWriter();

  private int run(String... flags) {
    PrintWriter writer = new PrintWriter(output, true);
    return new CommandLine(new Main()).setOut(writer).setErr(writer).execute(flags);
  }

  private static long checksum(long seed, int threads, boolean checked) {
    try (App app = Swarm.create(4_000, seed).threads(threads)) {
      app.world().setChecked(checked);
      app.step(60);
      return app.world().stateHash();
    }
  }

  @Test
  void theChecksumFollowsTheSeedAndNotTheThreadsOrTheChecks() {
    long expected = checksum(1, 1, true);
    assertThat(checksum(1, 2, false)).isEqualTo(expected);
    assertThat(checksum(1, 5, true)).isEqualTo(expected);
    assertThat(checksum(2, 1, false)).isNotEqualTo(expected);
  }

  @Test
  void agentsDieAndAreBornAndTheFlockLasts() {
    try (App app = Swarm.create(4_000, 1)) {
      World world = app.world();
      world.setChecked(false);
      long start = world.changeTick();
      app.step(600);
      assertThat(world.despawnedSince(start)).isNotEmpty();
      assertThat(world.query(Components.Prey.class).addedSince(start).count()).isPositive();
      assertThat(world.entityCount()).isBetween(3_600, 4_400);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "700"})
  void aRunPrintsItsFiguresAndWritesAPicture(String agents, @TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("flock.png");
    assertThat(run("--agents", agents, "--frames", "13", "--out", file.toString())).isZero();
    assertThat(output.toString()).contains("frame 13 of 13", "p99", "garbage", "checksum");
    int[] pixels = ImageIO.read(file.toFile()).getRGB(0, 0, 1200, 1200, null, 0, 1200);
    assertThat(Arrays.stream(pixels).distinct().count()).isGreaterThan(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--agents=0",
        "--agents=many",
        "--threads=-1",
        "--frames=0",
        "--out=no/such/a.png",
        "--agnets"
      })
  void aBadFlagIsNamedBeforeAnythingRuns(String flag) {
    assertThat(run(flag)).isEqualTo(2);
    assertThat(output.toString().lines().findFirst().orElseThrow()).contains(flag.split("=", 2)[0]);
  }
}
