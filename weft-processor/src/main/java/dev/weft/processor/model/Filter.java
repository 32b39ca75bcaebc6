package dev.weft.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** One filter annotation. */
public record Filter(Kind kind, List<Named> types) {
  /** The filter annotations, with the method of {@code Terms} for each. */
  public enum Kind {
    WITH("With", "with"),
    WITHOUT("Without", "without"),
    ANY_OF("AnyOf", "anyOf"),
    ADDED("Added", "added"),
    CHANGED("Changed", "changed");

    public final String method;
    private final String annotation;

    Kind(String annotation, String method) {
      this.annotation = annotation;
      this.method = method;
    }

    public ClassName annotation() {
      return Api.api(annotation);
    }
  }
}
