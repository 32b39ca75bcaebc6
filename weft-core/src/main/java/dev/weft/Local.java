package dev.weft;

/**
 * A value that one system keeps from run to run. Unlike a captured variable, it is part of the
 * app's snapshots and saves.
 *
 * <p>Only its system may use it, and not inside a parallel loop.
 *
 * @param <T> the type of the value
 */
public interface Local<T> {
  /** Returns the value. */
  T get();

  /** Replaces the value. */
  void set(T value);
}
