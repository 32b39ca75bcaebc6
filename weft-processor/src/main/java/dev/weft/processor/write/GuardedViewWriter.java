package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.className;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.ComponentModel;
import java.util.List;

/** Writes the subclass of a view that checks its validity and marks its own writes. */
final class GuardedViewWriter {
  private GuardedViewWriter() {}

  static ClassName name(ClassName column, String component, boolean mutable) {
    return column.nestedClass("Guarded" + component + (mutable ? "Mut" : "Ref"));
  }

  static ClassName name(ComponentModel component, boolean mutable) {
    return name(className(component.column()), component.type().simpleName(), mutable);
  }

  static TypeSpec ref(ComponentModel component, ViewWriter views) {
    return guarded(component, false, views.reads()).build();
  }

  static TypeSpec mut(ComponentModel component, ViewWriter views) {
    TypeSpec.Builder mut = guarded(component, true, views.reads());
    for (MethodSpec setter : views.setters()) {
      ParameterSpec value = setter.parameters().get(0);
      mut.addMethod(
          CommonCode.override(setter.name(), PUBLIC)
              .addParameter(value)
              .addStatement("$T.mark(this)", CoreTypes.VIEWS)
              .addStatement("super.$N($N)", setter, value)
              .build());
    }
    return mut.addMethod(
            CommonCode.override(views.set().name(), PUBLIC)
                .addParameter(className(component.type()), "value")
                .addStatement("$T.overwrite(this, value)", CoreTypes.VIEWS)
                .build())
        .build();
  }

  private static TypeSpec.Builder guarded(
      ComponentModel component, boolean mutable, List<MethodSpec> reads) {
    TypeSpec.Builder view =
        TypeSpec.classBuilder(name(component, mutable))
            .addJavadoc("The view that is lent outside a plain loop.\n")
            .addModifiers(PUBLIC, STATIC, FINAL)
            .superclass(mutable ? className(component.mut()) : className(component.ref()))
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PUBLIC).build());
    for (MethodSpec read : reads) {
      view.addMethod(
          CommonCode.override(read.name(), PUBLIC)
              .returns(read.returnType())
              .addStatement("$T.check(this)", CoreTypes.VIEWS)
              .addStatement("return super.$N()", read)
              .build());
    }
    return view;
  }
}
