package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.erasedName;

import com.palantir.javapoet.CodeBlock;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.QueryShape;
import dev.weft.processor.model.TypeUse;
import java.util.List;

/** Writes the expression that describes a query to the runtime. */
final class TermsCode {
  private TermsCode() {}

  static CodeBlock of(QueryShape shape, boolean lendsViews) {
    CodeBlock.Builder code =
        CodeBlock.builder().add("new $T($L)", CoreTypes.TERMS, CoreTypes.RUNTIME_VERSION);
    for (List<Fetch> term : shape.terms()) {
      TypeUse via = term.get(0).via();
      if (via != null) {
        code.add("\n.via($T.class, ", erasedName(via.type()));
      } else if (term.stream().anyMatch(fetch -> fetch.form() == Fetch.Form.FIELDS_VIEW)) {
        code.add("\n.writeFields(");
      } else {
        code.add(term.stream().anyMatch(Fetch::writes) ? "\n.write(" : "\n.read(");
      }
      code.add(
          "$T.class, $L)", erasedName(term.get(0).component().type()), QueryShape.isOptional(term));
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
              .map(use -> CodeBlock.of("$T.class", erasedName(use.type())))
              .collect(CodeBlock.joining(", "));
      code.add(
          "\n.$L($L)", CommonCode.decapitalized(filter.kind().annotation().simpleName()), classes);
    }
    return code.build();
  }
}
