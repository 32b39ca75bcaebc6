package dev.weft.processor.model;

import java.util.List;
import java.util.Map;

/** An annotation that generated code repeats, or a value in one. */
public sealed interface AnnotationValue {
  /** An annotation. Each member that was given has one value or, if it is an array, several. */
  record Annotation(ClassId type, Map<String, List<AnnotationValue>> members)
      implements AnnotationValue {}

  /** A string or a boxed primitive. */
  record Constant(Object value) implements AnnotationValue {}

  /** A constant of an enum. */
  record EnumConstant(ClassId type, String name) implements AnnotationValue {}

  /** A class literal. */
  record ClassLiteral(TypeRef type) implements AnnotationValue {}
}
