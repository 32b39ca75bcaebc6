package dev.weft.examples.roguelike;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.examples.roguelike.game.Game;
import dev.weft.examples.roguelike.model.Turn;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the packaged jar in a pseudo-terminal, on a tmux server of its own. */
class TerminalIT {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final String JAR = Path.of("target", "roguelike.jar").toAbsolutePath().toString();

  @TempDir Path folder;

  @BeforeEach
  void openATerminal() throws Exception {
    tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", folder.toString(), "sh");
  }

  @AfterEach
  void closeTheTerminal() throws Exception {
    tmux("kill-server");
  }

  @Test
  void aGameIsPlayedSavedContinuedWonAndReplayed() throws Exception {
    start("--seed 7");
    await("Floor 1/8");
    press("?", "Death is final");
    press("Space", "Turn 1");
    press("Down", "Turn 2");
    press("i", "dagger (equipped)");
    press("a", "You put away the dagger.");
    assertThat(tmux("capture-pane", "-p", "-e")).as("colours").contains("38;5;231");
    press("q", "exit 0");
    assertThat(screen()).contains("Saved in game").doesNotContain("Floor 1/8");

    start("--spawn 'golden shuttle' --record won");
    await("Turn 3");
    press("o", "The game is over.");
    press("Enter", "V I C T O R Y");
    press("Enter", "exit 0");
    assertThat(folder.resolve("game")).doesNotExist();

    start("--replay won");
    assertThat(await("exit 0")).contains("replayed");
  }

  @Test
  void deathIsShownAndEndsTheSave() throws Exception {
    start("--seed 7 --spawn ogre --spawn troll");
    await("O ogre");
    press(".".repeat(40), "You die.");
    press("Enter", "Killed by a");
    press("Enter", "exit 0");
    assertThat(folder.resolve("game")).doesNotExist();
  }

  @Test
  void aSmallWindowIsAskedToGrowAndControlCSaves() throws Exception {
    start("--seed 7");
    await("Turn 1");
    tmux("resize-window", "-x", "60", "-y", "20");
    await("Enlarge the window");
    tmux("resize-window", "-x", "100", "-y", "30");
    await("Turn 1");
    press(".", "Turn 2");
    press("C-c", "Saved in game");
    assertThat(savedTurn()).isEqualTo(2);
  }

  @Test
  void closingTheWindowSaves() throws Exception {
    start("--seed 7");
    await("Turn 1");
    press(".", "Turn 2");
    tmux("respawn-pane", "-k", "sh");
    await(screen -> savedTurn() == 2, "the save");
  }

  @Test
  void theInspectorIsServedWhileTheGameWaitsForAKey() throws Exception {
    start("--seed 7 --inspect 0");
    await("28/28");
    URI page = URI.create(await("token=").replaceAll("(?s).*(http://\\S+).*", "$1"));

    String player = rpc(page, "world.query", "{'text': 'Player, Look'}");
    assertThat(player).contains("WHITE");
    String entity = player.replaceAll(".*\"entity\":\"(\\w+)\".*", "$1");
    rpc(
        page,
        "world.mutate_components",
        "{'entity': '" + entity + "', 'component': 'Health', 'path': 'current', 'value': 13}");
    await("13/28");
    press("q", "exit 0");
  }

  private static String rpc(URI page, String method, String params) throws Exception {
    String call =
        "{'jsonrpc': '2.0', 'id': 1, 'method': '%s', 'params': %s}".formatted(method, params);
    HttpRequest request =
        HttpRequest.newBuilder(page.resolve("/rpc?" + page.getQuery()))
            .header("Content-Type", "application/json")
            .timeout(Duration.ofSeconds(60))
            .POST(HttpRequest.BodyPublishers.ofString(call.replace('\'', '"')))
            .build();
    String answer =
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body();
    assertThat(answer).contains("\"result\"");
    return answer;
  }

  @Test
  void withNoTerminalItSaysSo() throws Exception {
    Process game =
        new ProcessBuilder(JAVA, "-jar", JAR, "--save", "game")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    game.getOutputStream().close();
    assertThat(new String(game.getInputStream().readAllBytes(), UTF_8).lines())
        .singleElement()
        .asString()
        .contains("needs a terminal");
    assertThat(game.waitFor()).isEqualTo(1);
    assertThat(folder.resolve("game")).doesNotExist();
  }

  private int savedTurn() {
    try (Game game = Game.load(folder.resolve("game"))) {
      return game.world().resource(Turn.class).number();
    }
  }

  private void start(String flags) throws Exception {
    tmux(
        "send-keys",
        "clear; '%s' -jar '%s' --save game %s; echo exit $?".formatted(JAVA, JAR, flags),
        "Enter");
    await(
        screen -> !screen.contains("exit 0") || screen.contains("replayed"),
        "the last run to be cleared");
  }

  private void press(String key, String expected) throws Exception {
    tmux("send-keys", key);
    await(expected);
  }

  private String await(String text) throws Exception {
    return await(screen -> screen.contains(text), text);
  }

  private String await(Predicate<String> ready, String what) throws Exception {
    for (int tries = 0; tries < 600; tries++) {
      String screen = screen();
      if (ready.test(screen)) {
        return screen;
      }
      Thread.sleep(100);
    }
    throw new AssertionError("Waited in vain for " + what + ":\n" + screen());
  }

  private String screen() throws Exception {
    return tmux("capture-pane", "-p", "-J");
  }

  private String tmux(String... args) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of("tmux", "-f", "/dev/null", "-S", folder.resolve("tmux").toString()));
    command.addAll(List.of(args));
    Process tmux = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(tmux.getInputStream().readAllBytes(), UTF_8);
    assertThat(tmux.waitFor()).as(output).isZero();
    return output;
  }
}
