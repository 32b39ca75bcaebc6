package dev.weft.examples.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weft.App;
import dev.weft.Snapshot;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class ModelsTest {
  @TempDir Path folder;
  private final StringWriter output = new StringWriter();

  private int run(String... flags) {
    PrintWriter writer = new PrintWriter(output, true);
    return new CommandLine(new Main()).setOut(writer).setErr(writer).execute(flags);
  }

  @Test
  void aMildWishSegregatesTheTown() {
    assertThat(new Run("schelling", 2_470, 30, 1, 1).execute().measures().get(0))
        .isCloseTo(50, within(2.0));
    List<Double> end = new Run("schelling", 2_470, 30, 1, 60).execute().measures();
    assertThat(end.get(0)).isBetween(71.0, 79.0);
    assertThat(end.get(1)).isZero();
  }

  @Test
  void wolvesAndSheepLiveSideBySide() {
    List<Double> end = new Run("wolf-sheep", 1_500, 30, 1, 400).execute().measures();
    assertThat(end.get(0)).isBetween(1_200.0, 2_100.0);
    assertThat(end.get(1)).isBetween(450.0, 1_100.0);
  }

  @Test
  void birdsThatSeeEachOtherAlign() {
    assertThat(new Run("flocking", 300, 5, 1, 1_000).execute().measures().get(0))
        .isGreaterThan(0.7);
    assertThat(new Run("flocking", 300, 0, 1, 100).execute().measures().get(0)).isLessThan(0.2);
  }

  @ParameterizedTest
  @CsvSource({"10, 40, 15, 5", "10, 12, 12, 8", "10, -100, 5, 15", "179, -179, 181, 177"})
  void aHeadingTurnsByAtMostItsLimit(double from, double other, double towards, double away) {
    Heading its = Heading.of(other);
    Heading turned = Heading.of(from).towards(3 * its.x(), 3 * its.y(), Flocking.ALIGN);
    assertThat(turned.y()).isCloseTo(Heading.of(towards).y(), within(1e-12));
    Heading parted = Heading.of(from).awayFrom(its.x(), its.y(), Flocking.ALIGN);
    assertThat(parted.y()).isCloseTo(Heading.of(away).y(), within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({"--size=3000, .csv, 11", "--size=1, .csv, 11", "--sweep, -sweep.csv, 21"})
  void theFilesAreTheSameOnAnyNumberOfThreads(String flag, String ending, int lines)
      throws IOException {
    for (String threads : List.of("1", "3")) {
      assertThat(
              run(
                  flag,
                  "--steps=10",
                  "--threads",
                  threads,
                  "--out",
                  folder.resolve(threads).toString()))
          .isZero();
    }
    for (Model model : Model.ALL) {
      Path csv = folder.resolve("1").resolve(model.name() + ending);
      assertThat(csv).hasSameBinaryContentAs(folder.resolve("3").resolve(csv.getFileName()));
      assertThat(Files.readAllLines(csv)).hasSizeGreaterThanOrEqualTo(lines);
      Path plot = csv.resolveSibling(model.name() + ending.replace("csv", "png"));
      assertThat(ImageIO.read(plot.toFile()).getWidth()).isEqualTo(900);
    }
  }

  @Test
  void aSnapshotCoversEachModel() {
    for (Model model : Model.ALL) {
      try (App app = model.create(300, model.parameter().usual(), 1)) {
        app.step(3);
        Snapshot snapshot = app.world().snapshot();
        app.step(25);
        long hash = app.world().stateHash();
        app.world().restore(snapshot);
        app.step(25);
        assertThat(app.world().stateHash()).isEqualTo(hash);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--size=0",
        "--steps=0",
        "--seeds=0",
        "--parameter=NaN",
        "--parameter=101",
        "wolves"
      })
  void aBadFlagIsNamedBeforeAnythingRuns(String flag) {
    assertThat(run(flag, "--out", folder.toString())).isEqualTo(2);
    assertThat(output.toString().lines().findFirst().orElseThrow()).contains(flag.split("=", 2)[0]);
    assertThat(folder).isEmptyDirectory();
  }
}
