package dev.weft;

/**
 * A system's read access to a resource. Use it only while the system runs.
 *
 * @param <R> the resource type
 */
public interface Res<R> {
  /** Returns the resource, or fails with {@code missing-resource}. */
  R get();

  /** Returns whether something else has inserted or changed it since this system last ran. */
  boolean changed();
}
