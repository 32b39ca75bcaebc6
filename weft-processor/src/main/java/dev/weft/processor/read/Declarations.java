package dev.weft.processor.read;

import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.Declaration;
import dev.weft.processor.model.Declaration.Trait;
import dev.weft.processor.model.Visibility;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Describes the compiler's elements in the model's terms. */
public final class Declarations {
  private Declarations() {}

  public static Declaration of(Element element) {
    Set<ClassId> annotations =
        element.getAnnotationMirrors().stream()
            .map(AnnotationMirror::getAnnotationType)
            .filter(type -> type.getKind() == TypeKind.DECLARED)
            .map(type -> classId(Mirrors.element(type)))
            .collect(Collectors.toUnmodifiableSet());
    String name = element.getSimpleName().toString();
    return new Declaration(
        new ElementOrigin(element),
        name,
        name,
        kind(element),
        visibility(element),
        traits(element),
        annotations);
  }

  public static ClassId classId(TypeElement type) {
    String name = type.getSimpleName().toString();
    return Mirrors.enclosing(type) instanceof TypeElement outer
        ? classId(outer).nested(name)
        : ClassId.of(Mirrors.packageName(type), name);
  }

  static Visibility visibility(Element element) {
    // Only its method can use a parameter. Eclipse's compiler may not even say which method that
    // is.
    if (element.getKind() == ElementKind.PARAMETER) {
      return Visibility.PRIVATE;
    }
    Visibility visibility = Visibility.PUBLIC;
    for (Element at = element; !(at instanceof PackageElement); at = Mirrors.enclosing(at)) {
      if (at.getModifiers().contains(Modifier.PRIVATE)) {
        return Visibility.PRIVATE;
      }
      if (!at.getModifiers().contains(Modifier.PUBLIC)) {
        visibility = Visibility.PACKAGE;
      }
    }
    return visibility;
  }

  /** Whether generated code in a package can use the element. */
  static boolean isVisible(Element element, String targetPackage) {
    return visibility(element).allows(targetPackage, Mirrors.packageName(element));
  }

  private static Declaration.Kind kind(Element element) {
    return switch (element.getKind()) {
      case INTERFACE -> Declaration.Kind.INTERFACE;
      case METHOD -> Declaration.Kind.METHOD;
      case PARAMETER -> Declaration.Kind.PARAMETER;
      default -> Declaration.Kind.CLASS;
    };
  }

  private static Set<Trait> traits(Element element) {
    return Stream.of(Trait.values())
        .filter(trait -> has(element, trait))
        .collect(Collectors.toUnmodifiableSet());
  }

  private static boolean has(Element element, Trait trait) {
    return switch (trait) {
      case STATIC -> element.getModifiers().contains(Modifier.STATIC);
      case SEALED -> element.getModifiers().contains(Modifier.SEALED);
      case HAS_TYPE_PARAMETERS ->
          element instanceof Parameterizable generic && !generic.getTypeParameters().isEmpty();
      case HAS_PARAMETERS ->
          element instanceof ExecutableElement method && !method.getParameters().isEmpty();
      case DECLARES_EXCEPTIONS ->
          element instanceof ExecutableElement method && !method.getThrownTypes().isEmpty();
    };
  }
}
