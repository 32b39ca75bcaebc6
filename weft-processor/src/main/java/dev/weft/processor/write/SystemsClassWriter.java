package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.className;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.MethodModel.Observed;
import dev.weft.processor.model.SystemsClassModel;
import java.util.Objects;

/** Writes {@code MotionSystems}: a factory for each system and observer of {@code Motion}. */
final class SystemsClassWriter {
  private SystemsClassWriter() {}

  static TypeSpec write(SystemsClassModel owner) {
    TypeSpec.Builder type =
        CommonCode.topLevel(className(owner.generated()), owner.declaration().isPublic())
            .addJavadoc(
                "The systems of {@code $L}. Any thread may make them.\n", owner.type().simpleName())
            .addModifiers(FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    NameAllocator classes = new NameAllocator();
    for (MethodModel method : owner.methods()) {
      ClassName bound =
          className(owner.generated())
              .nestedClass(classes.newName("Bound" + CommonCode.capitalized(method.name())));
      CodeBlock created =
          CodeBlock.of(method.isStatic() ? "new $T(params)" : "new $T(params, instance)", bound);
      Observed observes = method.observes();
      if (observes == null) {
        type.addType(new SystemWriter(method, bound).write());
        type.addMethod(
            factory(method, CoreTypes.SYSTEM_DEF, "the system")
                .addStatement(
                    "return $T.of($S, params -> $L)", CoreTypes.SYSTEMS, method.title(), created)
                .build());
      } else {
        ObserverWriter observer = new ObserverWriter(method, observes, bound);
        type.addType(observer.write());
        type.addMethod(
            factory(method, CoreTypes.PLUGIN, "a plugin that registers the observer")
                .addCode("return $L;\n", plugin(method, observer.register(created)))
                .build());
      }
    }
    return type.build();
  }

  private static MethodSpec.Builder factory(MethodModel method, TypeName result, String what) {
    MethodSpec.Builder factory =
        MethodSpec.methodBuilder(method.name())
            .addJavadoc("Returns $L {@code $L}.\n", what, method.title())
            .addModifiers(PUBLIC, STATIC)
            .returns(result);
    if (!method.isStatic()) {
      factory
          .addParameter(className(method.owner()), "instance")
          .addStatement("$T.requireNonNull(instance, $S)", Objects.class, "instance");
    }
    return factory;
  }

  private static TypeSpec plugin(MethodModel observer, CodeBlock register) {
    return TypeSpec.anonymousClassBuilder("")
        .addSuperinterface(CoreTypes.PLUGIN)
        .addMethod(
            CommonCode.override("name", PUBLIC)
                .returns(String.class)
                .addStatement("return $S", observer.title())
                .build())
        .addMethod(
            CommonCode.override("build", PUBLIC)
                .addParameter(CoreTypes.APP, "app")
                .addStatement("app.inject(name(), params -> app.world().$L)", register)
                .build())
        .build();
  }
}
