package dev.weft.inspector.internal.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TokensTest {
  @TempDir Path folder;

  @Test
  void aTokenIsKeptUntilItIsOld() throws IOException {
    Path file = folder.resolve("new/token");
    String token = Tokens.kept(file);
    assertThat(Tokens.kept(file)).isEqualTo(token);
    Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Tokens.LIFETIME)));
    assertThat(Tokens.kept(file)).isNotEqualTo(token).isEqualTo(Files.readString(file));
  }

  @Test
  @org.junit.jupiter.api.condition.DisabledOnOs(org.junit.jupiter.api.condition.OS.WINDOWS)
  void aTokenThatOthersCouldReadIsReplacedByAPrivateOne() throws IOException {
    Path file = folder.resolve("token");
    String token = Tokens.kept(file);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
    assertThat(Tokens.kept(file)).isNotEqualTo(token);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void anEmptyOrUnwritableFileStillGivesAToken() throws IOException {
    Path file = folder.resolve("token");
    Tokens.kept(file);
    Files.writeString(file, "");
    assertThat(Tokens.kept(file)).hasSize(32);
    assertThat(Tokens.kept(file.resolve("below-a-file"))).hasSize(32);
  }
}
