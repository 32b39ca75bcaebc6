package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.WeftException;
import dev.weft.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicSaveTest {
  record Grain(long number) {}

  record Stall() {}

  /**
   * Saves a large world. With a {@link Stall} in it, that stops for good part of the way through.
   */
  public static void main(String[] args) {
    World world = new World();
    world.builder().insertEach(Grain.class, Grain::new).spawn(50_000);
    if (args[0].contains("killed")) {
      world.spawn(new Stall());
    }
    try {
      SaveFormat.builder()
          .saved(Grain.class, Stall.class)
          .codec(Stall.class, String.class, stall -> stall(), text -> new Stall())
          .build()
          .save(world, Path.of(args[0]));
    } catch (WeftException e) {
      System.out.println(e.code());
    }
  }

  private static String stall() {
    System.out.println("stalled");
    return new java.util.Scanner(System.in, StandardCharsets.UTF_8).nextLine();
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"killed.sav", "killed.json"})
  void killingTheProcessDuringASaveLeavesThePreviousFile(String name, @TempDir Path folder)
      throws Exception {
    Path file = folder.resolve(name);
    format(Grain.class).save(worldOf(new Grain(7)), file);
    byte[] before = Files.readAllBytes(file);
    Process child = Child.start(List.of(), AtomicSaveTest.class, file.toString());
    try {
      assertThat(child.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("stalled");
    } finally {
      child.toHandle().destroyForcibly();
      child.waitFor();
    }
    assertThat(file).hasBinaryContent(before);
    Path leftover = list(folder).get(0);
    assertThat(Files.size(leftover)).isGreaterThan(100_000);

    Files.setLastModifiedTime(leftover, FileTime.fromMillis(0));
    format(Grain.class).save(worldOf(new Grain(8)), file);
    assertThat(list(folder)).containsExactly(file);
  }

  @ParameterizedTest
  @ValueSource(strings = {"full.sav", "full.json"})
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aWriteThatTheSystemRefusesLeavesThePreviousFile(String name, @TempDir Path folder)
      throws IOException {
    Path file = folder.resolve(name);
    format(Grain.class).save(worldOf(new Grain(7)), file);
    byte[] before = Files.readAllBytes(file);
    List<String> limited = List.of("sh", "-c", "ulimit -f 200 && exec \"$@\"", "sh");
    assertThat(Child.output(Child.start(limited, AtomicSaveTest.class, file.toString()), 60))
        .contains("save-io");
    assertThat(file).hasBinaryContent(before);
    assertThat(list(folder)).containsExactly(file);
  }
}
