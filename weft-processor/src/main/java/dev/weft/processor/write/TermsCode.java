package dev.weft.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Named;
import dev.weft.processor.model.Shape;
import java.util.List;

/** Writes the expression that describes a query to the runtime. */
final class TermsCode {
  private TermsCode() {}

  static CodeBlock of(Shape shape, boolean lendsViews) {
    CodeBlock.Builder code = CodeBlock.builder().add("new $T($L)", Api.TERMS, Api.VERSION);
    for (List<Fetch> term : shape.terms()) {
      Named via = term.get(0).via();
      if (via != null) {
        code.add("\n.via($T.class, ", via.erased());
      } else if (term.stream().anyMatch(fetch -> fetch.form() == Fetch.Form.FIELDS_VIEW)) {
        code.add("\n.writeFields(");
      } else {
        code.add(term.stream().anyMatch(Fetch::writes) ? "\n.write(" : "\n.read(");
      }
      code.add("$T.class, $L)", term.get(0).component().erased(), Shape.isOptional(term));
    }
    code.add(filters(shape.filters()));
    if (shape.includeDisabled()) {
      code.add("\n.includeDisabled()");
    }
    return code.add(lendsViews ? "\n.lendsViews()" : "").build();
  }

  static CodeBlock filters(List<Filter> filters) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (Filter filter : filters) {
      CodeBlock classes =
          filter.types().stream()
              .map(type -> CodeBlock.of("$T.class", type.erased()))
              .collect(CodeBlock.joining(", "));
      code.add("\n.$L($L)", filter.kind().method, classes);
    }
    return code.build();
  }
}
