package dev.weft.processor.model;

import java.util.List;

/** Something that a user's method is given, or that a member of a row returns. */
public sealed interface Parameter permits Fetch, EntityParameter, Injection {
  Declaration declaration();

  /** The type as the user wrote it. */
  TypeRef declared();

  default String name() {
    return declaration().name();
  }

  /** The parameters of one kind, in their order. */
  static <P extends Parameter> List<P> select(List<Parameter> parameters, Class<P> kind) {
    return parameters.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
