package dev.weft.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;

/**
 * A field of a component, or of a record that is flattened into one.
 *
 * @param path the name, dotted from the component down
 * @param type the declared type
 * @param declared the same with the user's {@code @Nullable}, for signatures
 * @param children the fields of a nested record
 * @param refusesNull whether the record's implicit constructor throws if it is null
 */
public record Field(
    String name,
    String path,
    TypeName type,
    TypeName declared,
    TypeName erased,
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
