package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits a system or a {@link Row} to entities whose component is of one of these subtypes, such as
 * the {@code Circle} of a sealed component type {@code Shape}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.PARAMETER})
public @interface WithVariant {
  /** The subtypes. Those of one component type are alternatives. */
  Class<?>[] value();
}
