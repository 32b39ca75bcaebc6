package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps an {@link Index} of a component type by its whole value or, on a field, by that field. A
 * uniquely indexed type is only written whole, so its {@code Mut} view has {@code set} but no field
 * setters.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.FIELD})
public @interface Indexed {
  /** Whether a key has at most one entity; a second is {@code duplicate-key}. */
  boolean unique() default false;
}
