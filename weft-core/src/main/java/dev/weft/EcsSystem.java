package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method as a system. For a class {@code Motion} the processor writes {@code
 * MotionSystems}, with a method of the same name that gives the system to add to an app.
 *
 * <p>The parameters' types are the system's access. A method that takes components or their views
 * runs once for each matching entity, and what it returns is written to that entity. Any other runs
 * once.
 *
 * <pre>{@code
 * @Component
 * record Position(float x) {}
 *
 * @Component
 * record Velocity(float dx) {}
 *
 * final class Motion {
 *   @EcsSystem
 *   static Position move(Position p, Velocity v) {
 *     return new Position(p.x() + v.dx());
 *   }
 * }
 *
 * App app = new App().add(Phase.FIXED, MotionSystems.move());
 * Entity ship = app.world().spawn(new Position(0), new Velocity(2));
 * app.step(3);
 * assert app.world().get(ship, Position.class).x() == 6;
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface EcsSystem {
  /** Whether the entities may be split among the app's threads. The result is the same. */
  boolean parallel() default false;

  /** Whether each entity is visited after its ancestors in the {@link ChildOf} hierarchy. */
  boolean parentFirst() default false;

  /** Whether entities that are {@link Disabled} match too. */
  boolean includeDisabled() default false;
}
