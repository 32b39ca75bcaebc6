package dev.weft.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.EntityParameter;
import java.util.List;
import javax.lang.model.element.Modifier;

/** What all generated classes have in common. */
final class CommonCode {
  // Users cannot fix a warning in generated code. Eclipse and Error Prone obey "all", but javac
  // needs each name.
  private static final List<String> SUPPRESSED_WARNINGS =
      List.of(
          "all",
          "auxiliaryclass",
          "cast",
          "deprecation",
          "exports",
          "rawtypes",
          "removal",
          "unchecked");

  private CommonCode() {}

  static TypeSpec.Builder topLevel(ClassName name, boolean isPublic) {
    return topLevel(name, isPublic, AnnotationSpec.builder(CoreTypes.GENERATED).build());
  }

  static TypeSpec.Builder topLevel(ClassName name, boolean isPublic, AnnotationSpec generated) {
    AnnotationSpec.Builder suppress = AnnotationSpec.builder(SuppressWarnings.class);
    suppress.addMember(
        "value",
        "{$L}",
        SUPPRESSED_WARNINGS.stream()
            .map(key -> CodeBlock.of("$S", key))
            .collect(CodeBlock.joining(", ")));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name).addAnnotation(generated).addAnnotation(suppress.build());
    return isPublic ? type.addModifiers(Modifier.PUBLIC) : type;
  }

  static MethodSpec.Builder override(String name, Modifier visibility) {
    return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(visibility);
  }

  static CodeBlock entityValue(EntityParameter entity, CodeBlock handle) {
    return entity.isHandle() ? handle : CodeBlock.of("$T.fromLong($L)", CoreTypes.ENTITY, handle);
  }

  static String decapitalized(String name) {
    return Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  static String capitalized(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }
}
