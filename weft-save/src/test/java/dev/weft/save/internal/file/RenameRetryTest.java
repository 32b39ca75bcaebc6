package dev.weft.save.internal.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import org.junit.jupiter.api.Test;

/** The rename is a stand-in that fails as Windows does while another program has the file open. */
class RenameRetryTest {
  private int attempts;

  private void renameFailing(int times) throws IOException {
    AtomicFile.retrying(
        () -> {
          if (++attempts <= times) {
            throw new AccessDeniedException("slot.sav");
          }
        });
  }

  @Test
  void aFileThatIsSoonClosedIsReplaced() throws IOException {
    renameFailing(2);
    assertThat(attempts).isEqualTo(3);
  }

  @Test
  void aFileThatStaysOpenFailsAfterAFewAttempts() {
    assertThatThrownBy(() -> renameFailing(100)).isInstanceOf(AccessDeniedException.class);
    assertThat(attempts).isEqualTo(6);
  }
}
