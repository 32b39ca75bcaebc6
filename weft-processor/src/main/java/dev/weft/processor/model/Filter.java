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
    CHANGED("Changed"),
    ANY_CHANGED("AnyChanged"),
    WITH_VARIANT("WithVariant");

    private final String annotation;

    Kind(String annotation) {
      this.annotation = annotation;
    }

    /** Whether an entity that passes has each of the types that the filter names. */
    public boolean requiresItsTypes() {
      return this == WITH || this == ADDED || this == CHANGED;
    }

    /** Whether it asks what has happened since the system last ran. */
    public boolean looksAtTicks() {
      return this == ADDED || this == CHANGED || this == ANY_CHANGED;
    }

    public ClassId annotation() {
      return Api.core(annotation);
    }
  }
}
