package dev.weft.inspector.internal.query;

import org.jspecify.annotations.Nullable;

/**
 * One comma-separated part of a query, with its names not yet looked up.
 *
 * @param path a type's name, and after it the fields that a comparison reads, joined by dots
 */
public record Term(Kind kind, Word path, @Nullable Comparison comparison) {
  /** What the term asks of an entity. */
  public enum Kind {
    REQUIRED,
    EXCLUDED,
    OPTIONAL
  }

  /** An operator and a literal, which is {@code quoted} if it was written as a string. */
  public record Comparison(Operator operator, int column, Word literal, boolean quoted) {}
}
