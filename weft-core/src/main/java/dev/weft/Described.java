package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Has the processor write down what Android's build erases: the order of a class's fields, and the
 * variants of a sealed type. It covers the type, the records and sealed types nested in it, and
 * their variants. A {@link Component} record needs none, and on a JVM no Java type does.
 *
 * <p>In Kotlin it also has Weft treat a data class as a record, on any platform: as a bundle, or in
 * a save.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Described {}
