package dev.weft.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks that the two pages which claim to list everything do. */
class IndexPagesTest {
  private static final Path CHECKOUT = Path.of(System.getProperty("checkout"));
  private static final Pattern TYPE_ROW = Pattern.compile("(?m)^\\| \\[`@?(\\w+)");

  @Test
  void theApiPageHasOneRowForEachPublicTypeAndNoOther() throws Exception {
    List<String> types = new ArrayList<>();
    for (String file : files("weft-core/src/main/java/dev/weft", "\\w+\\.java")) {
      String name = file.replace(".java", "");
      if (Modifier.isPublic(Class.forName("dev.weft." + name).getModifiers())) {
        types.add(name);
      }
    }
    String page = Files.readString(CHECKOUT.resolve("docs/api.md"));
    assertThat(TYPE_ROW.matcher(page).results().map(row -> row.group(1)))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(types);
  }

  @Test
  void theReadmesTableLinksToEveryPage() throws IOException {
    String readme = Files.readString(CHECKOUT.resolve("README.md"));
    String table = readme.substring(readme.indexOf("## Manual"));
    assertThat(files("docs", ".+\\.md"))
        .isNotEmpty()
        .filteredOn(page -> !table.contains("(docs/" + page + ")"))
        .isEmpty();
  }

  private static List<String> files(String folder, String pattern) throws IOException {
    try (Stream<Path> files = Files.list(CHECKOUT.resolve(folder))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.matches(pattern))
          .toList();
    }
  }
}
