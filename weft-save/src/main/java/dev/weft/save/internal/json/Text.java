package dev.weft.save.internal.json;

import dev.weft.save.internal.tree.TreeError;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Decodes a text file as editors save it: UTF-8, UTF-16 or UTF-32, with or without a mark. */
public final class Text {
  private Text() {}

  public static CharBuffer decode(byte[] bytes) {
    Charset charset = detect(bytes);
    CharBuffer text = CharBuffer.allocate(bytes.length);
    CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true);
    text.flip();
    while (text.hasRemaining() && text.get(text.position()) == '\uFEFF') {
      text.get();
    }
    if (result.isError()) {
      String before = text.toString();
      int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
      throw new TreeError(
              "save-corrupt",
              "It is neither a binary save nor text in " + charset + ".",
              "If you edited it, save it as UTF-8.")
          .at(TreeError.place(line, before.length() - before.lastIndexOf('\n')));
    }
    return text;
  }

  // JSON starts with an ASCII character, so without a mark the zero bytes tell the encoding.
  private static Charset detect(byte[] bytes) {
    if (bytes.length < 4) {
      return StandardCharsets.UTF_8;
    }
    int start = ByteBuffer.wrap(bytes).getInt();
    if (start >>> 16 == 0) {
      return Charset.forName("UTF-32BE");
    }
    if ((start & 0xFFFF) == 0) {
      return Charset.forName("UTF-32LE");
    }
    if (start >>> 16 == 0xFEFF || bytes[0] == 0) {
      return StandardCharsets.UTF_16BE;
    }
    return start >>> 16 == 0xFFFE || bytes[1] == 0
        ? StandardCharsets.UTF_16LE
        : StandardCharsets.UTF_8;
  }
}
