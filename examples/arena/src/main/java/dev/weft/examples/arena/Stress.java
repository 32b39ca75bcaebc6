package dev.weft.examples.arena;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.FloatArray;
import dev.weft.App;
import dev.weft.EcsSystem;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.Res;
import dev.weft.examples.arena.game.Motes;
import dev.weft.gdx.GdxInput;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

/** Fills the menu's galaxy with sprites, times each part of a frame, and reports on closing. */
final class Stress implements Plugin {
  private final int sprites;
  private final PrintWriter out;
  private final FloatArray simulation = new FloatArray();
  private final FloatArray extraction = new FloatArray();
  private final FloatArray drawing = new FloatArray();
  private long ticksBefore;

  Stress(int sprites, PrintWriter out) {
    this.sprites = sprites;
    this.out = out;
  }

  @Override
  public void build(App app) {
    Motes.scatter(app.world(), sprites, 1.8f);
    app.recordTimings(true)
        .add(Phase.INPUT, StressSystems.sampleLastFrame(this))
        .add(Phase.after(Phase.RENDER, "finish"), StressSystems.waitForTheGpu())
        .onClose(this::report);
  }

  /** OpenGL only queues its work, so without this the drawing would seem nearly free. */
  @EcsSystem
  static void waitForTheGpu() {
    Gdx.gl.glFinish();
  }

  @EcsSystem
  void sampleLastFrame(App app, Res<GdxInput> input) {
    List<App.Timing> timings = app.timings();
    long steps = app.time().tick() - ticksBefore;
    ticksBefore = app.time().tick();
    if (steps > 0) {
      simulation.add(millis(timings, Phase.FIXED.name()) / steps);
    }
    if (!timings.isEmpty()) {
      extraction.add(millis(timings, Phase.EXTRACT.name()));
      drawing.add(millis(timings, Phase.RENDER.name()) + millis(timings, "finish"));
    }
    if (input.get().justPressed(Keys.ESCAPE)) {
      app.exit();
    }
  }

  /** Adds up a phase's systems. Those that ran side by side each count in full. */
  private static float millis(List<App.Timing> timings, String phase) {
    return timings.stream().filter(t -> t.phase().equals(phase)).mapToLong(App.Timing::nanos).sum()
        / 1e6f;
  }

  private void report() {
    out.printf(
        Locale.ROOT,
        "%,d sprites, medians of %,d frames, on %s%n",
        sprites,
        drawing.size,
        Gdx.graphics.getGLVersion().getRendererString());
    out.printf(Locale.ROOT, "simulation %8.2f ms a step%n", median(simulation));
    out.printf(Locale.ROOT, "extraction %8.2f ms a frame%n", median(extraction));
    out.printf(Locale.ROOT, "drawing    %8.2f ms a frame%n", median(drawing));
    out.flush();
  }

  private static float median(FloatArray samples) {
    samples.sort();
    return samples.isEmpty() ? Float.NaN : samples.get(samples.size / 2);
  }
}
