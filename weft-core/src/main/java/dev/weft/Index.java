package dev.weft;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import java.util.Optional;

/**
 * Finds entities by a component's value in constant time. It is right after every kind of write,
 * and includes disabled entities. Keys are compared with {@code equals}; results are in the order
 * of their handles. Use it on the thread that owns the world, or in the system that was given it.
 *
 * @param <K> the key: the component itself, or the boxed type of one of its fields
 */
public interface Index<K> {
  /** Returns the first entity with this key; in a unique index, the only one. */
  Optional<Entity> find(K key);

  /** Returns a copy of the list of entities with this key. */
  List<Entity> all(K key);

  /** Returns how many entities have this key. */
  int count(K key);

  /** Says which field's index an {@code Index} parameter of a system means. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.PARAMETER)
  @interface By {
    /** The component type. */
    Class<?> type();

    /** The name of its field. */
    String field();
  }
}
