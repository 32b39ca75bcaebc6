package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.className;
import static dev.weft.processor.write.TypeNames.typeName;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.Field;
import dev.weft.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The arrays of one component's column, and the code that reads and writes fields in them. */
final class ColumnArrays {
  private final ClassName column;
  private final List<Field> all = new ArrayList<>();
  private final NameAllocator names = new NameAllocator();

  ColumnArrays(ComponentModel component) {
    column = className(component.column());
    component.fields().forEach(this::add);
  }

  private void add(Field field) {
    all.add(field);
    StringBuilder name = new StringBuilder();
    for (String part : field.path().split("\\.", -1)) {
      name.append(name.isEmpty() ? part : CommonCode.capitalized(part));
    }
    names.newName(name + "Array", field.path());
    if (field.kind() == Field.Kind.ENUM) {
      names.newName(name.toString().toUpperCase(Locale.ROOT) + "_VALUES", field);
    }
    field.children().forEach(this::add);
  }

  /** Every field that has an array, in the order of the layout. */
  List<Field> all() {
    return all;
  }

  String array(Field field) {
    return names.get(field.path());
  }

  String constants(Field enumField) {
    return names.get(enumField);
  }

  static TypeName elementType(Field field) {
    return switch (field.kind()) {
      case PRIMITIVE -> typeName(field.type());
      case ENTITY -> TypeName.LONG;
      case ENUM -> TypeName.INT;
      case NESTED -> TypeName.BOOLEAN;
      case REFERENCE -> ClassName.OBJECT;
    };
  }

  /** Whether a field is one number in one array. */
  static boolean isScalar(Field field) {
    return field.kind() != Field.Kind.NESTED && field.kind() != Field.Kind.REFERENCE;
  }

  /** The number that a scalar field's array would hold for a value, as a long. */
  static CodeBlock bits(Field field, CodeBlock value) {
    if (field.kind() != Field.Kind.PRIMITIVE) {
      String number = field.kind() == Field.Kind.ENUM ? "ordinal() + 1" : "toLong()";
      return CodeBlock.of("$1L == null ? 0 : $1L.$2L", value, number);
    } else if (field.type() == TypeRef.Primitive.FLOAT) {
      return CodeBlock.of("$T.floatToIntBits($L)", Float.class, value);
    } else if (field.type() == TypeRef.Primitive.DOUBLE) {
      return CodeBlock.of("$T.doubleToLongBits($L)", Double.class, value);
    }
    return field.type() == TypeRef.Primitive.BOOLEAN ? CodeBlock.of("$L ? 1 : 0", value) : value;
  }

  /** A field's element at {@code row}. The qualifier is empty, or a column followed by a dot. */
  CodeBlock element(Field field, String qualifier) {
    return CodeBlock.of("$L$N[row]", qualifier, array(field));
  }

  // The tests for null are spelled out so that each has its own profile in the JIT.
  CodeBlock read(Field field, String qualifier) {
    CodeBlock element = element(field, qualifier);
    return switch (field.kind()) {
      case PRIMITIVE -> element;
      case ENTITY -> CodeBlock.of("$1L == 0 ? null : $2T.fromLong($1L)", element, CoreTypes.ENTITY);
      case ENUM ->
          CodeBlock.of("$1L == 0 ? null : $2T.$3N[$1L - 1]", element, column, constants(field));
      case NESTED ->
          CodeBlock.of(
              "$L ? $L : null",
              element,
              construct(typeName(field.type()), field.children(), qualifier));
      case REFERENCE ->
          field.type().is(Api.OBJECT)
              ? element
              : CodeBlock.of("($T) $L", typeName(field.type()), element);
    };
  }

  CodeBlock construct(TypeName record, List<Field> fields, String qualifier) {
    CodeBlock arguments =
        fields.stream().map(field -> read(field, qualifier)).collect(CodeBlock.joining(",$W"));
    return CodeBlock.of("new $T($L)", record, arguments);
  }

  CodeBlock write(Field field, String qualifier, CodeBlock value) {
    CodeBlock element = element(field, qualifier);
    CodeBlock.Builder code = CodeBlock.builder();
    switch (field.kind()) {
      case PRIMITIVE, REFERENCE -> code.addStatement("$L = $L", element, value);
      case ENTITY -> code.addStatement("$1L = $2L == null ? 0 : $2L.toLong()", element, value);
      case ENUM -> code.addStatement("$1L = $2L == null ? 0 : $2L.ordinal() + 1", element, value);
      case NESTED -> {
        code.beginControlFlow("if ($L == null)", value);
        clear(field, qualifier, code);
        code.nextControlFlow("else").addStatement("$L = true", element);
        for (Field child : field.children()) {
          code.add(write(child, qualifier, CodeBlock.of("$L.$L", value, child.getter())));
        }
        code.endControlFlow();
      }
    }
    return code.build();
  }

  // Equal values must have equal arrays, or hashes and saves would depend on what was there before.
  private void clear(Field field, String qualifier, CodeBlock.Builder code) {
    code.addStatement(
        "$L = $L",
        element(field, qualifier),
        elementType(field).equals(TypeName.BOOLEAN) ? "false" : "0");
    field.children().forEach(child -> clear(child, qualifier, code));
  }
}
