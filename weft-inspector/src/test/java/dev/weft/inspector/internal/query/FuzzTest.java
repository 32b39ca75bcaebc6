package dev.weft.inspector.internal.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.inspector.Game;
import dev.weft.inspector.internal.model.Registry;
import dev.weft.inspector.internal.rpc.RpcError;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Whatever the text, the outcome is a filter that runs or a mistake with a column in the text. */
class FuzzTest {
  private static final List<String> SEEDS =
      List.of(
          "Position, Velocity, !Frozen, ?Unit, Health.hp < 10",
          "Name.value ~ \"a\\\"b\", Unit.side != BLUE, Unit.target == 0v1",
          "Game.Unit.stats.speed >= -1.5e3, Unit.serial <= 99, Stunned.turns == 3, Unit.elite == true");
  private static final List<String> PIECES =
      List.of(
          ",",
          ".",
          "!",
          "?",
          "<",
          "==",
          "=",
          "~",
          "\"",
          "'",
          "\\",
          " ",
          "\n",
          "\0",
          "\u00a0",
          "\ud83d",
          "\ud83d\ude00",
          "é",
          "$",
          "-",
          "+",
          "e",
          "9999",
          "1e9999",
          "Infinity",
          "NaN",
          "null",
          "Position",
          "Bag",
          ".items",
          ".x",
          ".serial",
          ".stats",
          "RED",
          "4294967296v1",
          "0x1p3",
          "1f");

  private final Registry registry = new Registry(Game.app().world());

  @Test
  void mutatedQueriesRunOrAreRefusedWithAColumn() {
    Random random = new Random(8);
    int ran = 0;
    int refused = 0;
    for (int round = 0; round < 40_000; round++) {
      StringBuilder text = new StringBuilder(round % 4 == 3 ? "" : SEEDS.get(round % 4));
      for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
        int at = random.nextInt(text.length() + 1);
        String piece =
            switch (random.nextInt(6)) {
              case 0 -> "";
              case 1 -> String.valueOf((char) random.nextInt(0x10000));
              default -> PIECES.get(random.nextInt(PIECES.size()));
            };
        text.replace(
            at, Math.min(text.length(), at + random.nextInt(3) * random.nextInt(4)), piece);
      }
      try {
        new Scan(Filter.of(registry, text.toString()), 0)
            .advance(System.nanoTime() + 1_000_000_000, entity -> true);
        ran++;
      } catch (RpcError error) {
        assertThat(error.toJson().at("/data/column").asInt())
            .as("%s", text)
            .isBetween(1, text.length() + 1);
        refused++;
      }
    }
    assertThat(List.of(ran, refused)).allMatch(count -> count > 500);
  }

  @Test
  void pastedSpacesOfAnyKindSeparate() {
    assertThat(Parser.parse("\ufeffA ,\u00a0!B\r\n,\t?C\u2003"))
        .extracting(term -> term.path().text())
        .containsExactly("A", "B", "C");
  }

  @Test
  void aQueryPastItsLimitsIsRefused() {
    assertThat(Parser.parse("A,".repeat(31) + "A")).hasSize(32);
    assertThatThrownBy(() -> Parser.parse("A,".repeat(32) + "A")).hasMessageContaining("32 terms");
    assertThatThrownBy(() -> Parser.parse("A".repeat(2_001)))
        .hasMessageContaining("2000 characters");
  }
}
