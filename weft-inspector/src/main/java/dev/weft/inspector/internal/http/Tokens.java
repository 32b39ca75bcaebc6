package dev.weft.inspector.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.regex.Pattern;

/** Makes tokens, and keeps one for each port so that an open page outlives a restart of the app. */
public final class Tokens {
  /** How long a kept token is used again. */
  static final Duration LIFETIME = Duration.ofHours(12);

  private static final Pattern FORM = Pattern.compile("[A-Za-z0-9_-]{16,128}");

  private Tokens() {}

  /** Whether a text is long enough to be a token, and safe in a URL. */
  public static boolean isWellFormed(String token) {
    return FORM.matcher(token).matches();
  }

  /** 192 random bits. */
  public static String fresh() {
    byte[] bits = new byte[24];
    new SecureRandom().nextBytes(bits);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bits);
  }

  /** The token in a file if it is recent and private, and otherwise a fresh one, kept there. */
  public static String kept(Path file) {
    String token = fresh();
    try {
      if (isUsable(file)) {
        String kept = new String(Files.readAllBytes(file), UTF_8);
        if (isWellFormed(kept)) {
          return kept;
        }
      }
      // A temporary file is readable by its owner alone from the start.
      Path folder = Files.createDirectories(file.toAbsolutePath().getParent());
      Path written = Files.createTempFile(folder, "token", ".tmp");
      try {
        Files.writeString(written, token);
        Files.move(written, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(written);
      }
      return token;
    } catch (IOException | SecurityException cannotKeep) {
      // It serves for this run. After a restart the page asks for the new address.
      return token;
    }
  }

  private static boolean isUsable(Path file) throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) > 128) {
      return false;
    }
    boolean posix = file.getFileSystem().supportedFileAttributeViews().contains("posix");
    if (posix
        && !PosixFilePermissions.toString(Files.getPosixFilePermissions(file)).endsWith("------")) {
      return false;
    }
    return Files.getLastModifiedTime(file).toInstant().plus(LIFETIME).isAfter(Instant.now());
  }
}
