package dev.weft;

/**
 * A system's read access to a resource. Use it only while the system runs.
 *
 * <pre>{@code
 * record Gravity(float pull) {}
 *
 * @Component
 * record Fall(float speed) {}
 *
 * final class Physics {
 *   @EcsSystem
 *   static Fall accelerate(Fall fall, Res<Gravity> gravity) {
 *     return new Fall(fall.speed() + gravity.get().pull());
 *   }
 * }
 *
 * App app = new App().add(Phase.FIXED, PhysicsSystems.accelerate());
 * app.world().insertResource(new Gravity(2));
 * Entity stone = app.world().spawn(new Fall(0));
 * app.step(2);
 * assert app.world().get(stone, Fall.class).speed() == 4;
 * }</pre>
 *
 * @param <R> the resource type
 */
public interface Res<R> {
  /**
   * Returns the resource.
   *
   * @throws WeftException {@code missing-resource}
   */
  R get();

  /** Returns whether something else has inserted or changed it since this system last ran. */
  boolean changed();
}
