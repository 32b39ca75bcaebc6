package dev.weft.processor.model;

import java.util.List;

/**
 * A type whose declaration is written down, for builds that erase it.
 *
 * @param fields the names of its own instance fields, in order
 * @param variants the direct subtypes of a sealed type
 */
public record DescribedModel(
    Declaration declaration, ClassId type, List<String> fields, List<ClassId> variants, Form form)
    implements TypeModel {
  /** How a value is made, where reflection cannot tell. */
  public enum Form {
    /** Reflection can tell. */
    REFLECTED,
    /** From its fields, as a record is. */
    DATA_CLASS,
    /** Never: it is a Kotlin object, and the field {@code INSTANCE} holds it. */
    SINGLETON
  }
}
