package dev.weft.processor.model;

import com.palantir.javapoet.TypeName;
import javax.lang.model.element.Element;

/** Something that a user's method is given. */
public sealed interface Parameter permits Fetch, Identity, Injection {
  /** Where to report a mistake. */
  Element element();

  /** The type as the user wrote it. */
  TypeName declared();

  default String name() {
    return element().getSimpleName().toString();
  }
}
