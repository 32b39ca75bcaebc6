package dev.weft.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PageSourceTest {
  @Test
  void thePageNeverTurnsTextIntoMarkup() throws IOException {
    try (Stream<Path> scripts =
        Files.list(Path.of("src/main/resources/dev/weft/inspector/page/js"))) {
      assertThat(scripts)
          .isNotEmpty()
          .allSatisfy(
              script ->
                  assertThat(script)
                      .content(UTF_8)
                      .doesNotContain(
                          "innerHTML", "outerHTML", "insertAdjacentHTML", "document.write"));
    }
  }
}
