package dev.weft.processor.model;

import com.palantir.javapoet.TypeName;
import javax.lang.model.element.Element;

/** The entity that is being visited, as an {@code Entity} or as its {@code long} handle. */
public record Identity(Element element, TypeName declared) implements Parameter {
  public boolean isHandle() {
    return declared.isPrimitive();
  }
}
