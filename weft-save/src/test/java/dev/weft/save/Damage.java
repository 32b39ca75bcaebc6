package dev.weft.save;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/** Changes a file in one place. */
final class Damage {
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

  private final String json;
  private final List<MatchResult> scalars;
  private final List<MatchResult> parts;

  Damage(String json) {
    this.json = json;
    scalars = TOKEN.matcher(json.replace('[', ' ').replace('{', ' ')).results().toList();
    parts = TOKEN.matcher(json).results().toList();
  }

  /** Replaces a name, a value or an innermost list or object. */
  byte[] json(SplittableRandom random) {
    List<MatchResult> tokens = random.nextBoolean() ? scalars : parts;
    var token = tokens.get(random.nextInt(tokens.size()));
    String word =
        random.nextBoolean()
            ? WORDS.get(random.nextInt(WORDS.size()))
            : tokens.get(random.nextInt(tokens.size())).group();
    return (json.substring(0, token.start()) + word + json.substring(token.end()))
        .getBytes(StandardCharsets.UTF_8);
  }

  // The checksum is made right again, or nothing behind it would be reached.
  static byte[] binary(byte[] file, SplittableRandom random) {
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
}
