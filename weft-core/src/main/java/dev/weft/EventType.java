package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares an event type. Any class is an event without this; it is for a supertype, such as a
 * sealed interface, whose subtypes are all to be sent and read as one type, and for render events.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface EventType {
  /**
   * Whether the events also accumulate, across any number of steps, until the host drains them.
   *
   * @return true for a render event
   */
  boolean render() default false;
}
