package dev.weft.save;

import static dev.weft.save.Trips.assertFails;
import static dev.weft.save.Trips.only;
import static dev.weft.save.Trips.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Phase;
import dev.weft.Systems;
import dev.weft.World;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Saves to paths that are not plain writable files, and from a thread that was interrupted. */
class SavePathTest {
  record Gold(int coins) {}

  private static final SaveFormat FORMAT = Trips.format(Gold.class);

  @TempDir Path folder;

  @AfterEach
  void clearTheInterrupt() {
    Thread.interrupted();
  }

  private static void save(int coins, Path file) {
    FORMAT.save(worldOf(new Gold(coins)), file);
  }

  private static int coinsIn(Path file) {
    World world = new World();
    FORMAT.load(world, file);
    return only(world, Gold.class).coins();
  }

  @Test
  void anAppThatAnInterruptEndedSavesOnClose() {
    Path file = folder.resolve("last.sav");
    try (App app = new App(worldOf(new Gold(3)))) {
      app.add(Phase.UPDATE, Systems.exclusive("stop", world -> Thread.currentThread().interrupt()));
      app.onClose(() -> FORMAT.save(app.world(), file)).run();
    }
    assertThat(Thread.interrupted()).isTrue();
    assertThat(coinsIn(file)).isEqualTo(3);
  }

  @Test
  void anInterruptedThreadLoads() {
    Path file = folder.resolve("slot.sav");
    save(1, file);
    Thread.currentThread().interrupt();
    assertThat(coinsIn(file)).isOne();
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aReadOnlyFileIsRefused() {
    Path file = folder.resolve("kept.sav");
    save(1, file);
    assertThat(file.toFile().setReadOnly()).isTrue();
    assertFails("save-io", () -> save(2, file), "read-only");
    assertThat(coinsIn(file)).isOne();
    assertThat(folder.toFile().list()).containsExactly("kept.sav");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void linksToAFileThatIsNotYetMadeAreWrittenThrough() throws IOException {
    Path inner = Files.createSymbolicLink(folder.resolve("inner"), Path.of("cloud", "real.sav"));
    Path outer = Files.createSymbolicLink(folder.resolve("outer"), inner);
    for (int coins = 1; coins <= 2; coins++) {
      save(coins, outer);
      assertThat(outer).isSymbolicLink();
      assertThat(inner).isSymbolicLink();
      assertThat(coinsIn(folder.resolve("cloud/real.sav"))).isEqualTo(coins);
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aLinkToItselfIsRefused() throws IOException {
    Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
    assertFails("save-io", () -> save(1, loop));
    assertThat(Files.isSymbolicLink(loop)).isTrue();
  }

  @Test
  void aFileInAZipArchiveIsReplaced() throws IOException {
    Path archive = folder.resolve("saves.zip");
    try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("create", "true"))) {
      save(1, zip.getPath("slots/one.sav"));
      save(2, zip.getPath("slots/one.sav"));
    }
    try (FileSystem zip = FileSystems.newFileSystem(archive)) {
      assertThat(coinsIn(zip.getPath("slots/one.sav"))).isEqualTo(2);
      save(3, zip.getPath("slots/one.sav"));
      assertThat(coinsIn(zip.getPath("slots/one.sav"))).isEqualTo(3);
    }
  }
}
