package dev.weft.processor.model;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.List;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * A parameter that is the same for every entity.
 *
 * @param subject its type argument, if it has one
 * @param arguments what to pass to the method of {@code Params} that supplies it
 * @param row for a query, its row type
 * @param filters for a query, the filters on the parameter itself
 */
public record Injection(
    Element element,
    TypeName declared,
    Kind kind,
    @Nullable Named subject,
    CodeBlock arguments,
    boolean optional,
    @Nullable RowModel row,
    List<Filter> filters)
    implements Parameter {
  /** The types that can be injected. */
  public enum Kind {
    TIME("Time", "time", true),
    COMMANDS("Commands", "commands", true),
    WRITER("EventWriter", "writer", true),
    RES("Res", "res", true),
    LOOKUP("Lookup", "lookup", true),
    QUERY("Query", "rows", true),
    RES_MUT("ResMut", "resMut", false),
    LOOKUP_MUT("LookupMut", "lookupMut", false),
    INDEX("Index", "index", false),
    LOCAL("Local", "local", false),
    READER("EventReader", "reader", false),
    REMOVED("Removed", "removed", false),
    DESPAWNED("Despawned", "despawned", false),
    STATE("State", "state", false),
    READ_WORLD("ReadWorld", "readWorld", false),
    WORLD("World", "world", false),
    APP("App", "app", false),
    /** Given to an observer by the world, not by {@code Params}. */
    TRIGGER("Trigger", "", false);

    public final String type;
    public final String method;
    public final boolean safeInSplit;

    Kind(String type, String method, boolean safeInSplit) {
      this.type = type;
      this.method = method;
      this.safeInSplit = safeInSplit;
    }

    public boolean isExclusive() {
      return this == WORLD || this == APP;
    }
  }

  /** Whether it can write a component of any entity. */
  public boolean writes(Named component) {
    return written().stream().anyMatch(component::sameAs);
  }

  /** The components that it can write. */
  public List<Named> written() {
    if (row != null) {
      return row.shape().fetches().stream().filter(Fetch::writes).map(Fetch::component).toList();
    }
    return kind == Kind.LOOKUP_MUT && subject != null ? List.of(subject) : List.of();
  }

  /** Whether it hands out the values of a component of any entity. */
  public boolean reads(Named component) {
    if (row != null) {
      return row.shape().fetches().stream().anyMatch(fetch -> fetch.component().sameAs(component));
    }
    return kind == Kind.LOOKUP && subject != null && subject.sameAs(component);
  }
}
