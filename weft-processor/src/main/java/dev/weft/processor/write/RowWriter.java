package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.className;
import static dev.weft.processor.write.TypeNames.typeName;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.EntityParameter;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.RowModel;
import dev.weft.processor.write.LoopWriter.Mode;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Writes a row type's query with its row class, and the subclass for each parameter that takes it.
 */
final class RowWriter {
  private final RowModel row;
  private final List<Fetch> fetches;
  private final NameAllocator names = new NameAllocator();
  private final IteratorWriter iterators;

  RowWriter(RowModel row) {
    this.row = row;
    fetches = row.shape().fetches();
    LoopWriter.LOCALS.forEach(names::newName);
    List.of("action", "row", "entity").forEach(names::newName);
    // A system in the other language uses the row's fields too, and knows only the JVM's names.
    fetches.forEach(fetch -> names.newName(fetch.declaration().jvmName(), fetch));
    iterators = new IteratorWriter(row, names);
  }

  TypeSpec query() {
    AnnotationSpec.Builder generated = AnnotationSpec.builder(CoreTypes.GENERATED);
    for (Fetch fetch : fetches) {
      if (fetch.optional()) {
        generated.addMember("optional", "$S", fetch.declaration().jvmName());
      }
    }
    return CommonCode.topLevel(className(row.query()), true, generated.build())
        .addJavadoc("The query for {@code $L}. Not for users.\n", row.type().simpleName())
        .superclass(ParameterizedTypeName.get(CoreTypes.ROW_QUERY, className(row.type())))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("Creates the query with no further filter.\n")
                .addModifiers(PUBLIC)
                .addParameter(Object.class, "params")
                .addStatement("this(params, terms())")
                .build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("Creates the query from {@link #terms} and any further filters.\n")
                .addModifiers(PROTECTED)
                .addParameter(Object.class, "params")
                .addParameter(CoreTypes.TERMS, "terms")
                .addStatement("super(params, terms)")
                .build())
        .addMethod(
            MethodSpec.methodBuilder("terms")
                .addJavadoc("Describes the row type.\n")
                .addModifiers(PROTECTED, STATIC)
                .returns(CoreTypes.TERMS)
                .addStatement("return $L", TermsCode.of(row.shape(), true))
                .build())
        .addMethod(fetch())
        .addMethod(iterators.guarded())
        .addMethod(iterators.rowOf())
        .addMethod(loop(Mode.GUARDED))
        .addMethods(lambdaCallers())
        .addType(rowClass())
        .build();
  }

  /**
   * Writes the query's subclass for one parameter. It repeats the methods that call the user's
   * lambda, so that the JIT sees a single lambda at each call. If the system settles the query
   * after each run, the subclass also gets a plain iterator.
   */
  TypeSpec forParameter(String name, List<Filter> filters, boolean settled) {
    return TypeSpec.classBuilder(name)
        .addModifiers(PRIVATE, STATIC, FINAL)
        .superclass(className(row.query()))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(CoreTypes.PARAMS, "params")
                .addStatement("super(params, terms()$L)", TermsCode.filters(filters))
                .build())
        .addMethods(lambdaCallers())
        .addMethods(settled ? List.of(iterators.plain()) : List.of())
        .build();
  }

  private List<MethodSpec> lambdaCallers() {
    MethodSpec measuring =
        CommonCode.override("measuring", PROTECTED)
            .returns(
                ParameterizedTypeName.get(ClassName.get(Consumer.class), className(row.type())))
            .addParameter(CoreTypes.CURSOR, "cursor")
            .addParameter(accepting(ToDoubleFunction.class), "value")
            .addStatement(
                "return row -> cursor.measured((($T) row).entity, value.applyAsDouble(row))",
                className(row.rowClass()))
            .build();
    return List.of(loop(Mode.DENSE), loop(Mode.GATHERED), loop(Mode.SORTED), measuring);
  }

  private TypeName accepting(Class<?> function) {
    return ParameterizedTypeName.get(
        ClassName.get(function), WildcardTypeName.supertypeOf(className(row.type())));
  }

  private MethodSpec loop(Mode mode) {
    LoopWriter loop = new LoopWriter(row.shape(), fetches, names, mode);
    CodeBlock created = newRow(row, fetch -> CodeBlock.of("$N", names.get(fetch)));
    return CommonCode.override(mode.method(), PROTECTED)
        .addParameter(CoreTypes.CURSOR, "cursor")
        .addParameter(accepting(Consumer.class), "action")
        .addCode(
            loop.write(
                true,
                CodeBlock.builder()
                    .addStatement("$T row = $L", className(row.rowClass()), created)
                    .build(),
                CodeBlock.builder().addStatement("row = $L", created).build(),
                body ->
                    body.addStatement("row.entity = $L", loop.entity())
                        .addStatement("action.accept(row)")))
        .build();
  }

  static CodeBlock newRow(RowModel row, Function<Fetch, CodeBlock> view) {
    return CodeBlock.of(
        "new $T($L)",
        className(row.rowClass()),
        row.shape().fetches().stream().map(view).collect(CodeBlock.joining(",$W")));
  }

  private MethodSpec fetch() {
    CodeBlock created =
        newRow(
            row,
            fetch ->
                CodeBlock.of(
                    "rows.fetch(new $T(), $L, entity)",
                    LoopWriter.guardedView(fetch),
                    term(fetch)));
    return CommonCode.override("fetch", PROTECTED)
        .returns(className(row.type()))
        .addParameter(CoreTypes.ROWS, "rows")
        .addParameter(long.class, "entity")
        .addStatement("$T row = $L", className(row.rowClass()), created)
        .addStatement("row.entity = entity")
        .addStatement("return row")
        .build();
  }

  private int term(Fetch fetch) {
    return row.shape().termOf(fetch);
  }

  private TypeSpec rowClass() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(className(row.rowClass()))
            .addJavadoc("A row: one view for each member.\n")
            .addModifiers(PROTECTED, STATIC, FINAL)
            .addSuperinterface(className(row.type()))
            .addField(long.class, "entity", PUBLIC);
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(PUBLIC);
    for (Fetch fetch : fetches) {
      String name = names.get(fetch);
      type.addField(LoopWriter.plainView(fetch), name, PUBLIC, FINAL)
          .addMethod(member(fetch, name));
      constructor
          .addParameter(LoopWriter.plainView(fetch), name)
          .addStatement("this.$1N = $1N", name);
    }
    for (EntityParameter entity : row.entityMembers()) {
      type.addMethod(
          CommonCode.override(entity.declaration().jvmName(), PUBLIC)
              .returns(typeName(entity.declared()))
              .addStatement("return $L", CommonCode.entityValue(entity, CodeBlock.of("entity")))
              .build());
    }
    return type.addMethod(constructor.build()).build();
  }

  private static MethodSpec member(Fetch fetch, String view) {
    ClassId column = fetch.column();
    CodeBlock value;
    if (fetch.isView()) {
      value = CodeBlock.of("$N", view);
    } else if (column == null) {
      value = CodeBlock.of("$N.peek()", view);
    } else {
      value =
          CodeBlock.of(
              "(($1T) $2T.column($3N)).get($2T.row($3N))",
              className(column),
              CoreTypes.VIEWS,
              view);
    }
    MethodSpec.Builder member = CommonCode.override(fetch.declaration().jvmName(), PUBLIC);
    if (column != null && !fetch.isView() && !fetch.optional()) {
      member.addStatement("$T.check($N)", CoreTypes.VIEWS, view);
    }
    if (fetch.optional()) {
      value = CodeBlock.of("$T.isPresent($N) ? $L : null", CoreTypes.VIEWS, view, value);
    }
    return member.returns(typeName(fetch.declared())).addStatement("return $L", value).build();
  }
}
