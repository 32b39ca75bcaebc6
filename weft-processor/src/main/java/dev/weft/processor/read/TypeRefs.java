package dev.weft.processor.read;

import dev.weft.processor.model.AnnotationValue;
import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.TypeRef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Describes the compiler's types, and the annotations on them, in the model's terms. */
final class TypeRefs {
  private TypeRefs() {}

  /** Converts a type, or fails on the element that uses it if any part of it cannot be found. */
  static TypeRef of(TypeMirror type, Element user) {
    return switch (type.getKind()) {
      case ERROR -> throw unresolved(type, user);
      case DECLARED -> declared((DeclaredType) type, user);
      case ARRAY -> new TypeRef.Array(of(((ArrayType) type).getComponentType(), user));
      case WILDCARD -> wildcard((WildcardType) type, user);
      case BOOLEAN, BYTE, SHORT, INT, LONG, CHAR, FLOAT, DOUBLE, VOID ->
          TypeRef.Primitive.valueOf(type.getKind().name());
      default -> new TypeRef.Variable(type.toString());
    };
  }

  private static TypeRef.Declared declared(DeclaredType type, Element user) {
    TypeElement element = Mirrors.element(type);
    TypeRef.Declared outer = null;
    if (type.getEnclosingType().getKind() == TypeKind.DECLARED
        && !element.getModifiers().contains(Modifier.STATIC)) {
      outer = declared((DeclaredType) type.getEnclosingType(), user);
    }
    return new TypeRef.Declared(
        Declarations.classId(element),
        Declarations.visibility(element),
        type.getTypeArguments().stream().map(argument -> of(argument, user)).toList(),
        outer == null || outer.equals(outer.erased()) ? null : outer);
  }

  private static TypeRef wildcard(WildcardType type, Element user) {
    TypeMirror lower = type.getSuperBound();
    TypeMirror bound = lower == null ? type.getExtendsBound() : lower;
    return new TypeRef.Wildcard(bound == null ? null : of(bound, user), lower != null);
  }

  static void requireResolved(TypeMirror type, Element user) {
    if (type.getKind() == TypeKind.ERROR) {
      throw unresolved(type, user);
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
        Declarations.of(user),
        (named ? "The type " + name : "A type")
            + " of "
            + user.getSimpleName()
            + " cannot be found.",
        remedy);
  }

  /** The {@code @Nullable} on a type, from any library, or null if it has none. */
  static AnnotationValue.@Nullable Annotation nullableAnnotation(TypeMirror type, Element user) {
    AnnotationMirror nullable = Mirrors.nullable(type);
    return nullable == null ? null : annotation(nullable, user);
  }

  private static AnnotationValue.Annotation annotation(AnnotationMirror mirror, Element user) {
    Map<String, List<AnnotationValue>> members = new LinkedHashMap<>();
    for (var member : mirror.getElementValues().entrySet()) {
      members.put(
          member.getKey().getSimpleName().toString(),
          Mirrors.items(member.getValue().getValue()).stream()
              .map(item -> value(item, user))
              .toList());
    }
    requireResolved(mirror.getAnnotationType(), user);
    return new AnnotationValue.Annotation(
        Declarations.classId(Mirrors.element(mirror.getAnnotationType())), members);
  }

  private static AnnotationValue value(Object value, Element user) {
    if (value instanceof AnnotationMirror nested) {
      return annotation(nested, user);
    }
    if (value instanceof VariableElement constant) {
      ClassId type = Declarations.classId((TypeElement) Mirrors.enclosing(constant));
      return new AnnotationValue.EnumConstant(type, constant.getSimpleName().toString());
    }
    return value instanceof TypeMirror type
        ? new AnnotationValue.ClassLiteral(of(type, user))
        : new AnnotationValue.Constant(value);
  }
}
