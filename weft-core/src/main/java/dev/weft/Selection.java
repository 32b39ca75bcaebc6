package dev.weft;

import static dev.weft.internal.spi.Arguments.given;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * An ad-hoc query, which needs no generated code. Each filter returns a new selection and leaves
 * this one as it is; any of them can be kept and run again. A generated view class, such as {@code
 * PositionMut}, may stand in for its component.
 *
 * <p>During a loop components may be overwritten, but not added or removed, nor entities spawned or
 * despawned. Use it on the thread that owns the world, or in the system that made it.
 *
 * @param <S> the kind of selection, by how many components it fetches
 */
public interface Selection<S extends Selection<S>> {
  /** Keeps the entities that have all of these. */
  S with(Class<?>... types);

  /** Keeps the entities that have none of these. */
  S without(Class<?>... types);

  /** Keeps the entities that have at least one of these. */
  S anyOf(Class<?>... types);

  /** Lets entities match that lack one of the fetched types; the loop then gets null for it. */
  S optional(Class<?> type);

  /** Lets {@link Disabled} entities match. */
  S includeDisabled();

  /** Keeps the entities whose first fetched component was added after a change tick. */
  S addedSince(long tick);

  /** Keeps the entities that gained a component after a change tick. */
  S addedSince(Class<?> type, long tick);

  /** Keeps the entities whose first fetched component was added or written after a change tick. */
  S changedSince(long tick);

  /** Keeps the entities whose component was added or written after a change tick. */
  S changedSince(Class<?> type, long tick);

  /** In a system, keeps the entities that gained a component since the system last ran. */
  S added(Class<?> type);

  /** In a system, keeps those whose component was added or written since the system last ran. */
  S changed(Class<?> type);

  /** In a system, as {@link AnyChanged}. */
  default S anyChanged(Class<?>... types) {
    throw Unimplemented.method(this, "anyChanged");
  }

  /**
   * As {@link WithVariant}. It fails with {@code not-a-variant} for a class that is no part of
   * another component type.
   */
  default S withVariant(Class<?>... subtypes) {
    throw Unimplemented.method(this, "withVariant");
  }

  /** In a system, declares that it writes one of the fetched types. */
  S writes(Class<?> type);

  /** Makes loops visit each entity after its ancestors in the {@link ChildOf} hierarchy. */
  S parentFirst();

  /**
   * Makes loops visit entities by an ascending key, ties in the order of their handles. Keep the
   * selection: it reuses its arrays, and does not sort at all while no key has changed.
   */
  <T> S sortedBy(Class<T> type, ToDoubleFunction<? super T> key);

  /** Makes loops visit entities in a comparator's order, ties in the order of their handles. */
  default <T> S sortedWith(Class<T> type, Comparator<? super T> order) {
    throw Unimplemented.method(this, "sortedWith");
  }

  /**
   * Breaks the ties of {@link #sortedBy} or {@link #sortedWith} by a further key. Without one of
   * those before it, this is {@code not-sorted}.
   */
  default <T> S thenBy(Class<T> type, ToDoubleFunction<? super T> key) {
    throw Unimplemented.method(this, "thenBy");
  }

  /**
   * Makes each loop visit entities in a new random order, as {@link Query#forEachShuffled} does. It
   * replaces any order asked for. Whatever lists the entities draws from the generator, so {@link
   * #first} and {@link #entities} do too.
   */
  default S shuffled(Rng rng) {
    throw Unimplemented.method(this, "shuffled");
  }

  /** In a system, splits loops among the app's threads. It replaces any order asked for. */
  S parallel();

  /** Returns how many entities match. */
  int count();

  /** Returns whether no entity matches. */
  boolean isEmpty();

  /** Returns the matching entities in the order of a loop, as a copy, for changing structure. */
  List<Entity> entities();

  /** Returns the entity that a loop would visit first, if any matches. */
  Optional<Entity> first();

  /**
   * Returns the match whose component has the least key, if there is any. Ties go to the lowest
   * handle, and NaN loses to any number.
   */
  default <T> Optional<Entity> minBy(Class<T> type, ToDoubleFunction<? super T> key) {
    return sortedBy(type, key).first();
  }

  /** As {@link #minBy}, for the greatest key. */
  default <T> Optional<Entity> maxBy(Class<T> type, ToDoubleFunction<? super T> key) {
    given(key, "key");
    return minBy(type, value -> -key.applyAsDouble(value));
  }

  /** Returns the only matching entity, or fails with {@code not-single}. */
  Entity single();

  /** Returns whether an entity is alive and matches. */
  boolean contains(Entity entity);

  /**
   * A selection that fetches one component.
   *
   * @param <A> its type
   */
  interface Of1<A> extends Selection<Of1<A>> {
    /** Visits every match. */
    void forEach(BiConsumer<Entity, A> action);

    /** Replaces the component of every match with what is returned; null leaves it unchanged. */
    void update(BiFunction<Entity, A, @Nullable A> change);
  }

  /**
   * A selection that fetches two components.
   *
   * @param <A> the first type
   * @param <B> the second type
   */
  interface Of2<A, B> extends Selection<Of2<A, B>> {
    /** Visits every match. */
    void forEach(Of2.Action<A, B> action);

    /** Replaces the first component of every match; null leaves it unchanged. */
    void update(Of2.Update<A, B> change);

    /**
     * The body of {@link #forEach}.
     *
     * @param <A> the first type
     * @param <B> the second type
     */
    @FunctionalInterface
    interface Action<A, B> {
      /** Visits one entity. */
      void accept(Entity entity, A a, B b);
    }

    /**
     * The body of {@link #update}.
     *
     * @param <A> the first type
     * @param <B> the second type
     */
    @FunctionalInterface
    interface Update<A, B> {
      /** Returns the new first component, or null. */
      @Nullable A apply(Entity entity, A a, B b);
    }
  }

  /**
   * A selection that fetches three components.
   *
   * @param <A> the first type
   * @param <B> the second type
   * @param <C> the third type
   */
  interface Of3<A, B, C> extends Selection<Of3<A, B, C>> {
    /** Visits every match. */
    void forEach(Of3.Action<A, B, C> action);

    /** Replaces the first component of every match; null leaves it unchanged. */
    void update(Of3.Update<A, B, C> change);

    /**
     * The body of {@link #forEach}.
     *
     * @param <A> the first type
     * @param <B> the second type
     * @param <C> the third type
     */
    @FunctionalInterface
    interface Action<A, B, C> {
      /** Visits one entity. */
      void accept(Entity entity, A a, B b, C c);
    }

    /**
     * The body of {@link #update}.
     *
     * @param <A> the first type
     * @param <B> the second type
     * @param <C> the third type
     */
    @FunctionalInterface
    interface Update<A, B, C> {
      /** Returns the new first component, or null. */
      @Nullable A apply(Entity entity, A a, B b, C c);
    }
  }
}
