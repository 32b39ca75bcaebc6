package dev.weft.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.weft.processor.model.AnnotationValue;
import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.Field;
import dev.weft.processor.model.TypeRef;
import dev.weft.processor.model.TypeUse;
import java.util.List;

/** Turns the model's types and annotations into JavaPoet's. */
final class TypeNames {
  private TypeNames() {}

  static ClassName className(ClassId id) {
    List<String> names = id.simpleNames();
    return ClassName.get(
        id.packageName(), names.get(0), names.stream().skip(1).toArray(String[]::new));
  }

  static TypeName typeName(TypeRef type) {
    if (type instanceof TypeRef.Primitive primitive) {
      return primitive(primitive);
    } else if (type instanceof TypeRef.Declared declared) {
      return declared(declared);
    } else if (type instanceof TypeRef.Array array) {
      return ArrayTypeName.of(typeName(array.element()));
    } else if (type instanceof TypeRef.Wildcard wildcard) {
      TypeName bound = wildcard.bound() == null ? ClassName.OBJECT : typeName(wildcard.bound());
      return wildcard.isLowerBound()
          ? WildcardTypeName.supertypeOf(bound)
          : WildcardTypeName.subtypeOf(bound);
    }
    return TypeVariableName.get(type.simpleName());
  }

  static TypeName erasedName(TypeRef type) {
    return typeName(type.erased());
  }

  /** A field's type with the user's {@code @Nullable}, if it has one. */
  static TypeName withNullness(Field field) {
    TypeName type = typeName(field.type());
    return field.nullable() == null ? type : type.annotated(annotation(field.nullable()));
  }

  /** A class literal, cast so that its type argument is the full type. */
  static CodeBlock classLiteral(TypeUse use) {
    TypeName full = typeName(use.type());
    TypeName erased = erasedName(use.type());
    return full.equals(erased)
        ? CodeBlock.of("$T.class", erased)
        : CodeBlock.of("($1T<$2T>) ($1T<?>) $3T.class", Class.class, full, erased);
  }

  private static TypeName primitive(TypeRef.Primitive type) {
    return switch (type) {
      case BOOLEAN -> TypeName.BOOLEAN;
      case BYTE -> TypeName.BYTE;
      case SHORT -> TypeName.SHORT;
      case INT -> TypeName.INT;
      case LONG -> TypeName.LONG;
      case CHAR -> TypeName.CHAR;
      case FLOAT -> TypeName.FLOAT;
      case DOUBLE -> TypeName.DOUBLE;
      case VOID -> TypeName.VOID;
    };
  }

  private static TypeName declared(TypeRef.Declared type) {
    List<TypeName> arguments = type.arguments().stream().map(TypeNames::typeName).toList();
    if (type.outer() != null) {
      return ((ParameterizedTypeName) declared(type.outer()))
          .nestedClass(type.simpleName(), arguments);
    }
    ClassName name = className(type.name());
    return arguments.isEmpty()
        ? name
        : ParameterizedTypeName.get(name, arguments.toArray(TypeName[]::new));
  }

  private static AnnotationSpec annotation(AnnotationValue.Annotation annotation) {
    AnnotationSpec.Builder spec = AnnotationSpec.builder(className(annotation.type()));
    annotation
        .members()
        .forEach((name, values) -> values.forEach(value -> spec.addMember(name, value(value))));
    return spec.build();
  }

  private static CodeBlock value(AnnotationValue value) {
    if (value instanceof AnnotationValue.Annotation nested) {
      return CodeBlock.of("$L", annotation(nested));
    } else if (value instanceof AnnotationValue.EnumConstant constant) {
      return CodeBlock.of("$T.$L", className(constant.type()), constant.name());
    } else if (value instanceof AnnotationValue.ClassLiteral literal) {
      return CodeBlock.of("$T.class", typeName(literal.type()));
    }
    return constant(((AnnotationValue.Constant) value).value());
  }

  private static CodeBlock constant(Object value) {
    if (value instanceof Character character) {
      // A character is escaped as in a string, except that the other quote needs the backslash.
      String quoted = CodeBlock.of("$S", character).toString();
      String escaped = quoted.substring(1, quoted.length() - 1);
      return CodeBlock.of("'$L'", escaped.replace("\\\"", "\"").replace("'", "\\'"));
    }
    String suffix = value instanceof Float ? "f" : value instanceof Long ? "L" : "";
    return CodeBlock.of(value instanceof String ? "$S" : "$L" + suffix, value);
  }
}
