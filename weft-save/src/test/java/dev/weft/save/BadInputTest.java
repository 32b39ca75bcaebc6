package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.World;
import dev.weft.save.Farm.*;
import dev.weft.save.SaveFormat.Form;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
  private static final String EDITED =
      """
      { // The keys are in another order.
        "entities": [
          {"components": {"Sleepy": {"turns": 3,},}, /* here */ "id": "0v1"},
        ],
        "version": 1, "format": 1, "weft": "world",
      }
      """;

  private final World world = worldOf(new Brand(1, "mine"));

  private void assertRefused(String code, InputStream in, String... words) {
    long hash = world.stateHash();
    assertFails(code, () -> Farm.FORMAT.load(world, in), words);
    assertThat(world.stateHash()).isEqualTo(hash);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void editedJsonLoadsTheSame(String charset) {
    for (String text : List.of(EDITED, "\uFEFF" + EDITED.replace("\n", "\r\n"))) {
      assertThat(
              load(Farm.FORMAT, in(text.getBytes(Charset.forName(charset))))
                  .diff(worldOf(new Sleepy(3))))
          .isEmpty();
    }
  }

  @Test
  void nullAndAClosedAppAreRefused() {
    SaveFormat format = Farm.FORMAT;
    World world = new World();
    assertFails("null-argument", () -> format.load(world, (Path) null), "\"path\"");
    assertFails("null-argument", () -> bytes(format, world, null), "\"form\"");
    assertFails("null-argument", () -> new Replica(format, world).apply(null), "\"delta\"");
    assertFails("null-argument", () -> SaveFormat.builder().afterLoad(null), "\"hook\"");

    App app = new App(world);
    byte[] save = bytes(format, app, SaveFormat.Form.BINARY);
    app.close();
    assertFails("app-closed", () -> bytes(format, app, SaveFormat.Form.BINARY));
    assertFails("app-closed", () -> format.load(app, in(save)));
  }

  @Test
  void aMisspeltNameGetsItsLineItsColumnAndTheNearestName() {
    assertRefused(
        "unknown-field",
        in(EDITED.replace("turns", "trns")),
        "line 3, column 32",
        "Did you mean turns?");
    assertRefused(
        "unknown-type",
        in(EDITED.replace("Sleepy", "Slepy")),
        "line 3, column 21",
        "Did you mean Sleepy?");
    assertRefused(
        "unknown-field", in(EDITED.replace("entities", "entitys")), "line 2, column 3", "entities");
    assertRefused(
        "save-corrupt", in(EDITED.replace("3,", "3, \"turns\": 4")), "line 3", "Duplicate");
  }

  @Test
  void everyCutAndEveryFlippedByteOfABinarySaveIsCorrupt() {
    byte[] save = bytes(Farm.FORMAT, worldOf(new Sleepy(1), new Brand(2, "b")), Form.BINARY);
    for (int at = 0; at < save.length; at++) {
      assertRefused("save-corrupt", in(Arrays.copyOf(save, at)));
      byte[] flipped = save.clone();
      flipped[at] = (byte) (flipped[at] ^ (1 << (at % 8)));
      assertRefused("save-corrupt", in(flipped));
    }
  }

  @Test
  void foreignTooNewTooLargeAndAbsentFilesGetTheirCodes(@TempDir Path folder) {
    for (String foreign :
        List.of("", " ", "{}", "[1]", "hello", EDITED + "{}", EDITED.substring(0, 70))) {
      assertRefused("save-corrupt", in(foreign));
    }
    assertRefused(
        "save-too-new", in(EDITED.replace("\"format\": 1", "\"format\": 3, \"novel\": 1")));
    byte[] newer = bytes(Farm.FORMAT, world, Form.BINARY);
    newer[8] = 3;
    CRC32C checksum = new CRC32C();
    checksum.update(newer, 0, 12);
    ByteBuffer.wrap(newer).order(ByteOrder.LITTLE_ENDIAN).putInt(12, (int) checksum.getValue());
    assertRefused("save-too-new", in(newer));
    assertRefused("save-too-large", in("{\"a\":" + "[".repeat(100_000)));
    assertFails("save-not-found", () -> Farm.FORMAT.load(world, folder.resolve("none")));
    SaveFormat small = Farm.builder().maxBytes(50).build();
    for (Form form : Form.values()) {
      assertFails("save-too-large", () -> small.load(world, in(bytes(Farm.FORMAT, world, form))));
      assertFails("save-too-large", () -> bytes(small, world, form));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "entities: [{id: '0v1'}, {id: '0v1'}]",
        "entities: [{id: '500000000v1'}]",
        "entities: [{id: '0v1'}], slots: {free: ['0v1']}",
        "entities: [{id: '0v1', components: {'weft.ChildOf': {parent: '0v1'}}}]",
        "entities: [{id: '0v1', components: {Follows: {leader: '7v1'}}}]",
        "entities: [{components: {Brand: {number: 1, owner: ''}}}, {components: {Brand: {number: 1, owner: ''}}}]"
      })
  void anImpossibleWorldIsRefused(String content) {
    assertRefused("save-corrupt", in("{weft: 'world', format: 1, version: 1, " + content + "}"));
  }
}
