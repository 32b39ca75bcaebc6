package dev.weft.examples.roguelike;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.game.Game;
import dev.weft.examples.roguelike.model.Creatures.Health;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  @TempDir Path folder;
  private final StringWriter output = new StringWriter();

  private int run(Object... args) {
    PrintWriter writer = new PrintWriter(output, true);
    return Main.run(writer, writer, Stream.of(args).map(String::valueOf).toArray(String[]::new));
  }

  private Path saved(Consumer<Game> after) {
    try (Game game = Game.begin(8)) {
      game.play(new Action.Conjure("wand of frost"));
      Bot.play(game, 150);
      after.accept(game);
      game.save(folder.resolve("game"));
      return folder.resolve("game");
    }
  }

  @Test
  void contentListsEveryNameOneALine() {
    assertThat(run("--content")).isZero();
    assertThat(output.toString().lines())
        .hasSizeGreaterThanOrEqualTo(40)
        .contains("rat", "fire trap", "potion of healing");
  }

  @Test
  void aMisspeltNameGetsTheNearest() {
    assertThat(run("--save", folder.resolve("game"), "--spawn", "gobiln")).isEqualTo(1);
    assertThat(output.toString()).contains("gobiln", "goblin", "--content");
  }

  @Test
  void aRecordedGameReplaysToTheSameHash() {
    assertThat(run("--replay", saved(game -> {}))).isZero();
    assertThat(output.toString()).matches("recorded (\\w{16})\\Rreplayed \\1\\R");
  }

  @Test
  void aGameThatWasTamperedWithDoesNot() {
    assertThat(run("--replay", saved(game -> game.world().insert(game.hero(), new Health(99, 99)))))
        .isEqualTo(1);
    assertThat(output.toString()).contains("The replay differs");
  }

  @Test
  void aSeedDoesNotSilentlyReplaceASavedGame() {
    assertThat(run("--save", saved(game -> {}), "--seed", 1)).isEqualTo(1);
    assertThat(output.toString()).contains("--new");
  }

  @Test
  void aFileThatIsNoSaveIsReportedAndKept() throws IOException {
    Path file = Files.writeString(folder.resolve("notes"), "milk, eggs");
    assertThat(run("--save", file)).isEqualTo(1);
    assertThat(output.toString()).contains("save-corrupt").doesNotContain("\tat ");
    assertThat(file).hasContent("milk, eggs");
  }
}
