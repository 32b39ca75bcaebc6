package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.className;
import static dev.weft.processor.write.TypeNames.erasedName;
import static dev.weft.processor.write.TypeNames.typeName;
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
import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.DeclaredRules;
import dev.weft.processor.model.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Writes the class that stores a record's fields in arrays. */
final class ColumnWriter {
  private final ComponentModel component;
  private final ColumnArrays arrays;

  ColumnWriter(ComponentModel component) {
    this.component = component;
    arrays = new ColumnArrays(component);
  }

  TypeSpec column() {
    TypeSpec.Builder column =
        CommonCode.topLevel(className(component.column()), true)
            .addJavadoc(
                "The arrays that hold {@code $L}. Not for users.\n", component.type().simpleName())
            .addModifiers(FINAL)
            .superclass(ParameterizedTypeName.get(CoreTypes.COLUMN, className(component.type())))
            .addField(layout());
    MethodSpec.Builder bind = CommonCode.override("bind", PROTECTED);
    ViewWriter views = new ViewWriter(component);
    int index = 0;
    for (Field field : arrays.all()) {
      TypeName array = ArrayTypeName.of(ColumnArrays.elementType(field));
      column.addField(array, arrays.array(field));
      bind.addStatement("$N = ($T) array($L)", arrays.array(field), array, index++);
      if (field.kind() == Field.Kind.ENUM) {
        column.addField(
            FieldSpec.builder(
                    ArrayTypeName.of(typeName(field.type())),
                    arrays.constants(field),
                    STATIC,
                    FINAL)
                .initializer("$T.values()", typeName(field.type()))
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
        .addMethod(construct())
        .addMethods(indexKeyMethods())
        .addMethod(
            CommonCode.override("fresh", PUBLIC)
                .returns(className(component.column()))
                .addStatement("return new $T()", className(component.column()))
                .build())
        .addMethod(
            CommonCode.override("newView", PUBLIC)
                .returns(CoreTypes.VIEW)
                .addParameter(boolean.class, "mutable")
                .addStatement(
                    "return mutable ? new $T() : new $T()",
                    GuardedViewWriter.name(component, true),
                    GuardedViewWriter.name(component, false))
                .build())
        .addMethod(newLookup())
        .addType(GuardedViewWriter.ref(component, views))
        .addType(GuardedViewWriter.mut(component, views))
        .build();
  }

  private FieldSpec layout() {
    CodeBlock.Builder layout =
        CodeBlock.builder().add("new $T($L)", CoreTypes.LAYOUT, CoreTypes.RUNTIME_VERSION);
    for (Field field : arrays.all()) {
      String method = field.kind() == Field.Kind.NESTED ? "nested" : "field";
      layout.add("\n    .$L($S, $T.class)", method, field.path(), erasedName(field.type()));
    }
    if (component.rules() != null) {
      addRules(layout, component.rules());
    }
    return FieldSpec.builder(CoreTypes.LAYOUT, "LAYOUT", PRIVATE, STATIC, FINAL)
        .initializer(layout.build())
        .build();
  }

  private void addRules(CodeBlock.Builder layout, DeclaredRules rules) {
    String name = className(component.type()).reflectionName();
    layout.add("\n    .describes($S, $T.$L)", name, CoreTypes.STORAGE, rules.storage());
    rules.required().forEach(type -> layout.add("\n    .requires($T.class)", erasedName(type)));
    rules
        .indexes()
        .forEach(index -> layout.add("\n    .index($S, $L)", index.field(), index.unique()));
    if (rules.onTargetDespawn() != null) {
      layout.add(
          "\n    .relationship($T.$L, $L)",
          CoreTypes.POLICY,
          rules.onTargetDespawn(),
          rules.oneToOne());
    }
  }

  private MethodSpec construct() {
    List<CodeBlock> arguments = new ArrayList<>();
    for (Field field : component.fields()) {
      arguments.add(CodeBlock.of("($T) fields[$L]", typeName(field.type()), arguments.size()));
    }
    return CommonCode.override("construct", PUBLIC)
        .returns(className(component.type()))
        .addParameter(Object[].class, "fields")
        .addStatement("return $L", value(arguments))
        .build();
  }

  private CodeBlock value(List<CodeBlock> fields) {
    return component.has(ComponentModel.Property.IS_SINGLETON)
        ? CodeBlock.of("$T.INSTANCE", className(component.type()))
        : CodeBlock.of("new $T($L)", className(component.type()), CodeBlock.join(fields, ",$W"));
  }

  // The fields are read before the record is allocated. Otherwise, JDK 17 keeps an entity or a
  // nested record on the heap even where it removes the record around it.
  private MethodSpec get() {
    MethodSpec.Builder get =
        CommonCode.override("get", PUBLIC)
            .returns(className(component.type()))
            .addParameter(int.class, "row");
    List<CodeBlock> arguments = new ArrayList<>();
    for (Field field : component.fields()) {
      String local = "field" + arguments.size();
      get.addStatement("$T $N = $L", typeName(field.type()), local, arrays.read(field, ""));
      arguments.add(CodeBlock.of("$N", local));
    }
    return get.addStatement("return $L", value(arguments)).build();
  }

  private MethodSpec set() {
    MethodSpec.Builder set =
        CommonCode.override("set", PUBLIC)
            .addParameter(int.class, "row")
            .addParameter(className(component.type()), "value");
    for (Field field : component.fields()) {
      set.addCode(arrays.write(field, "", CodeBlock.of("value.$L", field.getter())));
    }
    return set.build();
  }

  private MethodSpec offer() {
    return CommonCode.override("offer", PUBLIC)
        .returns(boolean.class)
        .addParameter(int.class, "row")
        .addParameter(Object.class, "value")
        .beginControlFlow("if (!(value instanceof $T))", className(component.type()))
        .addStatement("return false")
        .endControlFlow()
        .addStatement("set(row, ($T) value)", className(component.type()))
        .addStatement("return true")
        .build();
  }

  private MethodSpec fill() {
    TypeName values =
        ParameterizedTypeName.get(
            ClassName.get(IntFunction.class),
            WildcardTypeName.subtypeOf(className(component.type())));
    return CommonCode.override("fill", PUBLIC)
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
        CommonCode.override("field", PUBLIC)
            .returns(Object.class)
            .addParameter(className(component.type()), "value")
            .addParameter(String.class, "name")
            .beginControlFlow("switch (name)");
    for (Field field : component.fields()) {
      method.addStatement("case $S: return value.$L", field.name(), field.getter());
    }
    return method
        .addStatement("default: throw new $T(name)", IllegalArgumentException.class)
        .endControlFlow()
        .build();
  }

  /** The methods that let an index hold its keys as numbers. */
  private List<MethodSpec> indexKeyMethods() {
    List<Field> scalars = component.fields().stream().filter(ColumnArrays::isScalar).toList();
    MethodSpec.Builder bits =
        CommonCode.override("laneBits", PUBLIC)
            .returns(long.class)
            .addParameter(className(component.type()), "value")
            .addParameter(int.class, "lane")
            .beginControlFlow("switch (lane)");
    for (Field field : scalars) {
      bits.addStatement(
          "case $L: return $L",
          arrays.all().indexOf(field),
          ColumnArrays.bits(field, CodeBlock.of("value.$L", field.getter())));
    }
    bits.addStatement("default: return super.laneBits(value, lane)").endControlFlow();
    if (component.has(ComponentModel.Property.HAS_OWN_EQUALS)
        || scalars.size() < component.fields().size()) {
      return List.of(bits.build());
    }
    return List.of(
        bits.build(),
        CommonCode.override("equalsByLanes", PUBLIC)
            .returns(boolean.class)
            .addStatement("return true")
            .build());
  }

  private MethodSpec newLookup() {
    TypeName base = ParameterizedTypeName.get(CoreTypes.COLUMN_LOOKUP, className(component.type()));
    TypeSpec lookup =
        TypeSpec.anonymousClassBuilder("")
            .superclass(base)
            .addMethod(
                CommonCode.override("get", PUBLIC)
                    .returns(className(component.type()))
                    .addParameter(CoreTypes.ENTITY, "entity")
                    .addStatement("return get(handle(entity))")
                    .build())
            .addMethod(
                CommonCode.override("get", PUBLIC)
                    .returns(className(component.type()))
                    .addParameter(long.class, "entity")
                    .addStatement(
                        "$T column = isSparse() ? sparseColumn()$W: hasOneColumn() ? onlyColumn(entity) : column(entity)",
                        Object.class)
                    .addStatement("int row = isSparse() ? sparseRow(entity) : row(entity)")
                    .addStatement("return (($T) column).get(row)", className(component.column()))
                    .build())
            .build();
    return CommonCode.override("newLookup", PUBLIC)
        .returns(base)
        .addCode("return $L;\n", lookup)
        .build();
  }
}
