package dev.weft.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.EventReader;
import dev.weft.Local;
import dev.weft.Phase;
import dev.weft.SystemDef;
import dev.weft.Systems;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A headless peer must agree with one that draws. */
class HeadlessHashTest {
  record Tick() {}

  private static SystemDef counter() {
    return Systems.of(
        "count",
        params -> {
          Local<Integer> runs = params.local(() -> 0);
          return () -> runs.set(runs.get() + 1);
        });
  }

  private static long hashAfterFrames(boolean headless, Phase phase, SystemDef system) {
    try (App app = new App().headless(headless).add(phase, system)) {
      app.add(Phase.FIXED, Systems.exclusive("send", world -> world.send(new Tick())));
      app.step(3);
      return app.world().stateHash();
    }
  }

  @Test
  void aLocalInAPhaseBesideThoseThatDrawDoesNotCount() {
    Phase overlay = Phase.after(Phase.RENDER, "overlay");
    for (Phase phase :
        List.of(overlay, Phase.after(overlay, "cursor"), Phase.before(Phase.EXTRACT, "cull"))) {
      assertThat(hashAfterFrames(true, phase, counter()))
          .isEqualTo(hashAfterFrames(false, phase, counter()));
    }
  }

  @Test
  void aLocalInAPhaseBesideAnotherCounts() {
    Phase phase = Phase.after(Phase.LATE, "tidy");
    assertThat(hashAfterFrames(true, phase, counter()))
        .isNotEqualTo(hashAfterFrames(true, phase, Systems.exclusive("count", world -> {})));
  }

  @Test
  void eventsThatOnlyADrawingSystemHasYetToReadDoNotCount() {
    SystemDef reader =
        Systems.of(
            "read",
            params -> {
              EventReader<Tick> ticks = params.reader(Tick.class);
              return () -> ticks.read().forEach(tick -> {});
            });
    assertThat(hashAfterFrames(true, Phase.EXTRACT, reader))
        .isEqualTo(hashAfterFrames(false, Phase.EXTRACT, reader));
  }
}
