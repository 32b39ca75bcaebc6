package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.className;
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
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.RowModel;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/**
 * Writes the iterators of a row type.
 *
 * <p>A guarded iterator marks each write at once. A plain one marks a span of rows at a time, and
 * each parameter gets its own copy of it. The JIT then profiles that loop alone, and can drop the
 * code that moves to another run, or marks a span, if the loop never reaches it.
 */
final class IteratorWriter {
  private final RowModel row;
  private final List<Fetch> fetches;
  private final List<Fetch> writtenFetches;
  private final NameAllocator names;
  private final TypeName iterator;

  /** {@code names} must hold a name for each fetch, with the fetch as its tag. */
  IteratorWriter(RowModel row, NameAllocator names) {
    this.row = row;
    this.names = names;
    fetches = row.shape().fetches();
    writtenFetches = fetches.stream().filter(Fetch::writes).toList();
    iterator = ParameterizedTypeName.get(ClassName.get(Iterator.class), className(row.type()));
  }

  MethodSpec guarded() {
    MethodSpec.Builder next =
        CommonCode.override("next", PUBLIC)
            .returns(className(row.type()))
            .beginControlFlow("if (step())")
            .addStatement("row = ($T) reusableRow()", className(row.rowClass()));
    fetches.forEach(fetch -> next.addStatement("point($L, $L)", view(fetch), term(fetch)));
    next.endControlFlow();
    fetches.forEach(fetch -> next.addStatement("move($L, $L)", view(fetch), term(fetch)));
    if (usesEntity()) {
      next.addStatement("row.entity = entity()");
    }
    TypeSpec type =
        TypeSpec.anonymousClassBuilder("this")
            .superclass(ParameterizedTypeName.get(CoreTypes.ROW_ITERATOR, className(row.type())))
            .addField(className(row.rowClass()), "row", PRIVATE)
            .addMethod(
                CommonCode.override("newRow", PROTECTED)
                    .returns(Object.class)
                    .addStatement("return $L", newRow(LoopWriter::guardedView))
                    .build())
            .addMethod(next.addStatement("return row").build())
            .build();
    return CommonCode.override("iterator", PUBLIC)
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
                CommonCode.override("hasNext", PUBLIC)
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
    return CommonCode.override("iterator", PUBLIC)
        .returns(iterator)
        .addStatement("$T walk = openWalk()", CoreTypes.WALK)
        // Both cases return the same class, so that the JIT can keep the iterator off the heap.
        .addStatement("$T guarded = walk == null ? super.iterator() : null", iterator)
        .addStatement("$T row = walk == null ? null : rowOf(walk)", className(row.rowClass()))
        .addCode("return $L;\n", type.build())
        .build();
  }

  /** The method with which every plain iterator gets its walk's reusable row. */
  MethodSpec rowOf() {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("rowOf")
            .addJavadoc("Returns a walk's row.\n")
            .addModifiers(PROTECTED, STATIC)
            .returns(className(row.rowClass()))
            .addParameter(CoreTypes.WALK, "walk")
            .addStatement("$1T row = ($1T) walk.row()", className(row.rowClass()))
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
            .addStatement("$T cursor = walk.enterRun()", CoreTypes.CURSOR)
            .addStatement("at = cursor.from()")
            .addStatement("to = cursor.to()");
    if (usesEntity()) {
      code.addStatement("entities = cursor.entities()");
    }
    return code.build();
  }

  private MethodSpec plainNext() {
    MethodSpec.Builder next =
        CommonCode.override("next", PUBLIC)
            .returns(className(row.type()))
            .beginControlFlow("if (at >= to)")
            .beginControlFlow("if (walk == null)")
            .addStatement("return guarded.next()")
            .endControlFlow()
            .beginControlFlow("if (!hasNext())")
            .addStatement("throw $T.exhausted()", CoreTypes.WALK)
            .endControlFlow()
            .addCode(enterRun())
            .endControlFlow();
    for (Fetch fetch : writtenFetches) {
      next.beginControlFlow("if (!$T.flagged($L))", CoreTypes.VIEWS, view(fetch))
          .beginControlFlow("if ($T.spanStart($L) < at - 1)", CoreTypes.WALK, view(fetch))
          .addStatement("walk.mark($L)", view(fetch))
          .endControlFlow()
          .addStatement("$T.startSpan($L, at)", CoreTypes.WALK, view(fetch))
          .endControlFlow()
          .addStatement("$T.unflag($L)", CoreTypes.VIEWS, view(fetch));
    }
    // Views that write are moved last. The JIT need not reload the row of the view that was moved
    // last, and such a load delays a write more than a read.
    fetches.stream()
        .sorted(Comparator.comparing(Fetch::writes))
        .forEach(fetch -> next.addStatement("$T.move($L, at)", CoreTypes.VIEWS, view(fetch)));
    if (usesEntity()) {
      next.addStatement("row.entity = entities[at]");
    }
    return next.addStatement("at++").addStatement("return row").build();
  }

  private boolean usesEntity() {
    return !row.entityMembers().isEmpty();
  }

  private CodeBlock view(Fetch fetch) {
    return CodeBlock.of("row.$N", names.get(fetch));
  }

  private int term(Fetch fetch) {
    return row.shape().termOf(fetch);
  }
}
