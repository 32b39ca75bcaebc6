package dev.weft.examples.arena.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import dev.weft.examples.arena.game.Cue;
import dev.weft.examples.arena.game.Looks.Look;
import java.util.ArrayList;
import java.util.List;

/** Particles. They are not entities, since nothing in the game may depend on them. */
final class Sparks {
  private static final int MAX_SPARKS = 3000;

  private static final class Spark {
    Color colour = Color.WHITE;
    float x;
    float y;
    float angle;
    float speed;
    float life;
  }

  private final List<Spark> sparks = new ArrayList<>();

  void burst(Cue cue) {
    switch (cue.kind()) {
      case HIT, GEM -> emit(cue, 4, 220);
      case DASH -> emit(cue, 14, 260);
      case KILL ->
          emit(cue, cue.look() == Look.WARDEN ? 300 : 24, cue.look() == Look.WARDEN ? 1300 : 520);
      case HURT, UPGRADE -> emit(cue, 44, 640);
      case DEATH -> emit(cue, 300, 1400);
      case SHOT, WAVE -> {}
    }
  }

  void advance(float seconds) {
    float drag = (float) Math.exp(-3.5 * seconds);
    for (Spark spark : sparks) {
      spark.x += MathUtils.cos(spark.angle) * spark.speed * seconds;
      spark.y += MathUtils.sin(spark.angle) * spark.speed * seconds;
      spark.speed *= drag;
      spark.life -= seconds;
    }
    sparks.removeIf(spark -> spark.life <= 0);
  }

  void draw(Canvas canvas) {
    for (Spark spark : sparks) {
      float brightness = Math.min(1, 2.5f * spark.life);
      canvas.streak(spark.x, spark.y, 3 + spark.speed / 35, spark.angle, spark.colour, brightness);
    }
  }

  private void emit(Cue cue, int count, float topSpeed) {
    Color colour = Art.of(cue.look(), 0).colour();
    for (int i = 0; i < count && sparks.size() < MAX_SPARKS; i++) {
      Spark spark = new Spark();
      spark.colour = colour;
      spark.x = cue.x();
      spark.y = cue.y();
      spark.angle = MathUtils.random(MathUtils.PI2);
      spark.speed = MathUtils.random(0.2f, 1) * topSpeed;
      spark.life = MathUtils.random(0.6f, 1) * (0.2f + topSpeed / 900);
      sparks.add(spark);
    }
  }
}
