package dev.weft.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ErrorCodesTest {
  private static final Path CHECKOUT = Path.of(System.getProperty("checkout")).normalize();
  private static final Pattern RAISED = Pattern.compile("new WeftException\\(\\s*\"([a-z-]+)\"");
  private static final Pattern THROWS = Pattern.compile("@throws WeftException([^/]*)");
  private static final Pattern CODE = Pattern.compile("\\{@code[\\s*]+([a-z]+-[a-z-]+)}");
  private static final Pattern LISTED = Pattern.compile("(?m)^\\| `([a-z-]+)` \\|");

  @Test
  void everyCodeThatIsRaisedIsListed() throws IOException {
    assertThat(listed()).containsAll(matches(RAISED, sources())).doesNotHaveDuplicates();
  }

  @Test
  void everyListedCodeIsInTheSource() throws IOException {
    String sources = sources();
    assertThat(listed())
        .isNotEmpty()
        .filteredOn(code -> !sources.contains('"' + code + '"'))
        .isEmpty();
  }

  @Test
  void everyCodeThatJavadocNamesIsListed() throws IOException {
    List<String> named = matches(CODE, String.join("\n", matches(THROWS, sources())));
    assertThat(named).isNotEmpty().isSubsetOf(listed());
  }

  private static List<String> listed() throws IOException {
    return matches(LISTED, Files.readString(CHECKOUT.resolve("docs/errors.md")));
  }

  private static List<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static String sources() throws IOException {
    StringBuilder all = new StringBuilder();
    try (Stream<Path> files = Files.walk(CHECKOUT)) {
      for (Path file : files.filter(ErrorCodesTest::isLibrarySource).toList()) {
        all.append(Files.readString(file));
      }
    }
    return all.toString();
  }

  private static boolean isLibrarySource(Path file) {
    String path = CHECKOUT.relativize(file).toString().replace('\\', '/');
    return path.matches("weft-[a-z]+/src/main/.*\\.(java|kt)");
  }
}
