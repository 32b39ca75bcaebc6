package dev.weft.inspector.internal.http;

import dev.weft.WeftException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Pattern;

/** The page's files, from the jar. */
final class Assets {
  /** No dots but the extensions', so that no path leaves the folder. */
  private static final Pattern PATH = Pattern.compile("(/[\\w-]+){1,4}(\\.\\w+){1,3}");

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "svg", "image/svg+xml");

  private Assets() {}

  static String contentType(String path) {
    return TYPES.getOrDefault(path.substring(path.lastIndexOf('.') + 1), "text/plain");
  }

  static byte[] read(String path) throws IOException, Refusal {
    if (PATH.matcher(path).matches()) {
      try (InputStream in = Assets.class.getResourceAsStream("/dev/weft/inspector/page" + path)) {
        if (in != null) {
          return in.readAllBytes();
        }
      }
    }
    throw new Refusal(
        404,
        new WeftException(
            "bad-request", "There is no such file.", "The page is at / and the protocol at /rpc."));
  }
}
