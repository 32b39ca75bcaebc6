package dev.weft.internal.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NearestTest {
  private static final List<String> NAMES = List.of("goblin-chief", "goblin", "orc", "dragon");

  @Test
  void findsSlipsOfTheHandNearestFirst() {
    assertThat(Nearest.to("Goblin", NAMES)).containsExactly("goblin", "goblin-chief");
    assertThat(Nearest.to("ocr", NAMES)).containsExactly("orc");
    assertThat(Nearest.hint("dargn", NAMES)).isEqualTo("Did you mean dragon? ");
  }

  @Test
  void suggestsNothingForAnUnrelatedName() {
    assertThat(Nearest.hint("", NAMES)).isEmpty();
    assertThat(Nearest.hint("x".repeat(1_000_000), NAMES)).isEmpty();
  }
}
