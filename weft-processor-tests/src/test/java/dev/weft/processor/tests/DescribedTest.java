package dev.weft.processor.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

class DescribedTest {
  @Test
  void itCoversNestedRecordsAndTheVariantsOfSealedTypes() throws IOException {
    String source =
        """
        package demo;
        @dev.weft.Described class Game {
          static int count;
          private record Wind(int speed, int angle) {}
          record Marker() {}
          static class Plain { int unlisted; }
          enum Mood { CALM {} }
          sealed interface Order permits Go, Game.Halt {}
          @dev.weft.Described record Halt(int why) implements Order {}
        }
        final class Go implements Game.Order { int y, x; }
        """;
    Compilation compilation = Project.compile("demo.Game", source);
    assertThat(compilation.diagnostics()).isEmpty();
    Map<String, String> lists = new HashMap<>();
    for (JavaFileObject file : compilation.generatedSourceFiles()) {
      lists.put(
          file.getName().replaceAll(".*/|_Members.java", ""),
          file.getCharContent(true).toString().replaceAll("(?s).*String\\[]\\[] |;.*|\"", ""));
    }
    assertThat(lists)
        .isEqualTo(
            Map.of(
                "Game_Wind",
                "{{speed, angle}, {}}",
                "Game_Order",
                "{{}, {demo.Go, demo.Game$Halt}}",
                "Game_Halt",
                "{{why}, {}}",
                "Go",
                "{{y, x}, {}}"));
  }
}
