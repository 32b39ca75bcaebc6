package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Reads a component from the target of the entity's relationship, not from the entity itself. It
 * goes on a parameter of a system or a method of a {@link Row}. Unless that is {@code @Nullable},
 * only entities whose target has the component match.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface Via {
  /** The relationship to follow, such as {@link ChildOf}. */
  Class<?> value();
}
