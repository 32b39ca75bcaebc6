package dev.weft;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hands a system its parameters. Taking one declares the access, so there is no second list to keep
 * true.
 *
 * <p>It may be used only inside the function that it was passed to, on that thread; later it fails
 * with {@code late-declaration}. What it hands out is for that system alone, while it runs.
 */
public interface Params {
  /** Returns the app's time. */
  Time time();

  /** Returns the system's commands, which parallel loops may use too. */
  Commands commands();

  /** Reads a resource. If it is absent at the system's turn, that is {@code missing-resource}. */
  <R> Res<R> res(Class<R> type);

  /** Writes a resource. If it is absent at the system's turn, that is {@code missing-resource}. */
  <R> ResMut<R> resMut(Class<R> type);

  /** Reads a resource that may be absent, in which case the supplier gives null. */
  <R> Supplier<@Nullable Res<R>> optionalRes(Class<R> type);

  /** Writes a resource that may be absent, in which case the supplier gives null. */
  <R> Supplier<@Nullable ResMut<R>> optionalResMut(Class<R> type);

  /** Returns a value that the system keeps between runs, starting as {@code initial} gives it. */
  <T> Local<T> local(Supplier<T> initial);

  /** Reads events. */
  <E> EventReader<E> reader(Class<E> type);

  /** Sends events, from parallel loops too. */
  <E> EventWriter<E> writer(Class<E> type);

  /** Reads which entities lost a component. */
  <T> Removed<T> removed(Class<T> type);

  /** Reads which entities were despawned. */
  Despawned despawned();

  /** Reads a state and may request another. The app must have it; see {@link App#addState}. */
  <S extends Enum<S>> State<S> state(Class<S> type);

  /** Returns the world, and makes the system exclusive. */
  World world();

  /** Returns the app, to pause, exit or run a phase, and makes the system exclusive. */
  App app();

  /** Returns a read-only world, which counts as reading everything. */
  ReadWorld readWorld();

  /**
   * Reads a component of the entities that have it. Add its filters, and declare a write with
   * {@link Selection#writes}, before returning the body.
   */
  <A> Selection.Of1<A> query(Class<A> a);

  /** As {@link #query(Class)}, for two components. */
  <A, B> Selection.Of2<A, B> query(Class<A> a, Class<B> b);

  /** As {@link #query(Class)}, for three components. */
  <A, B, C> Selection.Of3<A, B, C> query(Class<A> a, Class<B> b, Class<C> c);

  /** Reads and writes what a {@link Row} type names. */
  <R> Query<R> rows(Class<R> type);

  /** Reads a component of any entity, by handle. */
  <T> Lookup<T> lookup(Class<T> type);

  /** Writes a component of any entity, by handle. */
  <T> LookupMut<T> lookupMut(Class<T> type);

  /** Reads the index of a component's whole value. */
  <T> Index<T> index(Class<T> type);

  /** Reads the index of one field of a component, whose keys are of type {@code key}. */
  <K> Index<K> index(Class<?> type, String field, Class<K> key);

  /** Reads which entities began to match a {@link Row} type. */
  default <R> Entered<R> entered(Class<R> row) {
    throw Unimplemented.method(this, "entered");
  }

  /** Reads which entities began to match a selection. */
  default <S extends Selection<S>> Entered<S> entered(S selection) {
    throw Unimplemented.method(this, "entered");
  }

  /** Reads which entities ceased to match a {@link Row} type. */
  default <R> Exited<R> exited(Class<R> row) {
    throw Unimplemented.method(this, "exited");
  }

  /** Reads which entities ceased to match a selection. */
  default <S extends Selection<S>> Exited<S> exited(S selection) {
    throw Unimplemented.method(this, "exited");
  }

  /** Reads the many-to-many links of a type. */
  default <T> Links<T> links(Class<T> type) {
    throw Unimplemented.method(this, "links");
  }

  /** Writes the many-to-many links of a type. */
  default <T> LinksMut<T> linksMut(Class<T> type) {
    throw Unimplemented.method(this, "linksMut");
  }

  /** Reads which entities a relationship points from, or fails with {@code not-a-relationship}. */
  default <R> Sources<R> sources(Class<R> relationship) {
    throw Unimplemented.method(this, "sources");
  }

  /** Reads the space of a component, or fails with {@code no-space}. */
  default <P> Space<P> space(Class<P> type) {
    throw Unimplemented.method(this, "space");
  }
}
