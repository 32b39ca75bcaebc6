package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares the data of many-to-many {@link Links}. Any class can be that without it; it is for
 * another policy, or for a supertype whose subtypes are all to count as one type of link.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface LinkType {
  /** What happens when a link's target is despawned. A link always ends with its source. */
  Relationship.Policy onTargetDespawn() default Relationship.Policy.REMOVE;
}
