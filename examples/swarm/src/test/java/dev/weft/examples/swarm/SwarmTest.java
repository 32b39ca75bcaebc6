package dev.weft.examples.swarm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.examples.swarm.Components.Caught;
import dev.weft.examples.swarm.Components.Habitat;
import dev.weft.examples.swarm.Components.Position;
import dev.weft.examples.swarm.Components.Predator;
import dev.weft.examples.swarm.Components.Prey;
import dev.weft.examples.swarm.Components.Velocity;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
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
      assertThat(world.query(Prey.class).addedSince(start).count()).isPositive();
      assertThat(world.entityCount()).isBetween(3_600, 4_400);
    }
  }

  private static Entity somePrey(World world) {
    return world.query(Prey.class).entities().get(0);
  }

  private static void assertAllInsideAfterSomeSteps(App app) {
    app.step(3);
    int side = app.world().resource(Habitat.class).side();
    app.world()
        .query(Position.class)
        .forEach((e, p) -> assertThat(List.of(p.x(), p.y())).allMatch(at -> at >= 0 && at < side));
  }

  @ParameterizedTest
  @ValueSource(floats = {50, -50, 1e12f, Float.NaN, Float.NEGATIVE_INFINITY})
  void anAgentThatIsPutOutsideComesBack(float far) {
    try (App app = Swarm.create(500, 1)) {
      app.world().insert(somePrey(app.world()), new Position(far, far));
      assertAllInsideAfterSomeSteps(app);
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {Float.MAX_VALUE, Float.NaN, Float.POSITIVE_INFINITY})
  void anImpossibleVelocityDoesNotSpread(float speed) {
    try (App app = Swarm.create(500, 1)) {
      app.world().insert(somePrey(app.world()), new Velocity(speed, 1));
      app.step(2);
      app.world().query(Velocity.class).forEach((e, v) -> assertThat(v.dx()).isFinite());
    }
  }

  @Test
  void aCatchByNoPredatorFeedsNobody() {
    try (App app = Swarm.create(4_000, 1).start()) {
      app.world().send(new Caught(null));
      app.world().send(new Caught(somePrey(app.world())));
      app.step(60);
      assertThat(app.world().query(Predator.class).with(Prey.class).count()).isZero();
    }
  }

  @Test
  void withNoHabitatTheAgentsStayWhereTheyAre() {
    try (App app = Swarm.create(100, 1)) {
      World world = app.world();
      Position before = world.get(somePrey(world), Position.class);
      world.takeResource(Habitat.class);
      app.step(3);
      assertThat(world.get(somePrey(world), Position.class)).isEqualTo(before);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 1_000})
  void aHabitatOfAnotherSizeHoldsTheAgents(int side) {
    try (App app = Swarm.create(500, 1)) {
      app.world().insertResource(new Habitat(side, 500));
      app.step(60);
      assertAllInsideAfterSomeSteps(app);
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
