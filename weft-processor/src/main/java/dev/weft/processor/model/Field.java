package dev.weft.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field of a component, or of a record that is flattened into one.
 *
 * @param path the names from the component's field down to this one, joined by dots
 * @param getter what Java writes after a value and a dot to read it, such as {@code x()}
 * @param viewName the name of its methods in a view
 * @param nullable the user's {@code @Nullable} on its type, which the views repeat for null
 *     checkers
 * @param children the fields of a nested record
 * @param refusesNull whether the implicit constructor throws if it is null
 */
public record Field(
    String name,
    String path,
    String getter,
    String viewName,
    TypeRef type,
    AnnotationValue.@Nullable Annotation nullable,
    Kind kind,
    List<Field> children,
    boolean refusesNull) {

  /** How the field is stored. */
  public enum Kind {
    PRIMITIVE,
    ENTITY,
    ENUM,
    NESTED,
    REFERENCE
  }
}
