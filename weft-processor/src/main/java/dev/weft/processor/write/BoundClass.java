package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.className;
import static dev.weft.processor.write.TypeNames.typeName;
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
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.RowModel;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Builds the generated class that binds a system or an observer to one app. That class keeps the
 * injected values in fields, and calls the user's method with them.
 */
final class BoundClass {
  final NameAllocator names = new NameAllocator();
  final TypeSpec.Builder type;
  final MethodSpec.Builder constructor = MethodSpec.constructorBuilder();

  private final MethodModel method;
  private final List<Injection> injections;

  BoundClass(
      MethodModel method, ClassName name, List<Injection> injections, List<String> reserved) {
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
    constructor.addParameter(CoreTypes.PARAMS, "params");
    if (!method.isStatic()) {
      constructor.addParameter(className(method.owner()), "instance");
      addField(className(method.owner()), "instance", CodeBlock.of("instance"));
    }
    injections.forEach(this::inject);
  }

  /** Adds a final field that the constructor sets. */
  void addField(TypeName fieldType, String name, CodeBlock value) {
    type.addField(fieldType, name, PRIVATE, FINAL);
    constructor.addStatement("this.$N = $L", name, value);
  }

  private void inject(Injection injection) {
    constructor.addCode(InjectionCode.noteSignature(injection));
    String name = names.get(injection);
    RowModel row = injection.row();
    if (row != null) {
      String query = CommonCode.capitalized(name) + "Param";
      type.addType(
          new RowWriter(row)
              .forParameter(names.newName(query), injection.filters(), settlesQueries()));
      addField(className(row.query()), name, CodeBlock.of("new $N(params)", query));
    } else if (injection.optional()) {
      addField(
          ParameterizedTypeName.get(ClassName.get(Supplier.class), typeName(injection.declared())),
          name,
          CodeBlock.of(
              "params.optional$L($L)",
              CommonCode.capitalized(InjectionCode.paramsMethod(injection.kind())),
              InjectionCode.arguments(injection)));
    } else {
      addField(
          typeName(injection.declared()),
          name,
          CodeBlock.of(
              "params.$L($L)$L",
              InjectionCode.paramsMethod(injection.kind()),
              InjectionCode.arguments(injection),
              InjectionCode.spaceFilters(injection)));
    }
  }

  // Settling a query marks the writes that its plain iterators have left unmarked. An exclusive
  // system may move entities while it iterates, so it keeps guarded iterators, as observers do.
  private boolean settlesQueries() {
    return method.observes() == null && injections.stream().noneMatch(i -> i.kind().isExclusive());
  }

  /** Wraps one run of a system so that its queries are settled afterwards, even if it throws. */
  CodeBlock thenSettleQueries(CodeBlock run) {
    List<Injection> queries = injections.stream().filter(i -> i.row() != null).toList();
    if (queries.isEmpty() || !settlesQueries()) {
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
      code.addStatement(
          "$1T $2N = this.$2N$3L", typeName(injection.declared()), names.get(injection), read);
    }
    return code.build();
  }

  /** The call of the user's method, given the arguments that are not injected. */
  CodeBlock call(Function<Parameter, CodeBlock> others) {
    CodeBlock arguments =
        method.parameters().stream()
            .map(p -> injections.contains(p) ? CodeBlock.of("$N", names.get(p)) : others.apply(p))
            .collect(CodeBlock.joining(",$W"));
    return CodeBlock.of("$L.$N($L)", receiver(), method.declaration().jvmName(), arguments);
  }

  private CodeBlock receiver() {
    if (!method.isStatic()) {
      return CodeBlock.of("instance");
    }
    MethodModel.Receiver receiver = method.receiver();
    return receiver.field() == null
        ? CodeBlock.of("$T", className(receiver.type()))
        : CodeBlock.of("$T.$N", className(receiver.type()), receiver.field());
  }

  /** Wraps code so that the checked exceptions of the user's method pass through undeclared. */
  CodeBlock rethrowing(CodeBlock code) {
    if (!method.declaresExceptions()) {
      return code;
    }
    return CodeBlock.builder()
        .beginControlFlow("try")
        .add(code)
        .nextControlFlow("catch ($T failure)", Throwable.class)
        .addStatement("throw $T.rethrow(failure)", CoreTypes.ROWS)
        .endControlFlow()
        .build();
  }

  TypeSpec build() {
    return type.addMethod(constructor.build()).build();
  }
}
