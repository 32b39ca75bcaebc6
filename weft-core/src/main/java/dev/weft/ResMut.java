package dev.weft;

/**
 * A system's write access to a resource. Use it only while the system runs.
 *
 * <pre>{@code
 * record Score(int points) {}
 *
 * final class Scoring {
 *   @EcsSystem
 *   static void survive(ResMut<Score> score) {
 *     score.set(new Score(score.peek().points() + 1));
 *   }
 * }
 *
 * App app = new App().add(Phase.FIXED, ScoringSystems.survive());
 * app.world().insertResource(new Score(0));
 * app.step(5);
 * assert app.world().resource(Score.class).points() == 5;
 * }</pre>
 *
 * @param <R> the resource type
 */
public interface ResMut<R> extends Res<R> {
  /** Returns the resource in order to change it in place, and marks it as changed. */
  @Override
  R get();

  /** Returns the resource and marks nothing. */
  R peek();

  /** Replaces the resource and marks it as changed. */
  void set(R value);
}
