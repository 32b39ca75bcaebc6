package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method as an {@link Observer}. For a class {@code Combat} the processor writes a method
 * of the same name in {@code CombatSystems}, which gives the plugin to add to an app.
 *
 * <p>Besides what it observes, the method may take whatever a system can, except what writes
 * components: it changes those through {@link Commands}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface EcsObserver {
  /** When the method runs. */
  On value();

  /**
   * For {@link On#ENTER} and {@link On#EXIT}: the {@link Row} type to follow, with the limits of
   * {@link World#onEnter(Class, Observer.Match)}.
   */
  Class<?> row() default Void.class;

  /**
   * When an observer runs, which decides its parameters. All but a trigger's may take the entity.
   */
  enum On {
    /** After the component that it takes was added. */
    ADD,
    /** After a component was replaced. It takes the previous value, then the new one. */
    OVERWRITE,
    /** Before the component that it takes is removed, by a despawn too. */
    REMOVE,
    /** Before any entity is despawned. */
    DESPAWN,
    /** On a trigger. It takes the event, or a {@link Trigger} of it. */
    TRIGGER,
    /** After an entity has begun to match the {@link EcsObserver#row}. */
    ENTER,
    /** After an entity has ceased to match the {@link EcsObserver#row}. It may be dead. */
    EXIT
  }
}
