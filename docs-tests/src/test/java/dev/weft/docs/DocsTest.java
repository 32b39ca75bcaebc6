package dev.weft.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the README and every page under docs, or only the one that -Dpage names. */
class DocsTest {
  private static final Path CHECKOUT =
      Path.of(System.getProperty("checkout", "..")).toAbsolutePath().normalize();

  static List<Path> pages() throws IOException {
    String only = System.getProperty("page", "");
    try (Stream<Path> docs = Files.walk(CHECKOUT.resolve("docs"))) {
      List<Path> pages =
          Stream.concat(Stream.of(CHECKOUT.resolve("README.md")), docs.sorted())
              .filter(file -> file.toString().endsWith(".md") && Files.exists(file))
              .filter(file -> only.isEmpty() || file.endsWith(only) || file.endsWith(only + ".md"))
              .map(CHECKOUT::relativize)
              .toList();
      assertThat(pages).as("pages named '%s'", only).isNotEmpty();
      return pages;
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void samplesCompileAndRun(Path page, @TempDir Path scratch) throws IOException {
    Samples.check(Page.read(CHECKOUT, CHECKOUT.resolve(page)), scratch);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void relativeLinksResolve(Path page) throws IOException {
    assertThat(Links.broken(Page.read(CHECKOUT, CHECKOUT.resolve(page)))).isEmpty();
  }
}
