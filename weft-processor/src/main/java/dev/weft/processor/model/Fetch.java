package dev.weft.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.Objects;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * A component of the visited entity: a parameter, a result, or a member of a row.
 *
 * @param column the generated column, or null for a component that is held as an object
 * @param optional whether it may be absent; for a result, whether it may be left unwritten
 * @param via the relationship whose target it is read from
 */
public record Fetch(
    Element element,
    TypeName declared,
    Form form,
    Named component,
    @Nullable ClassName column,
    boolean optional,
    @Nullable Named via)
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
