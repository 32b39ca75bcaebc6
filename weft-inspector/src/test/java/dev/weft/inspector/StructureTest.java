package dev.weft.inspector;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StructureTest {
  @Test
  void packagesDependOneWay() {
    slices()
        .matching("dev.weft.(**)")
        .should()
        .beFreeOfCycles()
        .check(
            new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.weft.inspector"));
  }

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
