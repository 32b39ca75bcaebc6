package dev.weft.processor.read;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.weft.processor.model.Misuse;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Questions about annotations, types and visibility that every compiler answers alike. */
final class Mirrors {
  private Mirrors() {}

  static @Nullable AnnotationMirror annotation(Element element, ClassName name) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (is(mirror.getAnnotationType(), name)) {
        return mirror;
      }
    }
    return null;
  }

  static boolean has(Element element, ClassName annotation) {
    return annotation(element, annotation) != null;
  }

  /** The value that an annotation on the element was given, or null for its default or absence. */
  static @Nullable Object value(Element element, ClassName annotation, String member) {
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

  static boolean flag(Element element, ClassName annotation, String member) {
    return value(element, annotation, member) instanceof Boolean set && set;
  }

  /** The values of a member that is an array, or the one value of any other. */
  static List<Object> values(Element element, ClassName annotation, String member) {
    Object value = value(element, annotation, member);
    if (value instanceof List<?> items) {
      return items.stream().map(item -> ((AnnotationValue) item).getValue()).toList();
    }
    return value == null ? List.of() : List.of(value);
  }

  static List<TypeMirror> classes(Element element, ClassName annotation, String member) {
    List<TypeMirror> classes = new ArrayList<>();
    for (Object value : values(element, annotation, member)) {
      if (!(value instanceof TypeMirror type) || type.getKind() == TypeKind.ERROR) {
        throw Misuse.unresolved(
            element,
            "@" + annotation.simpleName() + " names a class that cannot be found.",
            "Check its spelling and its import.");
      }
      classes.add(type);
    }
    return classes;
  }

  static boolean is(TypeMirror type, ClassName name) {
    return type.getKind() == TypeKind.DECLARED
        && element(type).getQualifiedName().contentEquals(name.canonicalName());
  }

  static TypeElement element(TypeMirror declared) {
    return (TypeElement) ((DeclaredType) declared).asElement();
  }

  /** Whether an annotation called Nullable, from any library, is on the element or its type. */
  static boolean isNullable(Element element, TypeMirror type) {
    return nullable(element) != null || nullable(type) != null;
  }

  /** The type with its {@code @Nullable}, so that users' checkers see it in generated code. */
  static TypeName withNullness(TypeMirror type) {
    AnnotationMirror nullable = nullable(type);
    TypeName name = TypeName.get(type);
    return nullable == null || !name.equals(TypeName.get(type))
        ? name
        : name.annotated(AnnotationSpec.get(nullable));
  }

  private static @Nullable AnnotationMirror nullable(AnnotatedConstruct construct) {
    for (AnnotationMirror mirror : construct.getAnnotationMirrors()) {
      if (mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable")) {
        return mirror;
      }
    }
    return null;
  }

  /** Fails unless generated code in a package can name the type and all its arguments. */
  static void requireUsable(TypeMirror type, Element user, PackageElement from) {
    if (type.getKind() == TypeKind.ERROR) {
      throw unresolved(type, user);
    } else if (type.getKind() == TypeKind.DECLARED) {
      requireVisible(element(type), user, from);
      ((DeclaredType) type).getTypeArguments().forEach(part -> requireUsable(part, user, from));
    } else if (type.getKind() == TypeKind.ARRAY) {
      requireUsable(((ArrayType) type).getComponentType(), user, from);
    } else if (type.getKind() == TypeKind.WILDCARD) {
      WildcardType wildcard = (WildcardType) type;
      TypeMirror upper = wildcard.getExtendsBound();
      TypeMirror bound = upper == null ? wildcard.getSuperBound() : upper;
      if (bound != null) {
        requireUsable(bound, user, from);
      }
    }
  }

  private static Misuse unresolved(TypeMirror type, Element user) {
    String name = ((DeclaredType) type).asElement().getSimpleName().toString();
    String remedy = "Check its spelling and its import.";
    if (name.matches(".+(Ref|Mut)")) {
      remedy +=
          " Only a record with @Component has views, and where two nested ones in a package share"
              + " a name, theirs start with the outer class, as in Outer_"
              + name
              + ".";
    }
    boolean named = !name.isEmpty() && !name.startsWith("<");
    return Misuse.unresolved(
        user,
        (named ? "The type " + name : "A type")
            + " of "
            + user.getSimpleName()
            + " cannot be found.",
        remedy);
  }

  static void requireVisible(Element element, Element user, PackageElement from) {
    if (!isVisible(element, from)) {
      throw new Misuse(
          user,
          "not-accessible",
          "Generated code in this package cannot reach " + element.getSimpleName() + ".",
          "Remove private from it and the classes around it; from another package, make it public.");
    }
  }

  static boolean isVisible(Element element, PackageElement from) {
    if (isPublic(element)) {
      return true;
    }
    Element at = element;
    for (; !(at instanceof PackageElement owner); at = enclosing(at)) {
      if (at.getModifiers().contains(Modifier.PRIVATE)) {
        return false;
      }
    }
    return owner.getQualifiedName().contentEquals(from.getQualifiedName());
  }

  static boolean isPublic(Element element) {
    for (Element at = element; !(at instanceof PackageElement); at = enclosing(at)) {
      if (!at.getModifiers().contains(Modifier.PUBLIC)) {
        return false;
      }
    }
    return true;
  }

  static PackageElement packageOf(Element element) {
    return element instanceof PackageElement found ? found : packageOf(enclosing(element));
  }

  static Element enclosing(Element element) {
    return Objects.requireNonNull(element.getEnclosingElement());
  }
}
