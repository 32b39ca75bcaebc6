package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface whose methods name what a {@link Query} fetches for each entity.
 *
 * <p>A method may return a component, its {@code Ref} or {@code Mut} view, a {@link Mut}, the
 * {@link Entity}, or the entity's handle as a {@code long}. {@code @Nullable} makes a component
 * optional, and {@link Via} reads it from a related entity. The filter annotations go on the
 * interface.
 *
 * <pre>{@code
 * @Component record Health(int points) {}
 *
 * @Row
 * interface Living {
 *   Entity entity();
 *   HealthMut health();
 * }
 *
 * World world = new World();
 * Entity hero = world.spawn(new Health(5));
 * assert world.rows(Living.class).single().entity().equals(hero);
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Row {
  /** Whether entities that are {@link Disabled} match too. */
  boolean includeDisabled() default false;
}
