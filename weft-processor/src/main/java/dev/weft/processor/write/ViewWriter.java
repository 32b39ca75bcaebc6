package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.className;
import static dev.weft.processor.write.TypeNames.withNullness;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.Field;
import java.util.ArrayList;
import java.util.List;

/** Writes a record's {@code Ref} and {@code Mut} views. */
final class ViewWriter {
  private static final String VALIDITY =
      "It is valid while its row is visited or, if\nfetched, until the next structural change, and"
          + " only on the thread that got it.\n";

  private final ComponentModel component;
  private final ColumnArrays arrays;
  private final String subject;

  // A field keeps its name; any other method that wants the same one gets an underscore.
  private final NameAllocator methods = new NameAllocator();

  ViewWriter(ComponentModel component) {
    this.component = component;
    arrays = new ColumnArrays(component);
    subject = "{@code " + component.type().simpleName() + "}";
    component.fields().forEach(field -> methods.newName(field.viewName()));
    List.of("get", "set", "entity", "entityLong").forEach(name -> methods.newName(name, name));
    for (Field field : component.fields()) {
      if (field.kind() == Field.Kind.ENTITY) {
        methods.newName(field.name() + "Long", field);
      }
      if (exposesArray(field)) {
        methods.newName(field.name() + "Array", arrays.array(field));
      }
    }
  }

  TypeSpec ref() {
    TypeSpec.Builder ref =
        view(className(component.ref()), false)
            .addJavadoc("Reads one entity's $L in place. " + VALIDITY, subject)
            .superclass(CoreTypes.VIEW)
            .addMethods(reads());
    addArrays(ref, false);
    return ref.build();
  }

  TypeSpec mut() {
    TypeSpec.Builder mut =
        view(className(component.mut()), true)
            .addJavadoc("Reads and writes one entity's $L in place. " + VALIDITY, subject);
    if (component.validatesWrites()) {
      // This Mut does not extend the Ref. It would inherit the Ref's static array methods, and
      // calling those through the Mut would suggest that the arrays may be written.
      mut.superclass(CoreTypes.VIEW).addMethods(reads());
      explainMissingSetters(mut);
    } else {
      addArrays(mut.superclass(className(component.ref())).addMethods(setters()), true);
    }
    return mut.addMethod(set()).build();
  }

  /**
   * Adds private setters that nothing can call. The compiler's message for a call names their
   * parameter's type, and that name gives the cause.
   */
  private void explainMissingSetters(TypeSpec.Builder mut) {
    String because =
        component.isRelationship()
            ? "IsARelationship"
            : component.has(ComponentModel.Property.HAS_UNIQUE_INDEX)
                ? "HasAUniqueIndex"
                : "HasItsOwnConstructor";
    ClassName cause =
        className(component.mut())
            .nestedClass("UseSetBecause" + component.type().simpleName() + because);
    mut.addType(TypeSpec.interfaceBuilder(cause).addModifiers(PRIVATE).build());
    for (Field field : component.fields()) {
      mut.addMethod(
          MethodSpec.methodBuilder(field.viewName())
              .addModifiers(PRIVATE)
              .addParameter(cause, "value")
              .build());
    }
  }

  private TypeSpec.Builder view(ClassName name, boolean mutable) {
    AnnotationSpec.Builder of =
        AnnotationSpec.builder(CoreTypes.VIEW_OF)
            .addMember("value", "$T.class", className(component.type()))
            .addMember("mutable", "$L", mutable);
    if (mutable && !component.validatesWrites()) {
      of.addMember("setters", "true");
    }
    TypeName lookup =
        ParameterizedTypeName.get(
            mutable ? CoreTypes.LOOKUP_MUT : CoreTypes.LOOKUP, className(component.type()));
    ClassName guarded = GuardedViewWriter.name(component, mutable);
    CodeBlock fetched =
        mutable
            ? CodeBlock.of(
                "fetchMut(new $T(), lookup, entity, $L)", guarded, !component.validatesWrites())
            : CodeBlock.of("fetch(new $T(), lookup, entity)", guarded);
    return CommonCode.topLevel(name, component.declaration().isPublic())
        .addAnnotation(of.build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("For generated code: creates a view that points nowhere yet.\n")
                .addModifiers(PUBLIC)
                .build())
        .addMethod(
            fetch(name, lookup, "lookup")
                .addStatement("return $T.$L", CoreTypes.VIEWS, fetched)
                .build())
        .addMethod(
            fetch(name, mutable ? CoreTypes.WORLD : CoreTypes.READ_WORLD, "world")
                .addStatement(
                    "return of(world.lookup($T.class), entity)", className(component.type()))
                .build());
  }

  private static MethodSpec.Builder fetch(ClassName view, TypeName source, String name) {
    return MethodSpec.methodBuilder("of")
        .addJavadoc(
            "Fetches a view, or fails with {@code dead-entity} or {@code missing-component}.\n")
        .addModifiers(PUBLIC, STATIC)
        .returns(view)
        .addParameter(source, name)
        .addParameter(CoreTypes.ENTITY, "entity");
  }

