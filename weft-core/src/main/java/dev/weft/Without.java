package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits a system, a {@link Row} or a {@link Space} parameter to entities that have none of these
 * components.
 *
 * <pre>{@code
 * @Component record Health(int points) {}
 * @Component record Resting() {}
 *
 * class Rules {
 *   @EcsSystem
 *   @Without(Resting.class)
 *   static Health change(Health health) {
 *     return new Health(health.points() - 1);
 *   }
 * }
 *
 * App app = new App().add(Phase.FIXED, RulesSystems.change());
 * Entity resting = app.world().spawn(new Health(5), new Resting());
 * Entity busy = app.world().spawn(new Health(5));
 * app.step(1);
 * assert app.world().get(resting, Health.class).points() == 5;
 * assert app.world().get(busy, Health.class).points() == 4;
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.PARAMETER})
public @interface Without {
  /** The component types. */
  Class<?>[] value();
}
