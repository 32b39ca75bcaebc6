package dev.weft.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.DescribedModel;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes the names of a type's fields and variants. They are text, so the class can describe
 * private types too, and it names nothing of the core, so the core can use it for its own.
 */
final class MembersWriter {
  private MembersWriter() {}

  static TypeSpec write(DescribedModel model) {
    ClassName name = TypeNames.className(model.type().fullGeneratedName("_Members"));
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.FINAL)
        .addSuperinterface(ParameterizedTypeName.get(Supplier.class, String[][].class))
        .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PUBLIC).build())
        .addMethod(
            CommonCode.override("get", Modifier.PUBLIC)
                .returns(String[][].class)
                .addStatement(
                    "return new String[][] {{$L}, {$L}$L}",
                    texts(model.fields().stream()),
                    texts(
                        model.variants().stream()
                            .map(variant -> TypeNames.className(variant).reflectionName())),
                    model.isDataClass() ? ", {}" : "")
                .build())
        .build();
  }

  private static CodeBlock texts(Stream<String> names) {
    return names.map(name -> CodeBlock.of("$S", name)).collect(CodeBlock.joining(", "));
  }
}
