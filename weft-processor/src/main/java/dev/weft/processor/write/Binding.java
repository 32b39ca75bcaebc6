package dev.weft.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.RowModel;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The class that holds what a system or an observer was injected with in one app, and calls it. */
final class Binding {
  final NameAllocator names = new NameAllocator();
  final TypeSpec.Builder type;
  final MethodSpec.Builder constructor = MethodSpec.constructorBuilder();

  private final MethodModel method;
  private final List<Injection> injections;

  Binding(MethodModel method, ClassName name, List<Injection> injections, List<String> reserved) {
    this.method = method;
    this.injections = injections;
    type = TypeSpec.classBuilder(name).addModifiers(PRIVATE, STATIC, FINAL);
    reserved.forEach(names::newName);
    List.of("params", "instance", "failure").forEach(names::newName);
    method.parameters().forEach(parameter -> names.newName(parameter.name(), parameter));
    Fetch result = method.result();
    if (result != null) {
      names.newName("result", result);
    }
    constructor.addParameter(Api.PARAMS, "params");
    if (!method.isStatic()) {
      constructor.addParameter(method.owner(), "instance");
      hold(method.owner(), "instance", CodeBlock.of("instance"));
    }
    injections.forEach(this::inject);
  }

  void hold(TypeName fieldType, String name, CodeBlock value) {
    type.addField(fieldType, name, PRIVATE, FINAL);
    constructor.addStatement("this.$N = $L", name, value);
  }

  private void inject(Injection injection) {
    String name = names.get(injection);
    RowModel row = injection.row();
    if (row != null) {
      String query = Sources.capitalized(name) + "Param";
      type.addType(
          new RowWriter(row).forParameter(names.newName(query), injection.filters(), settles()));
      hold(row.query(), name, CodeBlock.of("new $N(params)", query));
    } else if (injection.optional()) {
      hold(
          ParameterizedTypeName.get(ClassName.get(Supplier.class), injection.declared()),
          name,
          CodeBlock.of(
              "params.optional$L($L)",
              Sources.capitalized(injection.kind().method),
              injection.arguments()));
    } else {
      hold(
          injection.declared(),
          name,
          CodeBlock.of("params.$L($L)", injection.kind().method, injection.arguments()));
    }
  }

  // An exclusive system may change the structure under an iterator, which then needs its guards.
  private boolean settles() {
    return method.observes() == null && injections.stream().noneMatch(i -> i.kind().isExclusive());
  }

  /** Follows one whole run of a system with the settling of its queries. */
  CodeBlock settled(CodeBlock run) {
    List<Injection> queries = injections.stream().filter(i -> i.row() != null).toList();
    if (queries.isEmpty() || !settles()) {
      return run;
    }
    CodeBlock.Builder code =
        CodeBlock.builder().beginControlFlow("try").add(run).nextControlFlow("finally");
    queries.forEach(query -> code.addStatement("this.$N.settle()", names.get(query)));
    return code.endControlFlow().build();
  }

  /** Copies the injected values to locals, which is where {@link #call} expects them. */
  CodeBlock locals() {
    CodeBlock.Builder code = CodeBlock.builder();
    for (Injection injection : injections) {
      String read = injection.optional() ? ".get()" : "";
      code.addStatement("$1T $2N = this.$2N$3L", injection.declared(), names.get(injection), read);
    }
    return code.build();
  }

  /** The call of the user's method, given the arguments that are not injected. */
  CodeBlock call(Function<Parameter, CodeBlock> others) {
    CodeBlock arguments =
        method.parameters().stream()
            .map(p -> injections.contains(p) ? CodeBlock.of("$N", names.get(p)) : others.apply(p))
            .collect(CodeBlock.joining(",$W"));
    return method.isStatic()
        ? CodeBlock.of("$T.$N($L)", method.owner(), method.name(), arguments)
        : CodeBlock.of("instance.$N($L)", method.name(), arguments);
  }

  /** Lets what the user's method declares that it throws pass through code that does not. */
  CodeBlock rethrowing(CodeBlock code) {
    if (method.element().getThrownTypes().isEmpty()) {
      return code;
    }
    return CodeBlock.builder()
        .beginControlFlow("try")
        .add(code)
        .nextControlFlow("catch ($T failure)", Throwable.class)
        .addStatement("throw $T.rethrow(failure)", Api.ROWS)
        .endControlFlow()
        .build();
  }

  TypeSpec build() {
    return type.addMethod(constructor.build()).build();
  }
}
