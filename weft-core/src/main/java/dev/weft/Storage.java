package dev.weft;

/** Where the values of a component type are kept. It changes speed, never behaviour. */
public enum Storage {
  /** {@link #TABLE}, or {@link #SPARSE} for a {@link Transient} type. */
  DEFAULT,
  /** In the entity's table: the fastest to iterate. Adding or removing it moves the entity. */
  TABLE,
  /** In a set beside the tables: adding or removing it moves nothing. */
  SPARSE
}
