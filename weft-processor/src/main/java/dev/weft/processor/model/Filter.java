package dev.weft.processor.model;

import java.util.List;

/**
 * One filter annotation.
 *
 * @param annotated the declaration that carries it, which for a row may be an inherited interface
 */
public record Filter(Declaration annotated, Kind kind, List<TypeUse> types) {
  /** The filter annotations. */
  public enum Kind {
    WITH("With"),
    WITHOUT("Without"),
    ANY_OF("AnyOf"),
    ADDED("Added"),
    CHANGED("Changed");

    private final String annotation;

    Kind(String annotation) {
      this.annotation = annotation;
    }

    public ClassId annotation() {
      return Api.core(annotation);
    }
  }
}
