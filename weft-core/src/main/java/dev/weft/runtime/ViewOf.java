package dev.weft.runtime;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says, on a generated view, what it is a view of. As a member of {@link View} it would hide a
 * user's type of the same name in every view.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ViewOf {
  /** The component. */
  Class<?> value();

  /** Whether the view writes. */
  boolean mutable();

  /** Whether it can write single fields. */
  boolean setters() default false;
}
