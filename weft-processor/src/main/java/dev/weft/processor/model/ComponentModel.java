package dev.weft.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * A record that gets a column and views.
 *
 * @param check what must see each value whole
 * @param hasOwnEquals whether equal values may differ in their fields, or the other way round
 */
public record ComponentModel(
    ClassName type,
    boolean isPublic,
    ClassName column,
    ClassName ref,
    ClassName mut,
    List<Field> fields,
    Check check,
    boolean hasOwnEquals) {
  /** What rules out setters, if anything does. */
  public enum Check {
    NONE,
    RELATIONSHIP,
    UNIQUE_INDEX,
    CONSTRUCTOR
  }

  public boolean wholeOnly() {
    return check != Check.NONE;
  }
}
