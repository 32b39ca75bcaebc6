package dev.weft;

/**
 * Write access to one entity's component of any kind, a mutable object included. It is valid while
 * its row is visited, on the thread that visits it.
 *
 * @param <T> the component type
 */
public interface Mut<T> {
  /** Returns the value in order to change it in place, and marks it as changed. */
  T get();

  /** Returns the value and marks nothing. */
  T peek();

  /** Replaces the value and marks it as changed. */
  void set(T value);
}
