package dev.weft.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays the real jar with real key presses, and looks at the screen. Pictures go to target/screens.
 */
class ArenaIT {
  private static final int CYAN = 0x3de0ff;
  private static final int PINK = 0xff3d81;
  private static final int HEART = 0xff5c8a;
  private static final int GOLD = 0xffe45c;
  private static final int PATIENCE_SECONDS = 90;

  @TempDir Path folder;
  private VirtualDisplay display;
  private Process game;

  @BeforeEach
  void startTheDisplay() throws IOException {
    display = new VirtualDisplay(folder);
  }

  @AfterEach
  void stopEverything() throws InterruptedException {
    if (game != null) {
      game.destroyForcibly().waitFor();
    }
    display.stop();
  }

  @Test
  void aPlayerGoesThroughEveryScreenAndQuits() throws Exception {
    game = display.attach(arena("--seed", "1")).start();
    Predicate<BufferedImage> menu =
        s -> count(s, CYAN, 400, 150, 480, 120) > 2000 && count(s, GOLD, 400, 430, 240, 130) > 200;
    Predicate<BufferedImage> hearts = s -> count(s, HEART, 20, 15, 200, 45) > 100;
    await("menu", menu);

    display.xdotool("mousemove 900 600 key Return");
    await("playing", hearts.and(s -> count(s, CYAN, 610, 330, 60, 60) > 20));
    display.xdotool("keydown d");
    await(
        "at-the-wall",
        s -> count(s, CYAN, 610, 330, 60, 60) < 5 && count(s, CYAN, 820, 260, 200, 200) > 20);
    display.xdotool("keyup d key Escape");
    await("paused", s -> count(s, CYAN, 450, 230, 380, 80) > 1000);
    display.xdotool("key q");
    await("game-over", s -> count(s, PINK, 340, 170, 600, 80) > 1500);
    display.xdotool("key Escape");
    await("menu-again", menu);
    display.xdotool("key Escape");
    assertThat(exitCode()).as(output()).isZero();
  }

  @Test
  void theStressTestFillsTheScreenAndReportsThreeTimes() throws Exception {
    game = display.attach(arena("--stress", "--seconds", "600")).start();
    await("stress", s -> lit(s) > 25_000);

    BufferedImage first = display.screenshot();
    await("stress-moved", s -> lit(s) != lit(first) && lit(s) > 25_000);
    display.xdotool("mousemove 900 600 key Escape");
    assertThat(exitCode()).as(output()).isZero();
    assertThat(output())
        .contains("50,000 sprites")
        .containsPattern("simulation +(?!0.00)[\\d.]+ ms a step")
        .containsPattern("extraction +(?!0.00)[\\d.]+ ms a frame")
        .containsPattern("drawing +(?!0.00)[\\d.]+ ms a frame");
  }

  @Test
  void withNoDisplayItSaysSoAndHeadlessStillRuns() throws Exception {
    game = arena().start();
    assertThat(exitCode()).isEqualTo(1);
    assertThat(output()).contains("no display", "--headless").doesNotContain("Exception");
    game = arena("--headless", "--seconds", "1").start();
    assertThat(exitCode()).as(output()).isZero();
  }

  @Test
  void aDisplayThatCannotBeOpenedGetsAMessageToo() throws Exception {
    ProcessBuilder program = arena("--mute");
    program.environment().put("DISPLAY", "not-a-display");
    game = program.start();
    assertThat(exitCode()).isEqualTo(1);
    assertThat(output()).contains("cannot open a window", "--headless").doesNotContain("Exception");
  }

  private ProcessBuilder arena(String... flags) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-jar", "target/arena.jar"));
    command.addAll(List.of(flags));
    ProcessBuilder program = new ProcessBuilder(command);
    program.environment().remove("DISPLAY");
    // Sounds are loaded and mixed, but go nowhere.
    program.environment().put("ALSOFT_DRIVERS", "null");
    return program.redirectErrorStream(true).redirectOutput(folder.resolve("output").toFile());
  }

  private void await(String name, Predicate<BufferedImage> looksRight) throws Exception {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    BufferedImage screen = display.screenshot();
    while (!looksRight.test(screen) && game.isAlive() && System.nanoTime() < end) {
      Thread.sleep(100);
      screen = display.screenshot();
    }
    Path picture = Files.createDirectories(Path.of("target/screens")).resolve(name + ".png");
    ImageIO.write(screen, "png", picture.toFile());
    assertThat(looksRight.test(screen))
        .as("%s looks right. Output: %s", picture, output())
        .isTrue();
  }

  private int exitCode() throws InterruptedException {
    assertThat(game.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).as("the game ends").isTrue();
    return game.exitValue();
  }

  private String output() throws IOException {
    return Files.readString(folder.resolve("output"));
  }

  private static long count(BufferedImage screen, int colour, int x, int y, int width, int height) {
    return count(screen, rgb -> isNear(rgb, colour), x, y, width, height);
  }

  private static long count(
      BufferedImage screen, IntPredicate test, int x, int y, int width, int height) {
    return Arrays.stream(screen.getRGB(x, y, width, height, null, 0, width)).filter(test).count();
  }

  private static long lit(BufferedImage screen) {
    return count(screen, rgb -> (rgb & 0xff) > 100, 0, 0, 1280, 720);
  }

  private static boolean isNear(int rgb, int colour) {
    for (int shift = 0; shift < 24; shift += 8) {
      if (Math.abs((rgb >> shift & 0xff) - (colour >> shift & 0xff)) > 55) {
        return false;
      }
    }
    return true;
  }
}
