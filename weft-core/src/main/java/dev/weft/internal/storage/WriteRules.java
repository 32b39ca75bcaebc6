package dev.weft.internal.storage;

/** The checks and indexes that a whole-value write of a type must pass through. */
public interface WriteRules<T> {
  /**
   * Checks the value, stores and marks it, and updates the indexes; or throws and changes nothing.
   */
  void overwrite(long entity, Cells<T> cells, int row, T value, int stamp);
}
