package dev.weft.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Shape;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes a loop over a cursor, dense or gathered, around a body.
 *
 * <p>The shape is what makes it fast. Views are locals of the method that holds the loop, so the JIT
 * keeps them in registers. A dense loop marks runs of written rows and only tests for the rows that
 * end a run, so the marking vanishes where the write is unconditional.
 */
final class LoopWriter {
  /** The loop's own locals, which nothing else may be called. */
  static final List<String> LOCALS = List.of("cursor", "entities", "rows", "at", "to", "checked");

  final boolean dense;
  private final Shape shape;
  private final List<Fetch> views;
  private final NameAllocator names;
  private final CodeBlock.Builder code = CodeBlock.builder();

  /** The names must have one for each fetch, tagged with it. */
  LoopWriter(Shape shape, List<Fetch> views, NameAllocator names, boolean dense) {
    this.shape = shape;
    this.views = views;
    this.names = names.clone();
    this.dense = dense;
    for (List<Fetch> term : shape.terms()) {
      String name = names.get(term.get(0));
      this.names.newName(name + "Column", tag("column", term.get(0)));
      this.names.newName(name + "Rows", tag("rows", term.get(0)));
    }
    for (Fetch fetch : shape.fetches()) {
      this.names.newName(names.get(fetch) + "From", List.of("from", fetch));
    }
  }

  private List<Object> tag(String use, Fetch fetch) {
    return List.of(use, shape.termOf(fetch));
  }

  /** The class of the view that hands over a fetch, or that carries a row's plain value. */
  static TypeName viewType(Fetch fetch) {
    return fetch.isView() && fetch.form() != Fetch.Form.MUT
        ? fetch.declared()
        : ParameterizedTypeName.get(Api.MUT_VIEW, fetch.component().full());
  }

  String column(Fetch fetch) {
    return names.get(tag("column", fetch));
  }

  CodeBlock row(Fetch fetch) {
    return dense ? CodeBlock.of("at") : CodeBlock.of("$N[at]", names.get(tag("rows", fetch)));
  }

  CodeBlock entity() {
    return CodeBlock.of(dense ? "entities[at]" : "entities[rows[at]]");
  }

  CodeBlock isAbsent(Fetch fetch) {
    return dense ? CodeBlock.of("$N == null", column(fetch)) : CodeBlock.of("$L < 0", row(fetch));
  }

  /** In a dense loop, ends the run of written rows before the current one. */
  CodeBlock unwritten(Fetch fetch) {
    return CodeBlock.builder()
        .beginControlFlow("if ($N < at)", from(fetch))
        .addStatement("cursor.wrote($N, $N, at)", column(fetch), from(fetch))
        .endControlFlow()
        .addStatement("$N = at + 1", from(fetch))
        .build();
  }

  private String from(Fetch fetch) {
    return names.get(List.of("from", fetch));
  }

  /**
   * Writes the loop.
   *
   * @param usesEntity whether the body uses {@link #entity}
   * @param first what follows the creation of the views
   * @param renew what follows their replacement for a row, in checked mode
   */
  CodeBlock write(boolean usesEntity, CodeBlock first, CodeBlock renew, Consumer<CodeBlock.Builder> body) {
    for (Fetch view : views) {
      code.addStatement("$1T $2N = new $1T()", viewType(view), names.get(view));
    }
    code.add(first);
    boolean renews = !dense && !(views.isEmpty() && renew.isEmpty());
    if (renews) {
      code.addStatement("boolean checked = cursor.checked()");
    }
    code.beginControlFlow("while (cursor.next())");
    enterRun(usesEntity);
    if (dense) {
      denseRun(body);
    } else {
      gatheredRun(renews, renew, body);
    }
    return code.endControlFlow().build();
  }

  private void enterRun(boolean usesEntity) {
    for (List<Fetch> term : shape.terms()) {
      Fetch fetch = term.get(0);
      int index = shape.termOf(fetch);
      ClassName column = fetch.column();
      if (column == null || views.containsAll(term)) {
        code.addStatement("$T $N = cursor.column($L)", Object.class, column(fetch), index);
      } else {
        code.addStatement("$1T $2N = ($1T) cursor.column($3L)", column, column(fetch), index);
      }
      if (!dense) {
        code.addStatement("int[] $N = cursor.rows($L)", names.get(tag("rows", fetch)), index);
      }
    }
    if (usesEntity) {
      code.addStatement("long[] entities = cursor.entities()");
      if (!dense) {
        code.addStatement("int[] rows = cursor.rows()");
      }
    }
    for (Fetch view : views) {
      if (dense) {
        code.addStatement("$T.enter($N, $N)", Api.VIEWS, names.get(view), column(view));
      } else {
        code.addStatement("cursor.lend($N, $N)", names.get(view), column(view));
      }
    }
    code.addStatement("int to = cursor.to()");
  }

  private void denseRun(Consumer<CodeBlock.Builder> body) {
    List<Fetch> written = shape.fetches().stream().filter(Fetch::writes).toList();
    code.addStatement("int at = cursor.from()");
    for (Fetch fetch : written) {
      code.addStatement("int $N = at", from(fetch));
    }
    if (!written.isEmpty()) {
      code.beginControlFlow("try");
    }
    code.beginControlFlow("for (; at < to; at++)");
    visit(body);
    for (Fetch fetch : written) {
      if (fetch.isView()) {
        code.beginControlFlow("if (!$T.takeWritten($N))", Api.VIEWS, names.get(fetch))
            .add(unwritten(fetch))
            .endControlFlow();
      }
    }
    code.endControlFlow();
    if (!written.isEmpty()) {
      code.nextControlFlow("finally");
      for (Fetch fetch : written) {
        // If the body threw, a view may have been written in the row that it did not finish.
        CodeBlock end =
            fetch.isView()
                ? CodeBlock.of("$T.takeWritten($N) ? at + 1 : at", Api.VIEWS, names.get(fetch))
                : CodeBlock.of("at");
        code.addStatement("cursor.wrote($N, $N, $L)", column(fetch), from(fetch), end);
      }
      code.endControlFlow();
    }
  }

  private void gatheredRun(boolean renews, CodeBlock renew, Consumer<CodeBlock.Builder> body) {
    code.beginControlFlow("for (int at = cursor.from(); at < to; at++)");
    if (renews) {
      code.beginControlFlow("if (checked)").addStatement("cursor.passed()");
      for (Fetch view : views) {
        code.addStatement("$N = cursor.lend(new $T(), $N)", names.get(view), viewType(view), column(view));
      }
      code.add(renew).endControlFlow();
    }
    visit(body);
    code.endControlFlow();
  }

  private void visit(Consumer<CodeBlock.Builder> body) {
    for (Fetch view : views) {
      code.addStatement("$T.move($N, $L)", Api.VIEWS, names.get(view), row(view));
    }
    body.accept(code);
  }
}
