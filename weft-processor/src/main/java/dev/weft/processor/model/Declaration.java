package dev.weft.processor.model;

import java.util.Set;

/**
 * What the model knows about any of the user's types, methods or parameters.
 *
 * @param name its simple name
 * @param jvmName the name by which Java calls it, which for a Kotlin member may be another
 * @param annotations the types of the annotations on it
 */
public record Declaration(
    Origin origin,
    String name,
    String jvmName,
    Kind kind,
    Visibility visibility,
    Set<Trait> traits,
    Set<ClassId> annotations) {
  /** What is declared. Any type that is not a plain interface counts as a class. */
  public enum Kind {
    CLASS,
    INTERFACE,
    METHOD,
    PARAMETER
  }

  /** The facts about a declaration that a rule or a writer needs. */
  public enum Trait {
    STATIC,
    SEALED,
    HAS_TYPE_PARAMETERS,
    HAS_PARAMETERS,
    DECLARES_EXCEPTIONS
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  public boolean isAnnotated(ClassId annotation) {
    return annotations.contains(annotation);
  }

  public boolean isPublic() {
    return visibility == Visibility.PUBLIC;
  }
}
