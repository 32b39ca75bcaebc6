package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Adds other components along with this one, where the entity lacks them. The default of each is
 * what its constructor without parameters makes or, for a record that has none, all zeros and
 * nulls.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Requires {
  /** The required component types. */
  Class<?>[] value();
}
