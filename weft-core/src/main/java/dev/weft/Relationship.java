package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a component with one {@link Entity} field relate its owner, the source, to that entity, the
 * target. The world keeps the reverse index; see {@link ReadWorld#sources}. The target may be null.
 * For many targets, use {@link Links}. A relationship is only written whole, so its {@code Mut}
 * view has {@code set} but no field setters.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Relationship {
  /** What happens when the target is despawned. */
  Policy onTargetDespawn() default Policy.REMOVE;

  /** Whether a target has at most one source; a second is {@code relationship-taken}. */
  boolean oneToOne() default false;

  /** What happens to the sources of a target that is despawned. */
  enum Policy {
    /** They lose the relationship, or the link. */
    REMOVE,
    /** They are despawned first. */
    DESPAWN,
    /** The despawn fails with {@code despawn-refused}. */
    REFUSE
  }
}
