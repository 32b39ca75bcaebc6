package dev.weft.processor.model;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A component of the visited entity: a parameter, a result, or a member of a row.
 *
 * @param declaration for a result, the method
 * @param component what it is a value or a view of; for a {@code Mut} that does not say, the {@code
 *     Mut} itself
 * @param column the generated column, or null for a component that is held as an object
 * @param optional whether it may be absent; for a result, whether it may be left unwritten
 * @param via the relationship whose target it is read from
 */
public record Fetch(
    Declaration declaration,
    TypeRef declared,
    Form form,
    TypeUse component,
    @Nullable ClassId column,
    boolean optional,
    @Nullable TypeUse via)
    implements Parameter {
  /** How the component is handed over. */
  public enum Form {
    VALUE,
    RESULT,
    REF_VIEW,
    /** A generated view that has setters for fields. */
    FIELDS_VIEW,
    /** A generated view that is only written whole. */
    WHOLE_VIEW,
    /** The core's own {@code Mut<T>}. */
    MUT
  }

  public boolean isView() {
    return form != Form.VALUE && form != Form.RESULT;
  }

  public boolean writes() {
    return form != Form.VALUE && form != Form.REF_VIEW;
  }

  /** Whether both come from the same column and row. */
  public boolean sharesTerm(Fetch other) {
    return component.sameAs(other.component) && Objects.equals(via, other.via);
  }
}
