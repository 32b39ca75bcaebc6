package dev.weft.processor.write;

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
import dev.weft.processor.model.Api;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Identity;
import dev.weft.processor.model.Named;
import dev.weft.processor.model.RowModel;
import dev.weft.processor.write.LoopWriter.Mode;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Writes a row type's query with its row class, and the subclass for each parameter that takes it.
 */
public final class RowWriter {
  private final RowModel row;
  private final List<Fetch> fetches;
  private final NameAllocator names = new NameAllocator();
  private final IteratorWriter iterators;

  public RowWriter(RowModel row) {
    this.row = row;
    fetches = row.shape().fetches();
    LoopWriter.LOCALS.forEach(names::newName);
    List.of("action", "row", "entity").forEach(names::newName);
    fetches.forEach(fetch -> names.newName(fetch.name(), fetch));
    iterators = new IteratorWriter(row, names);
  }

  public TypeSpec query() {
    AnnotationSpec.Builder generated = AnnotationSpec.builder(Api.GENERATED);
    for (Fetch fetch : fetches) {
      if (fetch.optional()) {
        generated.addMember("optional", "$S", fetch.name());
      }
    }
    return Sources.topLevel(row.query(), true, generated.build())
        .addJavadoc("The query for {@code $L}. Not for users.\n", Named.simple(row.type()))
        .superclass(ParameterizedTypeName.get(Api.ROW_QUERY, row.type()))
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
                .addParameter(Api.TERMS, "terms")
                .addStatement("super(params, terms)")
                .build())
        .addMethod(
            MethodSpec.methodBuilder("terms")
                .addJavadoc("Describes the row type.\n")
                .addModifiers(PROTECTED, STATIC)
                .returns(Api.TERMS)
                .addStatement("return $L", TermsCode.of(row.shape(), true))
                .build())
        .addMethod(fetch())
        .addMethod(iterators.guarded())
        .addMethod(iterators.rowOf())
        .addMethod(loop(Mode.GUARDED))
        .addMethods(callers())
        .addType(rowClass())
        .build();
  }

  /**
   * A copy of the methods that call the user's lambda, so that the JIT sees only one at each. If
   * its system settles the query, it also has a plain iterator.
   */
  TypeSpec forParameter(String name, List<Filter> filters, boolean settled) {
    return TypeSpec.classBuilder(name)
        .addModifiers(PRIVATE, STATIC, FINAL)
        .superclass(row.query())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(Api.PARAMS, "params")
                .addStatement("super(params, terms()$L)", TermsCode.filters(filters))
                .build())
        .addMethods(callers())
        .addMethods(settled ? List.of(iterators.plain()) : List.of())
        .build();
  }

  private List<MethodSpec> callers() {
    MethodSpec measuring =
        Sources.override("measuring", PROTECTED)
            .returns(ParameterizedTypeName.get(ClassName.get(Consumer.class), row.type()))
            .addParameter(Api.CURSOR, "cursor")
            .addParameter(accepting(ToDoubleFunction.class), "value")
            .addStatement(
                "return row -> cursor.measured((($T) row).entity, value.applyAsDouble(row))",
                row.rowClass())
            .build();
    return List.of(loop(Mode.DENSE), loop(Mode.GATHERED), loop(Mode.SORTED), measuring);
  }

  private TypeName accepting(Class<?> function) {
    return ParameterizedTypeName.get(
        ClassName.get(function), WildcardTypeName.supertypeOf(row.type()));
  }

  private MethodSpec loop(Mode mode) {
    LoopWriter loop = new LoopWriter(row.shape(), fetches, names, mode);
    CodeBlock created = newRow(row, fetch -> CodeBlock.of("$N", names.get(fetch)));
    return Sources.override(mode.method(), PROTECTED)
        .addParameter(Api.CURSOR, "cursor")
        .addParameter(accepting(Consumer.class), "action")
        .addCode(
            loop.write(
                true,
                CodeBlock.builder().addStatement("$T row = $L", row.rowClass(), created).build(),
                CodeBlock.builder().addStatement("row = $L", created).build(),
                body ->
                    body.addStatement("row.entity = $L", loop.entity())
                        .addStatement("action.accept(row)")))
        .build();
  }

  static CodeBlock newRow(RowModel row, Function<Fetch, CodeBlock> view) {
    return CodeBlock.of(
        "new $T($L)",
        row.rowClass(),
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
    return Sources.override("fetch", PROTECTED)
        .returns(row.type())
        .addParameter(Api.ROWS, "rows")
        .addParameter(long.class, "entity")
        .addStatement("$T row = $L", row.rowClass(), created)
        .addStatement("row.entity = entity")
        .addStatement("return row")
        .build();
  }

  private int term(Fetch fetch) {
    return row.shape().termOf(fetch);
  }

  private TypeSpec rowClass() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(row.rowClass())
            .addJavadoc("A row: one view for each member.\n")
            .addModifiers(PROTECTED, STATIC, FINAL)
            .addSuperinterface(row.type())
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
    for (Identity identity : row.identities()) {
      type.addMethod(
          Sources.override(identity.name(), PUBLIC)
              .returns(identity.declared())
              .addStatement("return $L", Sources.identity(identity, CodeBlock.of("entity")))
              .build());
    }
    return type.addMethod(constructor.build()).build();
  }

  private static MethodSpec member(Fetch fetch, String view) {
    ClassName column = fetch.column();
    CodeBlock value;
    if (fetch.isView()) {
      value = CodeBlock.of("$N", view);
    } else if (column == null) {
      value = CodeBlock.of("$N.peek()", view);
    } else {
      value = CodeBlock.of("(($1T) $2T.column($3N)).get($2T.row($3N))", column, Api.VIEWS, view);
    }
    MethodSpec.Builder member = Sources.override(fetch.name(), PUBLIC);
    if (column != null && !fetch.isView() && !fetch.optional()) {
      member.addStatement("$T.check($N)", Api.VIEWS, view);
    }
    if (fetch.optional()) {
      value = CodeBlock.of("$T.isPresent($N) ? $L : null", Api.VIEWS, view, value);
    }
    return member.returns(fetch.declared()).addStatement("return $L", value).build();
  }
}
