package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.typeName;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.EntityParameter;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.write.LoopWriter.Mode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the class that runs one system. */
final class SystemWriter {
  // A value that may be null defeats escape analysis, so the present and the absent case each get
  // their own call. Each optional fetch doubles the calls, so only the first few are branched on.
  private static final int MAX_BRANCHED_FETCHES = 2;

  private final MethodModel system;
  private final BoundClass bound;
  private final List<Fetch> views;

  SystemWriter(MethodModel system, ClassName name) {
    this.system = system;
    bound = new BoundClass(system, name, system.all(Injection.class), LoopWriter.LOCALS);
    views = system.all(Fetch.class).stream().filter(Fetch::isView).toList();
  }

  TypeSpec write() {
    CodeBlock run = system.isPerEntity() ? perEntity() : once();
    bound
        .type
        .addSuperinterface(Runnable.class)
        .addMethod(
            CommonCode.override("run", PUBLIC).addCode(bound.thenSettleQueries(run)).build());
    if (system.isPerEntity()) {
      bound.addField(
          CoreTypes.ROWS,
          "rows",
          CodeBlock.of(
              "$T.of(params, $L)", CoreTypes.ROWS, TermsCode.of(system.shape(), !views.isEmpty())));
      bound.type.addSuperinterface(CoreTypes.ROWS.nestedClass("Loop")).addMethod(dispatch());
      modes().forEach(mode -> bound.type.addMethod(loop(mode)));
    }
    return bound.build();
  }

  private CodeBlock once() {
    CodeBlock call = CodeBlock.builder().addStatement(bound.call(none -> CodeBlock.of(""))).build();
    return bound.locals().toBuilder().add(bound.rethrowing(call)).build();
  }

  private CodeBlock perEntity() {
    if (system.parallel()) {
      return CodeBlock.builder().addStatement("rows.runParallel(this, false)").build();
    }
    String open = system.parentFirst() ? "openParentFirst" : "open";
    return CodeBlock.builder()
        .beginControlFlow("try ($T cursor = rows.$L())", CoreTypes.CURSOR, open)
        .addStatement("run(cursor)")
        .endControlFlow()
        .build();
  }

  /** The forms of the system's loop, in the order in which they are tried. */
  private List<Mode> modes() {
    List<Mode> modes = new ArrayList<>();
    if (!system.parentFirst()) {
      modes.add(Mode.DENSE);
    }
    if (!views.isEmpty() || system.result() != null) {
      modes.add(Mode.GUARDED);
    }
    modes.add(Mode.GATHERED);
    return modes;
  }

  private MethodSpec dispatch() {
    CodeBlock.Builder code = CodeBlock.builder();
    for (Mode mode : modes()) {
      if (mode == Mode.GATHERED) {
        code.addStatement("gathered(cursor)");
      } else {
        code.beginControlFlow("if (cursor.$L())", mode.method())
            .addStatement("$L(cursor)", mode.method())
            .addStatement("return")
            .endControlFlow();
      }
    }
    return CommonCode.override("run", PUBLIC)
        .addParameter(CoreTypes.CURSOR, "cursor")
        .addCode(bound.rethrowing(code.build()))
        .build();
  }

  private MethodSpec loop(Mode mode) {
    LoopWriter loop = new LoopWriter(system.shape(), views, bound.names, mode);
    List<Fetch> branched =
        system.all(Fetch.class).stream()
            .filter(Fetch::optional)
            .limit(MAX_BRANCHED_FETCHES)
            .toList();
    CodeBlock none = CodeBlock.of("");
    boolean usesEntity = !system.all(EntityParameter.class).isEmpty();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(mode.method())
            .addModifiers(PRIVATE)
            .addParameter(CoreTypes.CURSOR, "cursor")
            .addCode(bound.locals())
            .addCode(
                loop.write(usesEntity, none, none, code -> branch(loop, code, branched, Map.of())));
    if (system.declaresExceptions()) {
      method.addException(Throwable.class);
    }
    return method.build();
  }

  private void branch(
      LoopWriter loop, CodeBlock.Builder code, List<Fetch> undecided, Map<Fetch, Boolean> present) {
    if (undecided.isEmpty()) {
      callAndStore(loop, code, bound.call(parameter -> argument(loop, parameter, present)));
      return;
    }
    List<Fetch> rest = undecided.subList(1, undecided.size());
    Map<Fetch, Boolean> known = new HashMap<>(present);
    code.beginControlFlow("if ($L)", loop.isAbsent(undecided.get(0)));
    known.put(undecided.get(0), false);
    branch(loop, code, rest, known);
    code.nextControlFlow("else");
    known.put(undecided.get(0), true);
    branch(loop, code, rest, known);
    code.endControlFlow();
  }

  private CodeBlock argument(LoopWriter loop, Parameter parameter, Map<Fetch, Boolean> present) {
    if (!(parameter instanceof Fetch fetch)) {
      return CommonCode.entityValue((EntityParameter) parameter, loop.entity());
    }
    CodeBlock value;
    if (fetch.isView()) {
      value = CodeBlock.of("$N", bound.names.get(fetch));
    } else if (fetch.column() != null) {
      value = CodeBlock.of("$N.get($L)", loop.column(fetch), loop.row(fetch));
    } else {
      value =
          CodeBlock.of(
              "$T.<$T>value($N, $L)",
              CoreTypes.CURSOR,
              typeName(fetch.declared()),
              loop.column(fetch),
              loop.row(fetch));
    }
    Boolean known = present.get(fetch);
    if (known != null) {
      return known ? value : CodeBlock.of("($T) null", typeName(fetch.declared()));
    }
    return fetch.optional() ? CodeBlock.of("$L ? null : $L", loop.isAbsent(fetch), value) : value;
  }

  private void callAndStore(LoopWriter loop, CodeBlock.Builder code, CodeBlock call) {
    Fetch result = system.result();
    if (result == null) {
      code.addStatement("$L", call);
      return;
    }
    String name = bound.names.get(result);
    code.addStatement("$T $N = $L", typeName(result.declared()), name, call);
    if (result.optional()) {
      code.beginControlFlow("if ($N != null)", name).add(store(loop, result, name));
      if (loop.mode != Mode.GUARDED) {
        code.add(loop.written(result)).nextControlFlow("else").add(loop.unwritten(result));
      }
      code.endControlFlow();
    } else {
      code.beginControlFlow("if ($N == null)", name)
          .addStatement("throw cursor.nullResult($L)", system.shape().termOf(result))
          .endControlFlow()
          .add(store(loop, result, name));
    }
  }

  private static CodeBlock store(LoopWriter loop, Fetch result, String value) {
    String column = loop.column(result);
    CodeBlock row = loop.row(result);
    CodeBlock.Builder code = CodeBlock.builder();
    if (loop.mode == Mode.GUARDED) {
      code.addStatement("cursor.write($N, $L, $N)", column, row, value);
    } else if (result.column() == null) {
      code.addStatement("cursor.store($N, $L, $N)", column, row, value);
    } else {
      code.addStatement("$N.set($L, $N)", column, row, value);
    }
    return code.build();
  }
}
