package dev.weft.processor.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A parameter that is the same for every entity.
 *
 * @param subject its type argument, if that is a class or an array
 * @param nullable whether the user marked it as nullable
 * @param row for a query whose subject is a row type, that row
 * @param filters the filters on the parameter itself or, if it follows a row, those of that row
 * @param indexBy for an index, what its {@code @Index.By} names
 * @param constructible for a local, whether generated code can create the subject with no arguments
 */
public record Injection(
    Declaration declaration,
    TypeRef declared,
    Kind kind,
    @Nullable TypeUse subject,
    boolean nullable,
    @Nullable RowModel row,
    List<Filter> filters,
    @Nullable IndexBy indexBy,
    boolean constructible)
    implements Parameter {
  /** The types that can be injected. */
  public enum Kind {
    TIME("Time"),
    COMMANDS("Commands"),
    WRITER("EventWriter"),
    RES("Res"),
    LOOKUP("Lookup"),
    QUERY("Query"),
    RES_MUT("ResMut"),
    LOOKUP_MUT("LookupMut"),
    INDEX("Index"),
    LOCAL("Local"),
    READER("EventReader"),
    REMOVED("Removed"),
    DESPAWNED("Despawned"),
    ENTERED("Entered"),
    EXITED("Exited"),
    LINKS("Links"),
    LINKS_MUT("LinksMut"),
    SOURCES("Sources"),
    SPACE("Space"),
    STATE("State"),
    READ_WORLD("ReadWorld"),
    WORLD("World"),
    APP("App"),
    /** The world gives this to an observer; {@code Params} supplies all the others. */
    TRIGGER("Trigger");

    private final String type;

    Kind(String type) {
      this.type = type;
    }

    /** The kind of a parameter of this type, or null if such a parameter is not injected. */
    public static @Nullable Kind of(TypeRef type) {
      return Stream.of(values()).filter(kind -> type.is(kind.type())).findFirst().orElse(null);
    }

    public ClassId type() {
      return Api.core(type);
    }

    public boolean isGeneric() {
      return switch (this) {
        case TIME, COMMANDS, DESPAWNED, READ_WORLD, WORLD, APP -> false;
        default -> true;
      };
    }

    /** Whether it tells which entities have begun or ceased to match a row. */
    public boolean followsRow() {
      return this == ENTERED || this == EXITED;
    }

    /** Whether a system that takes it runs alone. */
    public boolean isExclusive() {
      return this == WORLD || this == APP;
    }
  }

  /**
   * The field that is an index's key.
   *
   * @param recordFields if the component is a record, the boxed types of its fields by name, in
   *     order
   */
  public record IndexBy(TypeUse component, String field, Map<String, TypeRef> recordFields) {}

  /** The type of its resource, if it is one. */
  public @Nullable TypeRef resource() {
    return (kind == Kind.RES || kind == Kind.RES_MUT) && subject != null ? subject.type() : null;
  }

  /** Whether it is a resource that may be absent. */
  public boolean optional() {
    return nullable && (kind == Kind.RES || kind == Kind.RES_MUT);
  }

  /** Whether it can write a component of any entity. */
  public boolean writes(TypeUse component) {
    return written().stream().anyMatch(component::sameAs);
  }

  /** The components that it can write. */
  public List<TypeUse> written() {
    if (row != null) {
      return row.shape().fetches().stream().filter(Fetch::writes).map(Fetch::component).toList();
    }
    return kind == Kind.LOOKUP_MUT && subject != null ? List.of(subject) : List.of();
  }

  /** Whether it hands out the values of a component of any entity. */
  public boolean reads(TypeUse component) {
    if (row != null) {
      return row.shape().fetches().stream().anyMatch(fetch -> fetch.component().sameAs(component));
    }
    return (kind == Kind.LOOKUP || kind == Kind.SOURCES || kind == Kind.SPACE)
        && subject != null
        && subject.sameAs(component);
  }
}
