package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a component type.
 *
 * <p>For a record {@code Position} the processor stores each field in its own array and generates
 * the views {@code PositionRef} and {@code PositionMut}. The same goes for a Kotlin data class,
 * with {@code weft-ksp}. Any other type is held as an object. On an interface or a superclass, it
 * makes every subtype count as this one component type.
 *
 * <pre>{@code
 * @Component
 * record Position(float x, float y) {}
 *
 * @Component(storage = Storage.SPARSE)
 * record Stunned(int steps) {}
 *
 * World world = new World();
 * Entity guard = world.spawn(new Position(1, 2), new Stunned(30));
 * assert world.get(guard, Position.class).y() == 2;
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Component {
  /** Where the values are kept. */
  Storage storage() default Storage.DEFAULT;
}
