package dev.weft.processor.write;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.RowModel;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/**
 * Writes the iterators of a row type.
 *
 * <p>The plain one is written out whole for each parameter. The JIT then has a profile of that loop
 * alone, and leaves out the change of run, or the marking of a span, where there never is one.
 */
final class IteratorWriter {
  private final RowModel row;
  private final List<Fetch> fetches;
  private final List<Fetch> writers;
  private final NameAllocator names;
  private final TypeName iterator;

  /** The names must have one for each fetch, tagged with it. */
  IteratorWriter(RowModel row, NameAllocator names) {
    this.row = row;
    this.names = names;
    fetches = row.shape().fetches();
    writers = fetches.stream().filter(Fetch::writes).toList();
    iterator = ParameterizedTypeName.get(ClassName.get(Iterator.class), row.type());
  }

  MethodSpec guarded() {
    MethodSpec.Builder next =
        Sources.override("next", PUBLIC)
            .returns(row.type())
            .beginControlFlow("if (step())")
            .addStatement("row = ($T) reusableRow()", row.rowClass());
    fetches.forEach(fetch -> next.addStatement("point($L, $L)", view(fetch), term(fetch)));
    next.endControlFlow();
    fetches.forEach(fetch -> next.addStatement("move($L, $L)", view(fetch), term(fetch)));
    if (usesEntity()) {
      next.addStatement("row.entity = entity()");
    }
    TypeSpec type =
        TypeSpec.anonymousClassBuilder("this")
            .superclass(ParameterizedTypeName.get(Api.ROW_ITERATOR, row.type()))
            .addField(row.rowClass(), "row", PRIVATE)
            .addMethod(
                Sources.override("newRow", PROTECTED)
                    .returns(Object.class)
                    .addStatement("return $L", newRow(LoopWriter::guardedView))
                    .build())
            .addMethod(next.addStatement("return row").build())
            .build();
    return Sources.override("iterator", PUBLIC)
        .returns(iterator)
        .addCode("return $L;\n", type)
        .build();
  }

  MethodSpec plain() {
    TypeSpec.Builder type =
        TypeSpec.anonymousClassBuilder("")
            .addSuperinterface(iterator)
            .addField(int.class, "at", PRIVATE)
            .addField(int.class, "to", PRIVATE)
            .addField(
                FieldSpec.builder(boolean.class, "more", PRIVATE)
                    .initializer("walk != null && walk.hasRun()")
                    .build())
            .addInitializerBlock(
                CodeBlock.builder()
                    .beginControlFlow("if (more)")
                    .add(enterRun())
                    .endControlFlow()
                    .build())
            .addMethod(
                Sources.override("hasNext", PUBLIC)
                    .returns(boolean.class)
                    .beginControlFlow("if (at < to)")
                    .addStatement("return true")
                    .endControlFlow()
                    .addStatement(
                        "return walk == null ? guarded.hasNext() : more && (more = walk.hasRun())")
                    .build())
            .addMethod(plainNext());
    if (usesEntity()) {
      type.addField(long[].class, "entities", PRIVATE);
    }
    return Sources.override("iterator", PUBLIC)
        .returns(iterator)
        .addStatement("$T walk = openWalk()", Api.WALK)
        // One class in both cases, or the JIT could not keep the iterator off the heap.
        .addStatement("$T guarded = walk == null ? super.iterator() : null", iterator)
        .addStatement("$T row = walk == null ? null : rowOf(walk)", row.rowClass())
        .addCode("return $L;\n", type.build())
        .build();
  }

  /** What plain iterators share. */
  MethodSpec rowOf() {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("rowOf")
            .addJavadoc("Returns a walk's row.\n")
            .addModifiers(PROTECTED, STATIC)
            .returns(row.rowClass())
            .addParameter(Api.WALK, "walk")
            .addStatement("$1T row = ($1T) walk.row()", row.rowClass())
            .beginControlFlow("if (row == null)")
            .addStatement("row = $L", newRow(LoopWriter::plainView))
            .addStatement("walk.keep(row)");
    for (Fetch fetch : fetches) {
      method.addStatement("walk.keep($L, $L, $L)", view(fetch), term(fetch), fetch.writes());
    }
    return method.endControlFlow().addStatement("return row").build();
  }

  private CodeBlock newRow(Function<Fetch, TypeName> view) {
    return RowWriter.newRow(row, fetch -> CodeBlock.of("new $T()", view.apply(fetch)));
  }

  private CodeBlock enterRun() {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement("$T cursor = walk.enterRun()", Api.CURSOR)
            .addStatement("at = cursor.from()")
            .addStatement("to = cursor.to()");
    if (usesEntity()) {
      code.addStatement("entities = cursor.entities()");
    }
    return code.build();
  }

  private MethodSpec plainNext() {
    MethodSpec.Builder next =
        Sources.override("next", PUBLIC)
            .returns(row.type())
            .beginControlFlow("if (at >= to)")
            .beginControlFlow("if (walk == null)")
            .addStatement("return guarded.next()")
            .endControlFlow()
            .beginControlFlow("if (!hasNext())")
            .addStatement("throw $T.exhausted()", Api.WALK)
            .endControlFlow()
            .addCode(enterRun())
            .endControlFlow();
    for (Fetch fetch : writers) {
      next.beginControlFlow("if (!$T.flagged($L))", Api.VIEWS, view(fetch))
          .beginControlFlow("if ($T.spanStart($L) < at - 1)", Api.WALK, view(fetch))
          .addStatement("walk.mark($L)", view(fetch))
          .endControlFlow()
          .addStatement("$T.startSpan($L, at)", Api.WALK, view(fetch))
          .endControlFlow()
          .addStatement("$T.unflag($L)", Api.VIEWS, view(fetch));
    }
    // The view that is moved last need not read its row back, and a write is what waits for that.
    fetches.stream()
        .sorted(Comparator.comparing(Fetch::writes))
        .forEach(fetch -> next.addStatement("$T.move($L, at)", Api.VIEWS, view(fetch)));
    if (usesEntity()) {
      next.addStatement("row.entity = entities[at]");
    }
    return next.addStatement("at++").addStatement("return row").build();
  }

  private boolean usesEntity() {
    return !row.identities().isEmpty();
  }

  private CodeBlock view(Fetch fetch) {
    return CodeBlock.of("row.$N", names.get(fetch));
  }

  private int term(Fetch fetch) {
    return row.shape().termOf(fetch);
  }
}
