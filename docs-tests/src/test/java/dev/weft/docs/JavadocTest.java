package dev.weft.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the Javadoc of the types that docs/api.md tells a new user to start with. */
class JavadocTest {
  private static final Path CHECKOUT = Path.of(System.getProperty("checkout")).normalize();
  private static final Pattern TYPE = Pattern.compile("(?m)^\\| \\[`@?(\\w+)");

  static List<String> firstTypes() throws IOException {
    String api = Files.readString(CHECKOUT.resolve("docs/api.md"));
    int start = api.indexOf("## Start with these");
    String table = api.substring(start, api.indexOf("\n## ", start));
    return TYPE.matcher(table).results().map(match -> match.group(1)).toList();
  }

  @ParameterizedTest
  @MethodSource("firstTypes")
  void hasAnExampleThatRuns(String type, @TempDir Path scratch) throws IOException {
    Path source = CHECKOUT.resolve("weft-core/src/main/java/dev/weft/" + type + ".java");
    Page page = Page.readJavadoc(CHECKOUT, source);
    assertThat(page.blocks()).isNotEmpty();
    Samples.check(page, scratch);
  }
}
