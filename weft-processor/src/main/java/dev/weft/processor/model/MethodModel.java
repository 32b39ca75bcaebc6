package dev.weft.processor.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method that is a system or an observer.
 *
 * @param owner the class that it is known by
 * @param receiver what a static method is called on
 * @param filters the filters on the method itself
 * @param observes when an observer runs, or null for a system
 * @param followed the row that an observer names
 */
public record MethodModel(
    Declaration declaration,
    ClassId owner,
    Receiver receiver,
    List<Parameter> parameters,
    @Nullable Fetch result,
    List<Filter> filters,
    boolean includeDisabled,
    boolean parallel,
    boolean parentFirst,
    @Nullable Observed observes,
    @Nullable Followed followed) {
  /** The constants of the core's {@code EcsObserver.On}. */
  public enum Observed {
    ADD,
    OVERWRITE,
    REMOVE,
    DESPAWN,
    TRIGGER,
    ENTER,
    EXIT
  }

  /** A class or, for a Kotlin object, the class and its static field that holds that object. */
  public record Receiver(ClassId type, @Nullable String field) {}

  /** A row type that entities enter and exit, with its filters. */
  public record Followed(TypeUse row, List<Filter> filters) {}

  public String name() {
    return declaration.name();
  }

  /** The name by which the app and all messages know it. */
  public String title() {
    return owner.simpleName() + "." + name();
  }

  public boolean isStatic() {
    return declaration.has(Declaration.Trait.STATIC);
  }

  public boolean declaresExceptions() {
    return declaration.has(Declaration.Trait.DECLARES_EXCEPTIONS);
  }

  /** Its component parameters, its result and its filters. */
  public QueryShape shape() {
    List<Fetch> fetches =
        Stream.concat(all(Fetch.class).stream(), Stream.ofNullable(result)).toList();
    return new QueryShape(fetches, filters, includeDisabled);
  }

  public boolean isPerEntity() {
    return !shape().fetches().isEmpty() || !all(EntityParameter.class).isEmpty();
  }

  /** Its parameters of one kind. */
  public <P extends Parameter> List<P> all(Class<P> kind) {
    return Parameter.select(parameters, kind);
  }
}
