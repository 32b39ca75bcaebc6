package dev.weft.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.Named;
import java.util.List;

/** Writes the subclass of a view that checks its validity and marks its own writes. */
final class GuardWriter {
  private GuardWriter() {}

  static ClassName name(ClassName column, String component, boolean mutable) {
    return column.nestedClass("Guarded" + component + (mutable ? "Mut" : "Ref"));
  }

  static ClassName name(ComponentModel component, boolean mutable) {
    return name(component.column(), Named.simple(component.type()), mutable);
  }

  static TypeSpec ref(ComponentModel component, ViewWriter views) {
    return guarded(component, false, views.reads()).build();
  }

  static TypeSpec mut(ComponentModel component, ViewWriter views) {
    TypeSpec.Builder mut = guarded(component, true, views.reads());
    for (MethodSpec setter : views.setters()) {
      ParameterSpec value = setter.parameters().get(0);
      mut.addMethod(
          Sources.override(setter.name(), PUBLIC)
              .addParameter(value)
              .addStatement("$T.mark(this)", Api.VIEWS)
              .addStatement("super.$N($N)", setter, value)
              .build());
    }
    return mut.addMethod(
            Sources.override(views.set().name(), PUBLIC)
                .addParameter(component.type(), "value")
                .addStatement("$T.overwrite(this, value)", Api.VIEWS)
                .build())
        .build();
  }

  private static TypeSpec.Builder guarded(
      ComponentModel component, boolean mutable, List<MethodSpec> reads) {
    TypeSpec.Builder view =
        TypeSpec.classBuilder(name(component, mutable))
            .addJavadoc("The view that is lent outside a plain loop.\n")
            .addModifiers(PUBLIC, STATIC, FINAL)
            .superclass(mutable ? component.mut() : component.ref())
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PUBLIC).build());
    for (MethodSpec read : reads) {
      view.addMethod(
          Sources.override(read.name(), PUBLIC)
              .returns(read.returnType())
              .addStatement("$T.check(this)", Api.VIEWS)
              .addStatement("return super.$N()", read)
              .build());
    }
    return view;
  }
}
