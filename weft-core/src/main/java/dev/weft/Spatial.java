package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a {@link Space} of a component type. Its coordinates are its numeric fields {@code x},
 * {@code y} and perhaps {@code z}, or else all its numeric fields, if there are two or three.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Spatial {
  /** The side of the cells that entities are filed under. It is best near the usual radius. */
  double cell() default 1;

  /** The extent of each axis, from 0. Only wrapping and {@link Space#randomEmptyCell} need it. */
  double[] size() default {};

  /** Whether each axis joins its far end to 0, so that distances take the shorter way. */
  boolean wraps() default false;
}
