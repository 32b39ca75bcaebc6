package dev.weft;

/**
 * Names an entity, for {@link ReadWorld#findByPath} and for people. Names need not be unique.
 *
 * @param value one segment of a path: not empty, and without {@code /}
 */
@Indexed
@Described
public record Name(String value) {
  /** Fails with {@code bad-name} unless the value can be one segment of a path. */
  public Name {
    if (value == null || value.isEmpty() || value.indexOf('/') >= 0) {
      throw new WeftException(
          "bad-name",
          "\"" + value + "\" cannot name an entity.",
          "Use a name that is not empty and has no '/', which separates the names in a path.");
    }
  }
}
