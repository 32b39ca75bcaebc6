package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.WeftException;
import dev.weft.save.SaveFormat.Form;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;

class FuzzTest {
  private static final int SIGNATURE = 16;
  private static final List<String> WORDS =
      List.of(
          "null",
          "[]",
          "{}",
          "-1",
          "0",
          "1e999",
          "2147483647",
          "9223372036854775807",
          "\"\"",
          "true",
          "\"0v1\"",
          "\"4294967295v1\"",
          "\"500000000v1\"",
          "[null]",
          "{\"any\": 1}",
          "\"Season\"",
          "\"weft.Rng\"");
  private static final Pattern TOKEN =
      Pattern.compile("\"[^\"]*\"|-?[0-9.]+|true|false|null|\\[[^\\[\\]]*]|\\{[^{}]*}");

  @Test
  void mutatedFilesLoadOrAreRefusedUnderASmallHeap() throws IOException {
    String rounds = System.getProperty("weft.fuzz", "3000");
    assertThat(Child.output(Child.start(List.of(), FuzzTest.class, rounds), 600))
        .contains(
            "finished", "loaded", "save-corrupt", "bad-value", "unknown-type", "unknown-field");
  }

  public static void main(String[] args) {
    Set<String> outcomes = new TreeSet<>();
    SaveFormat later =
        Farm.builder().version(2).migrateTo(2, m -> m.renameType("Old", "New")).build();
    try (App app = Farm.app(1)) {
      app.step(12);
      byte[] binary = bytes(Farm.FORMAT, app, Form.BINARY);
      String json = new String(bytes(Farm.FORMAT, app, Form.JSON), StandardCharsets.UTF_8);
      List<java.util.regex.MatchResult> tokens =
          TOKEN.matcher(json.replace('[', ' ').replace('{', ' ')).results().toList();
      List<java.util.regex.MatchResult> parts = TOKEN.matcher(json).results().toList();
      for (int seed = 0; seed < Integer.parseInt(args[0]); seed++) {
        SplittableRandom random = new SplittableRandom(seed);
        byte[] file =
            seed % 2 == 0
                ? mutate(binary, random)
                : mutate(json, random.nextBoolean() ? tokens : parts, random);
        long hash = app.world().stateHash();
        try {
          (random.nextBoolean() ? later : Farm.FORMAT).load(app, in(file));
          outcomes.add("loaded");
        } catch (WeftException e) {
          outcomes.add(e.code());
          if (e.getCause() instanceof Error || app.world().stateHash() != hash) {
            throw new AssertionError("seed " + seed, e);
          }
        }
      }
    }
    System.out.println("finished " + outcomes);
  }

  // The checksum is made right again, or nothing behind it would be reached.
  private static byte[] mutate(byte[] file, SplittableRandom random) {
    byte[] bytes = file.clone();
    int end = bytes.length - Integer.BYTES;
    int at = random.nextInt(SIGNATURE + Integer.BYTES, end - 5);
    switch (random.nextInt(4)) {
      case 0 -> bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
      case 1 -> bytes[at] = (byte) random.nextInt(16);
      case 2 -> System.arraycopy(new byte[] {-1, -1, -1, -1, 3}, 0, bytes, at, 5);
      default -> System.arraycopy(file, random.nextInt(end - 5), bytes, at, 5);
    }
    CRC32C checksum = new CRC32C();
    checksum.update(bytes, SIGNATURE, end - SIGNATURE);
    return ByteBuffer.wrap(bytes)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(end, (int) checksum.getValue())
        .array();
  }

  private static byte[] mutate(
      String json, List<java.util.regex.MatchResult> tokens, SplittableRandom random) {
    var token = tokens.get(random.nextInt(tokens.size()));
    String word =
        random.nextBoolean()
            ? WORDS.get(random.nextInt(WORDS.size()))
            : tokens.get(random.nextInt(tokens.size())).group();
    return (json.substring(0, token.start()) + word + json.substring(token.end()))
        .getBytes(StandardCharsets.UTF_8);
  }
}
