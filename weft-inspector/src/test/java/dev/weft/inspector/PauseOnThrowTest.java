package dev.weft.inspector;

import static dev.weft.inspector.Running.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import dev.weft.Phase;
import dev.weft.Systems;
import dev.weft.inspector.Running.Host;
import java.net.http.HttpResponse;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PauseOnThrowTest {
  private static final Phase TURN = Phase.onDemand("TURN");

  private final AtomicInteger throwsSoFar = new AtomicInteger();
  private Running game;

  private void fail() {
    throw new IllegalStateException("throw " + throwsSoFar.incrementAndGet());
  }

  private void start(Phase failing, Inspector inspector) {
    App app = new App().add(failing, Systems.of("failing", params -> this::fail));
    game = new Running(app, inspector, Host.AWAITING);
  }

  /** Returns once the watch has sent its first result. */
  private Stream<String> watch() {
    String request = Running.envelope("app.get_failure+watch", "{}");
    Stream<String> events =
        Running.HTTP
            .sendAsync(
                Running.request(game.inspector, request), HttpResponse.BodyHandlers.ofLines())
            .join()
            .body();
    assertThat(events.iterator().next()).startsWith("data: ");
    return events;
  }

  private String failure() {
    return game.call("app.get_failure").path("message").asText();
  }

  @AfterEach
  void close() {
    game.close();
  }

  @Test
  void aThrowReachesTheHostOnceNobodyWatches() {
    start(Phase.UPDATE, Running.quiet());
    watch().close();
    eventually(() -> !game.call("app.status").get("pausesOnThrow").asBoolean());
    assertThatThrownBy(() -> game.step(1)).hasMessageContaining("[system-threw]");
  }

  @Test
  void aReadOnlyInspectorLeavesAThrowToTheHost() {
    start(Phase.UPDATE, Running.quiet().readOnly(true));
    watch();
    assertThatThrownBy(() -> game.step(1)).hasMessageContaining("[system-threw]");
  }

  @Test
  void aThrowInAnOnDemandPhasePausesTheApp() {
    start(TURN, Running.quiet());
    watch();
    game.change(world -> game.app.runPhase(TURN));
    assertThat(failure()).contains("failing threw in TURN");
    assertThat(game.call("app.status").get("paused").asBoolean()).isTrue();
  }

  @Test
  void aPausedAppWhoseDrawingKeepsThrowingShowsTheFirstThrow() {
    start(Phase.RENDER, Running.quiet());
    watch();
    game.step(3);
    assertThat(throwsSoFar).hasValue(3);
    assertThat(failure()).contains("throw 1");
  }

  @Test
  void aThrowInTheHostsRedrawDoesNotEndItsWait() {
    start(TURN, Running.quiet());
    game.redraw = this::fail;
    watch();
    game.call("world.spawn_entity");
    eventually(() -> failure().contains("throw 1"));
  }
}
