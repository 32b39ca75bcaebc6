package dev.weft.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import dev.weft.examples.arena.game.Game.Screen;
import dev.weft.examples.arena.game.Looks.Look;
import dev.weft.examples.arena.game.Score;

/** The words and gauges over the arena. The origin is the window's centre. */
final class Overlay {
  private static final float MIN_WIDTH = 960;
  private static final float MIN_HEIGHT = 720;
  private static final Color CYAN = Color.valueOf("3de0ff");
  private static final Color PINK = Color.valueOf("ff3d81");
  private static final Color GOLD = Color.valueOf("ffe45c");
  private static final Color GREY = Color.valueOf("8d96c4");
  private static final Color SHADE = new Color(0.01f, 0.01f, 0.04f, 0.72f);

  private final Canvas canvas;
  private float clock;

  Overlay(Canvas canvas) {
    this.canvas = canvas;
  }

  void draw(Scene scene, float aspect, float seconds) {
    clock = (clock + seconds) % MathUtils.PI2;
    float width = Math.max(MIN_WIDTH, MIN_HEIGHT * aspect);
    float height = width / aspect;
    Scene.Status status = scene.status;
    canvas.begin(0, 0, width, height);
    if (status.screen() != Screen.PLAYING || status.paused()) {
      canvas.fill(
          -width / 2,
          -height / 2,
          width,
          height,
          status.screen() == Screen.MENU ? faded(SHADE, 0.6f) : SHADE);
    }
    switch (status.screen()) {
      case MENU -> menu(status);
      case PLAYING -> {
        gauges(scene, width / 2 - 30, height / 2 - 36);
        if (status.paused()) {
          paused();
        } else if (status.wave() > 0 && status.waveAge() < 2) {
          line("WAVE " + status.wave(), 190, 44, faded(GOLD, 2 - status.waveAge()));
        }
      }
      case GAME_OVER -> gameOver(status);
    }
    canvas.end();
  }

  private void menu(Scene.Status status) {
    line("WEFT", 235, 26, PINK);
    line("ARENA", 150, 92, CYAN);
    prompt("PRESS ENTER", 20);
    binding("WASD OR ARROWS", "MOVE", -90);
    binding("SPACE", "DASH THROUGH DANGER", -122);
    binding("HOLD THE MOUSE", "AIM BY HAND", -154);
    binding("ESC", "PAUSE OR QUIT", -186);
    line("THE SHIP FIRES BY ITSELF", -250, 13, GREY);
    if (status.score().best() > 0) {
      line("BEST " + status.score().best(), -300, 18, GOLD);
    }
  }

  private void gauges(Scene scene, float right, float top) {
    canvas.text(Integer.toString(scene.status.score().points()), right, top, 24, 1, Color.WHITE);
    line("WAVE " + Math.max(1, scene.status.wave()), top, 16, GREY);
    Scene.Vitals vitals = scene.vitals;
    if (vitals != null) {
      for (int i = 0; i < vitals.maxHealth(); i++) {
        canvas.icon(Look.HEART, -right + 14 + 36 * i, top, 14, i < vitals.health() ? 1 : 0.2f);
      }
      canvas.text("DASH", -right, top - 38, 13, 0, vitals.canDash() ? CYAN : faded(GREY, 0.35f));
    }
  }

  private void paused() {
    line("PAUSED", 90, 60, CYAN);
    binding("ESC", "CONTINUE", -20);
    binding("Q", "GIVE UP", -52);
  }

  private void gameOver(Scene.Status status) {
    Score score = status.score();
    boolean record = score.points() > 0 && score.points() == score.best();
    line("GAME OVER", 150, 64, PINK);
    line(score.points() + " POINTS IN WAVE " + Math.max(1, status.wave()), 50, 22, Color.WHITE);
    line(record ? "YOUR BEST YET" : "BEST " + score.best(), 5, 16, GOLD);
    prompt("ENTER TO PLAY AGAIN", -90);
    line("ESC FOR THE MENU", -135, 14, GREY);
  }

  private void prompt(String text, float y) {
    line(text, y, 22, faded(Color.WHITE, 0.75f + 0.25f * MathUtils.sin(4 * clock)));
  }

  private void binding(String key, String action, float y) {
    canvas.text(key, -14, y, 14, 1, GOLD);
    canvas.text(action, 14, y, 14, 0, Color.WHITE);
  }

  private void line(String text, float y, float height, Color colour) {
    canvas.text(text, 0, y, height, 0.5f, colour);
  }

  private static Color faded(Color colour, float share) {
    return new Color(colour.r, colour.g, colour.b, colour.a * Math.min(1, share));
  }
}
