package dev.weft.app;

import static dev.weft.app.Fixtures.plain;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Phase;
import dev.weft.Systems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlightRecorderTest {
  /** Runs in a JVM that has only {@code java.base}. */
  static final class Bare {
    private Bare() {}

    public static void main(String[] args) {
      App app = new App().threads(2).recordTimings(true);
      app.add(Phase.UPDATE, Systems.of("a", p -> () -> {}), Systems.of("b", p -> () -> {})).step(1);
      System.out.print(app.timings().size());
    }
  }

  @Test
  void aRecordingHasAnEventForEachFrameAndSystem(@TempDir Path folder) throws Exception {
    App app = new App().name("lobby").add(Phase.FIXED, plain("move", () -> {}));
    Path file = folder.resolve("frames.jfr");
    app.step(1);
    try (Recording recording = new Recording()) {
      recording.start();
      app.step(2);
      recording.stop();
      recording.dump(file);
    }
    List<String> seen = new ArrayList<>();
    for (RecordedEvent event : RecordingFile.readAllEvents(file)) {
      switch (event.getEventType().getName()) {
        case "dev.weft.Frame" -> seen.add(event.getString("app") + event.getLong("frame"));
        case "dev.weft.System" ->
            seen.add(event.getString("app") + event.getString("phase") + event.getString("system"));
        default -> {}
      }
    }
    assertThat(seen)
        .containsExactlyInAnyOrder("lobby2", "lobby3", "lobbyFIXEDmove", "lobbyFIXEDmove");
  }

  @Test
  void timingsIncludeTheApplyingOfCommandsWhereThereAreAny() {
    App app = new App().recordTimings(true);
    app.add(Phase.FIXED, Systems.exclusive("breed", world -> world.commands().spawn()));
    app.add(Phase.UPDATE, plain("idle", () -> {})).step(1);
    assertThat(app.timings())
        .extracting(App.Timing::system)
        .containsExactly("breed", "commands of FIXED", "idle");
    app.world().commands().spawn();
    app.step(1);
    assertThat(app.timings().get(0).system()).isEqualTo("commands from outside");
  }

  @Test
  void stepsThatASlowFrameDropsAreCounted() {
    App app = new App().stepsPerSecond(100);
    app.frame(0.05);
    assertThat(app.droppedSteps()).isZero();
    app.frame(1);
    app.paused(true).frame(1);
    assertThat(List.of(app.time().tick(), app.droppedSteps())).containsExactly(10L, 95L);
  }

  @Test
  void anAppRunsWithoutFlightRecorderAndDoesNotKeepTheJvmAliveUnclosed() throws Exception {
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--limit-modules",
                "java.base",
                "-cp",
                System.getProperty("java.class.path"),
                Bare.class.getName())
            .start();
    try {
      assertThat(child.waitFor(60, TimeUnit.SECONDS)).isTrue();
      assertThat(child.getInputStream()).hasContent("2");
      assertThat(child.exitValue()).isZero();
    } finally {
      child.destroyForcibly();
    }
  }
}
