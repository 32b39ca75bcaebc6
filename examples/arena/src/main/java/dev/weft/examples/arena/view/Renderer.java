package dev.weft.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.weft.EcsSystem;
import dev.weft.EventReader;
import dev.weft.Res;
import dev.weft.Time;
import dev.weft.examples.arena.game.Cue;
import dev.weft.examples.arena.game.Game.Screen;
import dev.weft.examples.arena.game.Looks.Look;
import dev.weft.examples.arena.game.Motion;
import dev.weft.gdx.WindowSize;

/**
 * Draws the {@link Scene}, and turns cues into sparks and sounds. It owns all that needs disposing.
 */
final class Renderer implements Disposable {
  private static final Color VOID = Color.valueOf("030309");
  private static final Color FLOOR = Color.valueOf("0a0c1e");
  private static final Color GRID = Color.valueOf("161c40");
  private static final Color WALL = Color.valueOf("5468ff");
  private static final float TILE = 80;

  private final Canvas canvas = new Canvas();
  private final Sparks sparks = new Sparks();
  private final Sounds sounds = new Sounds();
  private final Overlay overlay = new Overlay(canvas);
  private final EventReader<Cue> cues;
  private final boolean showOverlay;
  private float shake;

  Renderer(EventReader<Cue> cues, boolean showOverlay) {
    this.cues = cues;
    this.showOverlay = showOverlay;
  }

  @EcsSystem
  void draw(Res<Scene> extracted, Res<WindowSize> window, Time time) {
    Scene scene = extracted.get();
    react(time);

    ScreenUtils.clear(VOID);
    Camera camera = scene.camera;
    float aspect = window.get().width() / (float) window.get().height();
    float jolt = time.dt() == 0 ? 0 : shake;
    canvas.begin(
        camera.x + MathUtils.random(-jolt, jolt),
        camera.y + MathUtils.random(-jolt, jolt),
        camera.height * aspect,
        camera.height);
    if (scene.status.screen() != Screen.MENU) {
      drawFloor();
    }
    sparks.draw(canvas);
    drawSprites(scene);
    for (Scene.Bar bar : scene.bars) {
      canvas.fill(bar.x() - bar.halfWidth(), bar.y(), 2 * bar.halfWidth(), 4, GRID);
      canvas.fill(
          bar.x() - bar.halfWidth(), bar.y(), 2 * bar.halfWidth() * bar.share(), 4, Color.WHITE);
    }
    canvas.end();

    if (showOverlay) {
      overlay.draw(scene, aspect, time.unscaledDt());
    }
  }

  private void react(Time time) {
    for (Cue cue : cues.read()) {
      sparks.burst(cue);
      sounds.play(cue.kind(), time.frame());
      float force =
          switch (cue.kind()) {
            case DEATH -> 22;
            case HURT -> 12;
            case KILL -> cue.look() == Look.WARDEN ? 18 : 1.5f;
            default -> 0;
          };
      shake = Math.max(shake, force);
    }
    shake *= (float) Math.exp(-7 * time.dt());
    sparks.advance(time.dt());
  }

  private void drawFloor() {
    float w = Motion.HALF_WIDTH;
    float h = Motion.HALF_HEIGHT;
    canvas.fill(-w - 4, -h - 4, 2 * w + 8, 4, WALL);
    canvas.fill(-w - 4, h, 2 * w + 8, 4, WALL);
    canvas.fill(-w - 4, -h, 4, 2 * h, WALL);
    canvas.fill(w, -h, 4, 2 * h, WALL);
    canvas.fill(-w, -h, 2 * w, 2 * h, FLOOR);
    for (float x = TILE - w; x < w; x += TILE) {
      canvas.fill(x - 1, -h, 2, 2 * h, GRID);
    }
    for (float y = TILE - h; y < h; y += TILE) {
      canvas.fill(-w, y - 1, 2 * w, 2, GRID);
    }
  }

  private void drawSprites(Scene scene) {
    for (Look look : Look.values()) {
      FloatArray list = scene.sprites(look);
      float[] f = list.items;
      for (int i = 0; i < list.size; i += Scene.STRIDE) {
        canvas.sprite(look, f[i], f[i + 1], f[i + 2], f[i + 3], f[i + 4], f[i + 5]);
      }
    }
  }

  @Override
  public void dispose() {
    canvas.dispose();
    sounds.dispose();
  }
}
