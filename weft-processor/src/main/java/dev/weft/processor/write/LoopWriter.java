package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.className;
import static dev.weft.processor.write.TypeNames.typeName;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.QueryShape;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Writes a loop over a cursor around a body.
 *
 * <p>The loop's form is what makes it fast. Views are locals of the method that holds the loop, so
 * the JIT keeps them in registers. The loop records no writes until it first leaves a row
 * unwritten, so the JIT removes all the bookkeeping if the write is unconditional. After that row
 * it sets a bit for each written row, inside the branch that the body already has. A further branch
 * would be mispredicted, and even a rare call would stop the JIT from hoisting the arrays and their
 * bounds checks.
 */
final class LoopWriter {
  /** The names of the loop's own locals, which no other variable may take. */
  static final List<String> LOCALS = List.of("cursor", "entities", "rows", "at", "to");

  /** The forms of a loop. The cursor decides which one runs. */
  enum Mode {
    DENSE("nextDense"),
    GATHERED("nextInTable"),
    SORTED("nextAcrossTables"),
    GUARDED("next");

    /** The cursor's method that moves to the next run. */
    final String next;

    Mode(String next) {
      this.next = next;
    }

    String method() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  final Mode mode;
  private final QueryShape shape;
  private final List<Fetch> views;
  private final NameAllocator names;
  private final CodeBlock.Builder code = CodeBlock.builder();

  /** {@code names} must hold a name for each fetch, with the fetch as its tag. */
  LoopWriter(QueryShape shape, List<Fetch> views, NameAllocator names, Mode mode) {
    this.shape = shape;
    this.views = views;
    this.names = names.clone();
    this.mode = mode;
    for (List<Fetch> term : shape.terms()) {
      String name = names.get(term.get(0));
      this.names.newName(name + "Column", tag("column", term.get(0)));
      this.names.newName(name + "Rows", tag("rows", term.get(0)));
      this.names.newName(name + "Columns", tag("columns", term.get(0)));
      this.names.newName(name + "Tables", tag("tables", term.get(0)));
    }
    for (Fetch fetch : shape.fetches()) {
      this.names.newName(names.get(fetch) + "Gap", List.of("gap", fetch));
      this.names.newName(names.get(fetch) + "Bits", List.of("bits", fetch));
    }
  }

  private List<Object> tag(String use, Fetch fetch) {
    return List.of(use, shape.termOf(fetch));
  }

  /** The class of a fetch's unguarded view. A row reads a plain value through a view too. */
  static TypeName plainView(Fetch fetch) {
    return fetch.isView() && fetch.form() != Fetch.Form.MUT
        ? typeName(fetch.declared())
        : ParameterizedTypeName.get(CoreTypes.MUT_VIEW, typeName(fetch.component().type()));
  }

  static TypeName guardedView(Fetch fetch) {
    ClassId column = fetch.column();
    return column != null && fetch.isView() && fetch.form() != Fetch.Form.MUT
        ? GuardedViewWriter.name(className(column), fetch.component().simpleName(), fetch.writes())
        : plainView(fetch);
  }

  String column(Fetch fetch) {
    return names.get(tag("column", fetch));
  }

  CodeBlock row(Fetch fetch) {
    return mode == Mode.DENSE ? CodeBlock.of("at") : CodeBlock.of("$N[at]", rows(fetch));
  }

  private String rows(Fetch fetch) {
    return names.get(tag("rows", fetch));
  }

  CodeBlock entity() {
    return CodeBlock.of(listsEntities() ? "entities[at]" : "entities[rows[at]]");
  }

  private boolean listsEntities() {
    return mode == Mode.DENSE || mode == Mode.SORTED;
  }

  /** Whether a term may be in another column at each row of a run. */
  private boolean columnVariesByRow(Fetch fetch) {
    return mode == Mode.SORTED || (mode == Mode.GATHERED && fetch.via() != null);
  }

  CodeBlock isAbsent(Fetch fetch) {
    return mode == Mode.DENSE
        ? CodeBlock.of("$N == null", column(fetch))
        : CodeBlock.of("$L < 0", row(fetch));
  }

  /** Notes that the current row of a conditional write was left as it was. */
  CodeBlock unwritten(Fetch fetch) {
    return CodeBlock.builder()
        .addStatement("$1N = $2T.min($1N, at)", firstUnwritten(fetch), Math.class)
        .build();
  }

  /** Notes that the current row of a conditional write was written. */
  CodeBlock written(Fetch fetch) {
    return CodeBlock.builder()
        .beginControlFlow("if (at > $N)", firstUnwritten(fetch))
        .addStatement("$N[at >> 6] |= 1L << at", bits(fetch))
        .endControlFlow()
        .build();
  }

  private static boolean isConditional(Fetch fetch) {
    return fetch.isView() || fetch.optional();
  }

  private CodeBlock mark(Fetch fetch) {
    boolean dense = mode == Mode.DENSE;
    Object where = dense ? column(fetch) : shape.termOf(fetch);
    if (!isConditional(fetch)) {
      return CodeBlock.of("cursor.$L($L, at)", dense ? "wroteUpTo" : "wroteListed", where);
    }
    // If the body threw, a view may have been written in the row that it did not finish.
    CodeBlock unfinished =
        fetch.isView()
            ? CodeBlock.of("$T.flagged($N)", CoreTypes.VIEWS, names.get(fetch))
            : CodeBlock.of("false");
    return CodeBlock.of(
        "cursor.$L($L, $N, $N, at, $L)",
        dense ? "wroteSome" : "wroteSomeListed",
        where,
        bits(fetch),
        firstUnwritten(fetch),
        unfinished);
  }

