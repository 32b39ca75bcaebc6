package dev.weft.save.internal.binary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.junit.jupiter.api.Test;

class TableCrc32cTest {
  @Test
  void itAgreesWithTheJdks() {
    byte[] bytes = new byte[2_000];
    new Random(1).nextBytes(bytes);
    Checksum own = new TableCrc32c();
    Checksum jdks = new CRC32C();
    for (int length = 0; length < 1_000; length += 37) {
      own.update(bytes, length, length);
      jdks.update(bytes, length, length);
      assertThat(own.getValue()).isEqualTo(jdks.getValue());
    }
  }
}
