package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.classLiteral;
import static dev.weft.processor.write.TypeNames.erasedName;

import com.palantir.javapoet.CodeBlock;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.LocalDefault;
import dev.weft.processor.model.TypeRef;
import dev.weft.processor.model.TypeUse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.stream.Collectors;

/** Writes the parts of the call on {@code Params} that supplies an injected parameter. */
final class InjectionCode {
  private InjectionCode() {}

  static String paramsMethod(Injection.Kind kind) {
    return switch (kind) {
      case WRITER -> "writer";
      case READER -> "reader";
      default -> CommonCode.decapitalized(kind.type().simpleName());
    };
  }

  static CodeBlock arguments(Injection injection) {
    TypeUse subject = injection.subject();
    Injection.IndexBy by = injection.indexBy();
    if (subject == null) {
      return CodeBlock.of("");
    } else if (by != null) {
      return CodeBlock.of(
          "$T.class, $S, $L", erasedName(by.component().type()), by.field(), classLiteral(subject));
    }
    return injection.kind() == Injection.Kind.LOCAL
        ? initialValue(subject.type())
        : classLiteral(subject);
  }

  /** The calls that narrow a space to the filters on its parameter. */
  static CodeBlock spaceFilters(Injection injection) {
    CodeBlock.Builder calls = CodeBlock.builder();
    if (injection.kind() == Injection.Kind.SPACE) {
      for (Filter filter : injection.filters()) {
        calls.add(
            ".$L($L)",
            filter.kind() == Filter.Kind.WITH ? "with" : "without",
            filter.types().stream()
                .map(type -> classLiteral(type))
                .collect(CodeBlock.joining(", ")));
      }
    }
    return calls.build();
  }

  /** The statement that tells the app a resource's type arguments, if they are exact. */
  static CodeBlock noteSignature(Injection injection) {
    TypeRef type = injection.resource();
    if (!(type instanceof TypeRef.Declared declared)
        || declared.arguments().isEmpty()
        || signature(type).contains("?")) {
      return CodeBlock.of("");
    }
    return CodeBlock.builder()
        .addStatement(
            "$T.resource(params, $T.class, $S)",
            CoreTypes.SIGNATURES,
            erasedName(type),
            signature(type))
        .build();
  }

  private static String signature(TypeRef type) {
    return type instanceof TypeRef.Declared declared && !declared.arguments().isEmpty()
        ? declared.arguments().stream()
            .map(InjectionCode::signature)
            .collect(Collectors.joining(", ", type.simpleName() + "<", ">"))
        : type.simpleName();
  }

  private static CodeBlock initialValue(TypeRef type) {
    LocalDefault known = LocalDefault.of(type);
    if (known == null) {
      return CodeBlock.of("$T::new", erasedName(type));
    }
    return switch (known) {
      case INTEGER -> CodeBlock.of("() -> 0");
      case LONG -> CodeBlock.of("() -> 0L");
      case FLOAT -> CodeBlock.of("() -> 0f");
      case DOUBLE -> CodeBlock.of("() -> 0d");
      case SHORT -> CodeBlock.of("() -> (short) 0");
      case BYTE -> CodeBlock.of("() -> (byte) 0");
      case CHARACTER -> CodeBlock.of("() -> (char) 0");
      case BOOLEAN -> CodeBlock.of("() -> false");
      case LIST -> CodeBlock.of("$T::new", ArrayList.class);
      case MAP -> CodeBlock.of("$T::new", LinkedHashMap.class);
      case SET -> CodeBlock.of("$T::new", LinkedHashSet.class);
    };
  }
}
