package dev.weft.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.Identity;
import java.util.List;
import javax.lang.model.element.Modifier;

/** What all generated classes have in common. */
final class Sources {
  // Users cannot fix a warning in this code. "all" is for Eclipse and Error Prone; javac ignores
  // it.
  private static final List<String> SILENCED =
      List.of(
          "all",
          "auxiliaryclass",
          "cast",
          "deprecation",
          "exports",
          "rawtypes",
          "removal",
          "unchecked");

  private Sources() {}

  static TypeSpec.Builder topLevel(ClassName name, boolean isPublic) {
    return topLevel(name, isPublic, AnnotationSpec.builder(Api.GENERATED).build());
  }

  static TypeSpec.Builder topLevel(ClassName name, boolean isPublic, AnnotationSpec generated) {
    AnnotationSpec.Builder silence = AnnotationSpec.builder(SuppressWarnings.class);
    silence.addMember(
        "value",
        "{$L}",
        SILENCED.stream().map(key -> CodeBlock.of("$S", key)).collect(CodeBlock.joining(", ")));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name).addAnnotation(generated).addAnnotation(silence.build());
    return isPublic ? type.addModifiers(Modifier.PUBLIC) : type;
  }

  static MethodSpec.Builder override(String name, Modifier visibility) {
    return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(visibility);
  }

  static CodeBlock identity(Identity identity, CodeBlock handle) {
    return identity.isHandle() ? handle : CodeBlock.of("$T.fromLong($L)", Api.ENTITY, handle);
  }

  static String capitalized(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }
}
