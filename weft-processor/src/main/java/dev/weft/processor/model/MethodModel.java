package dev.weft.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * A method that is a system or an observer.
 *
 * @param shape its component parameters, its result and its filters
 * @param observes for an observer, the name of the constant that says when it runs
 */
public record MethodModel(
    ExecutableElement element,
    ClassName owner,
    List<Parameter> parameters,
    @Nullable Fetch result,
    Shape shape,
    boolean parallel,
    boolean parentFirst,
    @Nullable String observes) {
  public String name() {
    return element.getSimpleName().toString();
  }

  /** The name by which the app and all messages know it. */
  public String title() {
    return Named.simple(owner) + "." + name();
  }

  public boolean isStatic() {
    return element.getModifiers().contains(Modifier.STATIC);
  }

  public boolean isPerEntity() {
    return !shape.fetches().isEmpty() || !all(Identity.class).isEmpty();
  }

  /** Its parameters of one kind. */
  public <P extends Parameter> List<P> all(Class<P> kind) {
    return parameters.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
