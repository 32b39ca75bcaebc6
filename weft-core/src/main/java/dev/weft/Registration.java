package dev.weft;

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
}