  private String bits(Fetch fetch) {
    return names.get(List.of("bits", fetch));
  }

  private String firstUnwritten(Fetch fetch) {
    return names.get(List.of("gap", fetch));
  }

  /**
   * Writes the loop.
   *
   * @param usesEntity whether the body uses {@link #entity}
   * @param afterCreation the code to run once the views have been created
   * @param afterRenewal the code to run once checked mode has replaced the views for a row
   */
  CodeBlock write(
      boolean usesEntity,
      CodeBlock afterCreation,
      CodeBlock afterRenewal,
      Consumer<CodeBlock.Builder> body) {
    for (Fetch view : views) {
      TypeName type = mode == Mode.GUARDED ? guardedView(view) : plainView(view);
      code.addStatement("$T $N = new $T()", plainView(view), names.get(view), type);
    }
    code.add(afterCreation).beginControlFlow("while (cursor.$L())", mode.next);
    enterRun(usesEntity);
    if (mode == Mode.GUARDED) {
      guardedRun(afterRenewal, body);
    } else {
      plainRun(body);
    }
    return code.endControlFlow().build();
  }

  private void enterRun(boolean usesEntity) {
    for (List<Fetch> term : shape.terms()) {
      Fetch fetch = term.get(0);
      int index = shape.termOf(fetch);
      if (columnVariesByRow(fetch)) {
        code.addStatement("$T[] $N = cursor.columns($L)", Object.class, columns(fetch), index);
        code.addStatement("int[] $N = cursor.tables($L)", tables(fetch), index);
      } else {
        enterColumn(
            term,
            CodeBlock.of("cursor.$L($L)", mode == Mode.DENSE ? "denseColumn" : "column", index));
      }
      if (mode != Mode.DENSE) {
        code.addStatement("int[] $N = cursor.rows($L)", rows(fetch), index);
      }
    }
    if (usesEntity) {
      code.addStatement(
          "long[] entities = cursor.$L()", mode == Mode.SORTED ? "handles" : "entities");
      if (!listsEntities()) {
        code.addStatement("int[] rows = cursor.rows()");
      }
    }
    code.addStatement("int to = cursor.to()");
  }

  private String columns(Fetch fetch) {
    return names.get(tag("columns", fetch));
  }

  private String tables(Fetch fetch) {
    return names.get(tag("tables", fetch));
  }

  /** Puts a term's column in a local, and points the term's views into it. */
  private void enterColumn(List<Fetch> term, CodeBlock found) {
    Fetch fetch = term.get(0);
    ClassId column = fetch.column();
    if (column == null || views.containsAll(term)) {
      code.addStatement("$T $N = $L", Object.class, column(fetch), found);
    } else {
      code.addStatement("$1T $2N = ($1T) $3L", className(column), column(fetch), found);
    }
    for (Fetch view : term) {
      if (views.contains(view) && mode == Mode.GUARDED) {
        code.addStatement("cursor.lend($N, $N)", names.get(view), column(view));
      } else if (views.contains(view)) {
        code.addStatement("$T.enter($N, $N)", CoreTypes.VIEWS, names.get(view), column(view));
      }
    }
  }

  private void plainRun(Consumer<CodeBlock.Builder> body) {
    List<Fetch> written = shape.fetches().stream().filter(Fetch::writes).toList();
    code.addStatement("int at = cursor.from()");
    for (Fetch fetch : written) {
      if (isConditional(fetch)) {
        code.addStatement("int $N = $T.MAX_VALUE", firstUnwritten(fetch), Integer.class);
        code.addStatement("long[] $N = cursor.bitmap($L)", bits(fetch), written.indexOf(fetch));
      }
    }
    if (!written.isEmpty()) {
      code.beginControlFlow("try");
    }
    code.beginControlFlow("for (; at < to; at++)");
    visit(body);
    for (Fetch fetch : written) {
      if (fetch.isView()) {
        code.beginControlFlow("if (!$T.flagged($N))", CoreTypes.VIEWS, names.get(fetch))
            .add(unwritten(fetch))
            .nextControlFlow("else")
            .add(written(fetch))
            .endControlFlow()
            .addStatement("$T.unflag($N)", CoreTypes.VIEWS, names.get(fetch));
      }
    }
    code.endControlFlow();
    if (!written.isEmpty()) {
      code.nextControlFlow("finally");
      written.forEach(fetch -> code.addStatement(mark(fetch)));
      code.endControlFlow();
    }
  }

  private void guardedRun(CodeBlock afterRenewal, Consumer<CodeBlock.Builder> body) {
    code.beginControlFlow("for (int at = cursor.from(); at < to; at++)");
    if (!views.isEmpty() || !afterRenewal.isEmpty()) {
      code.beginControlFlow("if (cursor.checked())").addStatement("cursor.passed()");
      for (Fetch view : views) {
        code.addStatement(
            "$N = cursor.lend(new $T(), $N)", names.get(view), guardedView(view), column(view));
      }
      code.add(afterRenewal).endControlFlow();
    }
    visit(body);
    code.endControlFlow();
  }

  private void visit(Consumer<CodeBlock.Builder> body) {
    for (List<Fetch> term : shape.terms()) {
      if (columnVariesByRow(term.get(0))) {
        enterColumn(term, CodeBlock.of("$N[$N[at]]", columns(term.get(0)), tables(term.get(0))));
      }
    }
    for (Fetch view : views) {
      code.addStatement("$T.move($N, $L)", CoreTypes.VIEWS, names.get(view), row(view));
    }
    body.accept(code);
  }
}
