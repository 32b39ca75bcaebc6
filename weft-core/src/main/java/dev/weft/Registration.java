package dev.weft;

import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Sets on one world what the annotations would set on a component type. Each call takes effect at
 * once. For the thread that owns the world.
 *
 * @param <T> the component type
 */
public interface Registration<T> {
  /** As {@link Component#storage}. It must come before the type's first use. */
  Registration<T> storage(Storage storage);

  /** As {@link Requires}, with a default of your own. */
  <R> Registration<T> requires(Class<R> type, Supplier<? extends R> defaultValue);

  /** As {@link Relationship}. It must come before the type's first use. */
  Registration<T> relationship(Relationship.Policy onTargetDespawn);

  /** As {@link Relationship} with {@code oneToOne}. It must come before the type's first use. */
  Registration<T> oneToOne(Relationship.Policy onTargetDespawn);

  /** As {@link Indexed} on the type. */
  Registration<T> indexed();

  /** As {@link Indexed} on a field. */
  Registration<T> indexed(String field);

  /** As {@link Indexed} with {@code unique} on the type. */
  Registration<T> unique();

  /** As {@link Indexed} with {@code unique} on a field. */
  Registration<T> unique(String field);

  /**
   * Has an action run once for each value that leaves the world, to release what it holds. A value
   * leaves by an overwrite, a removal, a despawn, a clear, a command that is dropped or refused, a
   * load, a restore, or the closing of the app.
   *
   * <p>The action runs when the change, the flush or the system is over, under the rules for
   * observers. An object that several entities have leaves with the last. Writing the same object
   * again, or a record with the same fields, discards nothing. A snapshot keeps nothing alive: a
   * value that it shares is released when it leaves the world, and again if a restore brings it
   * back. So make such a type {@link Transient}.
   *
   * <p>From now on the type is only written whole, and a system that writes it runs alone.
   */
  default Registration<T> onDiscard(Consumer<? super T> release) {
    throw Unimplemented.method(this, "onDiscard");
  }

  /**
   * As {@link Opaque} on the type. For a class that is only a field of components, use {@link
   * World#markOpaque}, which does not register it as a component type.
   */
  default Registration<T> opaque() {
    throw Unimplemented.method(this, "opaque");
  }

  /**
   * As {@link Spatial}, with a {@code size} or none. It fails with {@code bad-space} or {@code
   * type-in-use}.
   */
  default Registration<T> spatial(double cell, double... size) {
    throw Unimplemented.method(this, "spatial");
  }

  /** As {@link #spatial}, for a space whose axes {@linkplain Spatial#wraps wrap} at their sizes. */
  default Registration<T> spatialWrapping(double cell, double... size) {
    throw Unimplemented.method(this, "spatialWrapping");
  }
}
