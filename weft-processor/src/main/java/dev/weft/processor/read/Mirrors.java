package dev.weft.processor.read;

import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.Misuse;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Looks up annotations, classes and packages in the compiler's elements and types. */
final class Mirrors {
  private Mirrors() {}

  private static @Nullable AnnotationMirror annotation(Element element, ClassId name) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (is(mirror.getAnnotationType(), name)) {
        return mirror;
      }
    }
    return null;
  }

  static boolean has(Element element, ClassId annotation) {
    return annotation(element, annotation) != null;
  }

  /** The value that an annotation on the element was given, or null for its default or absence. */
  static @Nullable Object value(Element element, ClassId annotation, String member) {
    AnnotationMirror mirror = annotation(element, annotation);
    if (mirror != null) {
      for (var entry : mirror.getElementValues().entrySet()) {
        if (entry.getKey().getSimpleName().contentEquals(member)) {
          return entry.getValue().getValue();
        }
      }
    }
    return null;
  }

  static boolean flag(Element element, ClassId annotation, String member) {
    return value(element, annotation, member) instanceof Boolean set && set;
  }

  /** The values that were given to a member of an annotation on the element. */
  static List<Object> values(Element element, ClassId annotation, String member) {
    Object value = value(element, annotation, member);
    return value == null ? List.of() : items(value);
  }

  /** The items of an annotation's value if it is an array, or else the value alone. */
  static List<Object> items(Object value) {
    return value instanceof List<?> items
        ? items.stream().map(item -> ((AnnotationValue) item).getValue()).toList()
        : List.of(value);
  }

  static List<TypeMirror> classes(Element element, ClassId annotation, String member) {
    List<TypeMirror> classes = new ArrayList<>();
    for (Object value : values(element, annotation, member)) {
      if (!(value instanceof TypeMirror type) || type.getKind() == TypeKind.ERROR) {
        throw Misuse.unresolved(
            Declarations.of(element),
            "@" + annotation.simpleName() + " names a class that cannot be found.",
            "Check its spelling and its import.");
      }
      classes.add(type);
    }
    return classes;
  }

  static boolean is(TypeMirror type, ClassId name) {
    return type.getKind() == TypeKind.DECLARED
        && element(type).getQualifiedName().contentEquals(name.qualifiedName());
  }

  static TypeElement element(TypeMirror declared) {
    return (TypeElement) ((DeclaredType) declared).asElement();
  }

  static TypeMirror firstArgument(TypeMirror declared) {
    return ((DeclaredType) declared).getTypeArguments().get(0);
  }

  /** Whether an annotation called Nullable, from any library, is on the element or its type. */
  static boolean isNullable(Element element, TypeMirror type) {
    return nullable(element) != null || nullable(type) != null;
  }

  static @Nullable AnnotationMirror nullable(AnnotatedConstruct construct) {
    for (AnnotationMirror mirror : construct.getAnnotationMirrors()) {
      if (mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable")) {
        return mirror;
      }
    }
    return null;
  }

  static String packageName(Element element) {
    return packageOf(element).getQualifiedName().toString();
  }

  static PackageElement packageOf(Element element) {
    return element instanceof PackageElement found ? found : packageOf(enclosing(element));
  }

  static Element enclosing(Element element) {
    return Objects.requireNonNull(element.getEnclosingElement());
  }
}
