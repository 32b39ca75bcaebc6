package dev.weft.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.Field;
import dev.weft.processor.model.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Writes the class that stores a record's fields in arrays. */
public final class ColumnWriter {
  private final ComponentModel component;
  private final Lanes lanes;

  public ColumnWriter(ComponentModel component) {
    this.component = component;
    lanes = new Lanes(component);
  }

  public TypeSpec column() {
    TypeSpec.Builder column =
        Sources.topLevel(component.column(), true)
            .addJavadoc(
                "The arrays that hold {@code $L}. Not for users.\n", Named.simple(component.type()))
            .addModifiers(FINAL)
            .superclass(ParameterizedTypeName.get(Api.COLUMN, component.type()))
            .addField(layout());
    MethodSpec.Builder bind = Sources.override("bind", PROTECTED);
    ViewWriter views = new ViewWriter(component);
    int index = 0;
    for (Field field : lanes.all()) {
      TypeName array = ArrayTypeName.of(Lanes.element(field));
      column.addField(array, lanes.array(field));
      bind.addStatement("$N = ($T) array($L)", lanes.array(field), array, index++);
      if (field.kind() == Field.Kind.ENUM) {
        column.addField(
            FieldSpec.builder(ArrayTypeName.of(field.type()), lanes.constants(field), STATIC, FINAL)
                .initializer("$T.values()", field.type())
                .build());
      }
    }
    return column
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("Creates a column with no rows.\n")
                .addModifiers(PUBLIC)
                .addStatement("super(LAYOUT)")
                .build())
        .addMethod(bind.build())
        .addMethod(get())
        .addMethod(set())
        .addMethod(offer())
        .addMethod(fill())
        .addMethod(field())
        .addMethods(keys())
        .addMethod(
            Sources.override("fresh", PUBLIC)
                .returns(component.column())
                .addStatement("return new $T()", component.column())
                .build())
        .addMethod(
            Sources.override("newView", PUBLIC)
                .returns(Api.VIEW)
                .addParameter(boolean.class, "mutable")
                .addStatement(
                    "return mutable ? new $T() : new $T()",
                    GuardWriter.name(component, true),
                    GuardWriter.name(component, false))
                .build())
        .addMethod(newLookup())
        .addType(GuardWriter.ref(component, views))
        .addType(GuardWriter.mut(component, views))
        .build();
  }

  private FieldSpec layout() {
    CodeBlock.Builder layout = CodeBlock.builder().add("new $T($L)", Api.LAYOUT, Api.VERSION);
    for (Field field : lanes.all()) {
      String method = field.kind() == Field.Kind.NESTED ? "nested" : "field";
      layout.add("\n    .$L($S, $T.class)", method, field.path(), field.erased());
    }
    return FieldSpec.builder(Api.LAYOUT, "LAYOUT", PRIVATE, STATIC, FINAL)
        .initializer(layout.build())
        .build();
  }

  // The fields are read before the record is allocated. Otherwise, JDK 17 keeps an entity or a
  // nested record on the heap even where it removes the record around it.
  private MethodSpec get() {
    MethodSpec.Builder get =
        Sources.override("get", PUBLIC).returns(component.type()).addParameter(int.class, "row");
    List<CodeBlock> arguments = new ArrayList<>();
    for (Field field : component.fields()) {
      String local = "field" + arguments.size();
      get.addStatement("$T $N = $L", field.type(), local, lanes.read(field, ""));
      arguments.add(CodeBlock.of("$N", local));
    }
    return get.addStatement("return new $T($L)", component.type(), CodeBlock.join(arguments, ",$W"))
        .build();
  }

  private MethodSpec set() {
    MethodSpec.Builder set =
        Sources.override("set", PUBLIC)
            .addParameter(int.class, "row")
            .addParameter(component.type(), "value");
    for (Field field : component.fields()) {
      set.addCode(lanes.write(field, "", CodeBlock.of("value.$N()", field.name())));
    }
    return set.build();
  }

  private MethodSpec offer() {
    return Sources.override("offer", PUBLIC)
        .returns(boolean.class)
        .addParameter(int.class, "row")
        .addParameter(Object.class, "value")
        .beginControlFlow("if (!(value instanceof $T))", component.type())
        .addStatement("return false")
        .endControlFlow()
        .addStatement("set(row, ($T) value)", component.type())
        .addStatement("return true")
        .build();
  }

  private MethodSpec fill() {
    TypeName values =
        ParameterizedTypeName.get(
            ClassName.get(IntFunction.class), WildcardTypeName.subtypeOf(component.type()));
    return Sources.override("fill", PUBLIC)
        .addParameter(int.class, "row")
        .addParameter(int.class, "count")
        .addParameter(values, "values")
        .beginControlFlow("for (int i = 0; i < count; i++)")
        .addStatement("set(row + i, present(values.apply(i)))")
        .endControlFlow()
        .build();
  }

  private MethodSpec field() {
    MethodSpec.Builder method =
        Sources.override("field", PUBLIC)
            .returns(Object.class)
            .addParameter(component.type(), "value")
            .addParameter(String.class, "name")
            .beginControlFlow("switch (name)");
    for (Field field : component.fields()) {
      method.addStatement("case $S: return value.$N()", field.name(), field.name());
    }
    return method
        .addStatement("default: throw new $T(name)", IllegalArgumentException.class)
        .endControlFlow()
        .build();
  }

  /** What lets an index hold keys as numbers. */
  private List<MethodSpec> keys() {
    List<Field> plain = component.fields().stream().filter(Lanes::isPlain).toList();
    MethodSpec.Builder bits =
        Sources.override("laneBits", PUBLIC)
            .returns(long.class)
            .addParameter(component.type(), "value")
            .addParameter(int.class, "lane")
            .beginControlFlow("switch (lane)");
    for (Field field : plain) {
      bits.addStatement(
          "case $L: return $L",
          lanes.all().indexOf(field),
          Lanes.bits(field, CodeBlock.of("value.$N()", field.name())));
    }
    bits.addStatement("default: return super.laneBits(value, lane)").endControlFlow();
    if (component.hasOwnEquals() || plain.size() < component.fields().size()) {
      return List.of(bits.build());
    }
    return List.of(
        bits.build(),
        Sources.override("equalsByLanes", PUBLIC)
            .returns(boolean.class)
            .addStatement("return true")
            .build());
  }

  private MethodSpec newLookup() {
    TypeName base = ParameterizedTypeName.get(Api.COLUMN_LOOKUP, component.type());
    TypeSpec lookup =
        TypeSpec.anonymousClassBuilder("")
            .superclass(base)
            .addMethod(
                Sources.override("get", PUBLIC)
                    .returns(component.type())
                    .addParameter(Api.ENTITY, "entity")
                    .addStatement("return get(handle(entity))")
                    .build())
            .addMethod(
                Sources.override("get", PUBLIC)
                    .returns(component.type())
                    .addParameter(long.class, "entity")
                    .addStatement(
                        "$T column = isSparse() ? sparseColumn()$W: hasOneColumn() ? onlyColumn(entity) : column(entity)",
                        Object.class)
                    .addStatement("int row = isSparse() ? sparseRow(entity) : row(entity)")
                    .addStatement("return (($T) column).get(row)", component.column())
                    .build())
            .build();
    return Sources.override("newLookup", PUBLIC)
        .returns(base)
        .addCode("return $L;\n", lookup)
        .build();
  }
}
