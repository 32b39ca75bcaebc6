package dev.weft.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class WarningsTest {
  @Test
  void aWarningAppearsThoughTheScheduleHasNotChanged() {
    try (Running game = new Running(Game.app())) {
      assertThat(game.call("schedule.graph").get("warnings")).isEmpty();
      assertThat(game.call("schedule.list_warnings")).isEmpty();
      game.change(Game::provokeWarning);
      JsonNode warnings = game.call("schedule.list_warnings");
      assertThat(warnings.at("/0/code").asText()).isEqualTo("shared-batch-value");
      assertThat(game.call("schedule.graph").get("warnings")).isEqualTo(warnings);
    }
  }
}
