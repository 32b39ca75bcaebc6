package dev.weft.processor.write;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Identity;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.Parameter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the class that runs one system. */
final class SystemWriter {
  // A value that may be null defeats escape analysis, so each case gets its own call, up to a point.
  private static final int MOST_BRANCHED = 2;

  private final MethodModel system;
  private final Binding binding;
  private final List<Fetch> views;

  SystemWriter(MethodModel system, ClassName name) {
    this.system = system;
    binding = new Binding(system, name, system.all(Injection.class), LoopWriter.LOCALS);
    views = system.all(Fetch.class).stream().filter(Fetch::isView).toList();
  }

  TypeSpec write() {
    binding.type.addSuperinterface(Runnable.class);
    MethodSpec.Builder run = Sources.override("run", PUBLIC);
    if (!system.isPerEntity()) {
      CodeBlock call = binding.call(parameter -> CodeBlock.of(""));
      run.addCode(binding.locals()).addCode(binding.guarded(CodeBlock.builder().addStatement(call).build()));
      binding.type.addMethod(run.build());
      return binding.build();
    }
    CodeBlock terms = TermsCode.of(system.shape(), !views.isEmpty());
    binding.hold(Api.ROWS, "rows", CodeBlock.of("$T.of(params, $L)", Api.ROWS, terms));
    if (system.parallel()) {
      run.addStatement("rows.runParallel(this, false)");
    } else {
      run.beginControlFlow("try ($T cursor = rows.$L())", Api.CURSOR, system.parentFirst() ? "openParentFirst" : "open")
          .addStatement("run(cursor)")
          .endControlFlow();
    }
    binding.type.addSuperinterface(Api.ROWS.nestedClass("Loop")).addMethod(run.build()).addMethod(choose());
    if (!system.parentFirst()) {
      binding.type.addMethod(loop(true));
    }
    binding.type.addMethod(loop(false));
    return binding.build();
  }

  private MethodSpec choose() {
    CodeBlock.Builder code = CodeBlock.builder();
    if (system.parentFirst()) {
      code.addStatement("gathered(cursor)");
    } else {
      code.beginControlFlow("if (cursor.dense())")
          .addStatement("dense(cursor)")
          .nextControlFlow("else")
          .addStatement("gathered(cursor)")
          .endControlFlow();
    }
    return Sources.override("run", PUBLIC)
        .addParameter(Api.CURSOR, "cursor")
        .addCode(binding.guarded(code.build()))
        .build();
  }

  private MethodSpec loop(boolean dense) {
    LoopWriter loop = new LoopWriter(system.shape(), views, binding.names, dense);
    List<Fetch> branched =
        system.all(Fetch.class).stream().filter(Fetch::optional).limit(MOST_BRANCHED).toList();
    CodeBlock none = CodeBlock.of("");
    boolean usesEntity = !system.all(Identity.class).isEmpty();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(dense ? "dense" : "gathered")
            .addModifiers(PRIVATE)
            .addParameter(Api.CURSOR, "cursor")
            .addCode(binding.locals())
            .addCode(loop.write(usesEntity, none, none, code -> branch(loop, code, branched, Map.of())));
    if (!system.element().getThrownTypes().isEmpty()) {
      method.addException(Throwable.class);
    }
    return method.build();
  }

  private void branch(LoopWriter loop, CodeBlock.Builder code, List<Fetch> open, Map<Fetch, Boolean> present) {
    if (open.isEmpty()) {
      callAndStore(loop, code, binding.call(parameter -> argument(loop, parameter, present)));
      return;
    }
    List<Fetch> rest = open.subList(1, open.size());
    Map<Fetch, Boolean> known = new HashMap<>(present);
    code.beginControlFlow("if ($L)", loop.isAbsent(open.get(0)));
    known.put(open.get(0), false);
    branch(loop, code, rest, known);
    code.nextControlFlow("else");
    known.put(open.get(0), true);
    branch(loop, code, rest, known);
    code.endControlFlow();
  }

  private CodeBlock argument(LoopWriter loop, Parameter parameter, Map<Fetch, Boolean> present) {
    if (!(parameter instanceof Fetch fetch)) {
      return Sources.identity((Identity) parameter, loop.entity());
    }
    CodeBlock value;
    if (fetch.isView()) {
      value = CodeBlock.of("$N", binding.names.get(fetch));
    } else if (fetch.column() != null) {
      value = CodeBlock.of("$N.get($L)", loop.column(fetch), loop.row(fetch));
    } else {
      value = CodeBlock.of("$T.<$T>value($N, $L)", Api.CURSOR, fetch.declared(), loop.column(fetch), loop.row(fetch));
    }
    Boolean known = present.get(fetch);
    if (known != null) {
      return known ? value : CodeBlock.of("($T) null", fetch.declared());
    }
    return fetch.optional() ? CodeBlock.of("$L ? null : $L", loop.isAbsent(fetch), value) : value;
  }

  private void callAndStore(LoopWriter loop, CodeBlock.Builder code, CodeBlock call) {
    Fetch result = system.result();
    if (result == null) {
      code.addStatement("$L", call);
      return;
    }
    String name = binding.names.get(result);
    code.addStatement("$T $N = $L", result.declared(), name, call);
    if (result.optional()) {
      code.beginControlFlow("if ($N != null)", name).add(store(loop, result, name));
      if (loop.dense) {
        code.nextControlFlow("else").add(loop.unwritten(result));
      }
      code.endControlFlow();
    } else {
      code.beginControlFlow("if ($N == null)", name)
          .addStatement("throw cursor.nullResult($L)", system.shape().termOf(result))
          .endControlFlow()
          .add(store(loop, result, name));
    }
  }

  private CodeBlock store(LoopWriter loop, Fetch result, String value) {
    String column = loop.column(result);
    CodeBlock row = loop.row(result);
    CodeBlock.Builder code = CodeBlock.builder();
    if (result.column() == null) {
      String store = loop.dense ? "store" : "write";
      return code.addStatement("cursor.$L($N, $L, $N)", store, column, row, value).build();
    }
    if (loop.dense) {
      return code.addStatement("$N.set($L, $N)", column, row, value).build();
    }
    return code.beginControlFlow("if (cursor.ruled($L))", system.shape().termOf(result))
        .addStatement("cursor.write($N, $L, $N)", column, row, value)
        .nextControlFlow("else")
        .addStatement("$N.set($L, $N)", column, row, value)
        .addStatement("cursor.wrote($N, $L)", column, row)
        .endControlFlow()
        .build();
  }
}
