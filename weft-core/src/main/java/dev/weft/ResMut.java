package dev.weft;

/**
 * A system's write access to a resource. Use it only while the system runs.
 *
 * @param <R> the resource type
 */
public interface ResMut<R> extends Res<R> {
  /** Returns the resource in order to change it in place, and marks it as changed. */
  @Override
  R get();

  /** Returns the resource and marks nothing. */
  R peek();

  /** Replaces the resource and marks it as changed. */
  void set(R value);
}