  List<MethodSpec> reads() {
    List<MethodSpec> reads = new ArrayList<>();
    CodeBlock handle = CodeBlock.of("$1T.entity($1T.column(this), $1T.row(this))", CoreTypes.VIEWS);
    for (Field field : component.fields()) {
      reads.add(
          atRow(field.viewName(), "Returns the field {@code " + field.name() + "}.")
              .returns(withNullness(field))
              .addStatement("return $L", arrays.read(field, "column."))
              .build());
      if (field.kind() == Field.Kind.ENTITY) {
        reads.add(
            atRow(
                    methods.get(field),
                    "Returns {@code " + field.name() + "} as a handle; 0 for null.")
                .returns(long.class)
                .addStatement("return $L", arrays.element(field, "column."))
                .build());
      }
    }
    reads.add(
        atRow(methods.get("get"), "Returns a copy of the whole value.")
            .returns(className(component.type()))
            .addStatement("return column.get(row)")
            .build());
    reads.add(
        method(methods.get("entity"), "Returns the entity that has this component.")
            .returns(CoreTypes.ENTITY)
            .addStatement("return $T.fromLong($L)", CoreTypes.ENTITY, handle)
            .build());
    reads.add(
        method(methods.get("entityLong"), "Returns that entity's handle, without allocating.")
            .returns(long.class)
            .addStatement("return $L", handle)
            .build());
    return reads;
  }

  List<MethodSpec> setters() {
    List<MethodSpec> setters = new ArrayList<>();
    if (!component.validatesWrites()) {
      component.fields().forEach(field -> addSetters(setters, field));
    }
    return setters;
  }

  private void addSetters(List<MethodSpec> setters, Field field) {
    boolean overridesEquals = field.name().equals("equals") && field.type().is(Api.OBJECT);
    String summary = "Sets {@code " + field.name() + "}, and marks the component as changed.";
    setters.add(
        atRow(overridesEquals ? "equals_" : field.viewName(), summary)
            .addParameter(withNullness(field), "value")
            .addCode(refuseNull(field, "value == null"))
            .addCode(arrays.write(field, "column.", CodeBlock.of("value")))
            .addStatement("$T.flag(this)", CoreTypes.VIEWS)
            .build());
    if (field.kind() == Field.Kind.ENTITY) {
      setters.add(
          atRow(methods.get(field), summary)
              .addParameter(long.class, "handle")
              .addCode(refuseNull(field, "handle == 0"))
              .addStatement("$L = handle", arrays.element(field, "column."))
              .addStatement("$T.flag(this)", CoreTypes.VIEWS)
              .build());
    }
  }

  private static CodeBlock refuseNull(Field field, String isNull) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (field.refusesNull() && field.kind() != Field.Kind.PRIMITIVE) {
      code.beginControlFlow("if ($L)", isNull)
          .addStatement(
              "throw new $T($S)",
              NullPointerException.class,
              field.name() + " is @NonNull, but was given null")
          .endControlFlow();
    }
    return code.build();
  }

  MethodSpec set() {
    return atRow(methods.get("set"), "Replaces the whole value, and marks it as changed.")
        .addParameter(className(component.type()), "value")
        .beginControlFlow("if (value == null)")
        .addStatement("throw $T.nullValue(column)", CoreTypes.VIEWS)
        .endControlFlow()
        .addStatement("column.set(row, value)")
        .addStatement("$T.flag(this)", CoreTypes.VIEWS)
        .build();
  }

  private void addArrays(TypeSpec.Builder view, boolean mutable) {
    for (Field field : component.fields()) {
      if (exposesArray(field)) {
        view.addMethod(
            MethodSpec.methodBuilder(methods.get(arrays.array(field)))
                .addJavadoc(
                    "Returns a block's array of {@code $L}, $L.\n",
                    field.name(),
                    mutable ? "and marks the block as changed" : "which must not be written")
                .addModifiers(PUBLIC, STATIC)
                .returns(ArrayTypeName.of(ColumnArrays.elementType(field)))
                .addParameter(CoreTypes.BLOCK, "block")
                .addStatement(
                    "return (($T) $T.$L(block, $T.class)).$N",
                    className(component.column()),
                    CoreTypes.BLOCKS,
                    mutable ? "write" : "read",
                    className(component.type()),
                    arrays.array(field))
                .build());
      }
    }
  }

  private static boolean exposesArray(Field field) {
    return field.kind() == Field.Kind.PRIMITIVE || field.kind() == Field.Kind.ENTITY;
  }

  private MethodSpec.Builder atRow(String name, String summary) {
    return method(name, summary)
        .addStatement("int row = $T.row(this)", CoreTypes.VIEWS)
        .addStatement(
            "$1T column = ($1T) $2T.column(this)", className(component.column()), CoreTypes.VIEWS);
  }

  private static MethodSpec.Builder method(String name, String summary) {
    return MethodSpec.methodBuilder(name).addJavadoc("$L\n", summary).addModifiers(PUBLIC);
  }
}
