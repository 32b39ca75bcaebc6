package dev.weft.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The arrays of one component's column, and the code that reads and writes fields in them. */
final class Lanes {
  private final ClassName column;
  private final List<Field> all = new ArrayList<>();
  private final NameAllocator names = new NameAllocator();

  Lanes(ComponentModel component) {
    column = component.column();
    component.fields().forEach(this::add);
  }

  private void add(Field field) {
    all.add(field);
    StringBuilder name = new StringBuilder();
    for (String part : field.path().split("\\.", -1)) {
      name.append(name.isEmpty() ? part : Sources.capitalized(part));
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

  static TypeName element(Field field) {
    return switch (field.kind()) {
      case PRIMITIVE -> field.type();
      case ENTITY -> TypeName.LONG;
      case ENUM -> TypeName.INT;
      case NESTED -> TypeName.BOOLEAN;
      case REFERENCE -> ClassName.OBJECT;
    };
  }

  /** Whether a field is one number in one array. */
  static boolean isPlain(Field field) {
    return field.kind() != Field.Kind.NESTED && field.kind() != Field.Kind.REFERENCE;
  }

  /** What a plain field's array would hold for a value, as a long. */
  static CodeBlock bits(Field field, CodeBlock value) {
    if (field.kind() != Field.Kind.PRIMITIVE) {
      String number = field.kind() == Field.Kind.ENUM ? "ordinal() + 1" : "toLong()";
      return CodeBlock.of("$1L == null ? 0 : $1L.$2L", value, number);
    } else if (field.type().equals(TypeName.FLOAT)) {
      return CodeBlock.of("$T.floatToIntBits($L)", Float.class, value);
    } else if (field.type().equals(TypeName.DOUBLE)) {
      return CodeBlock.of("$T.doubleToLongBits($L)", Double.class, value);
    }
    return field.type().equals(TypeName.BOOLEAN) ? CodeBlock.of("$L ? 1 : 0", value) : value;
  }

  /** A field's element at {@code row}; the owner is empty, or a column followed by a dot. */
  CodeBlock cell(Field field, String owner) {
    return CodeBlock.of("$L$N[row]", owner, array(field));
  }

  // The tests for null are spelled out so that each has its own profile in the JIT.
  CodeBlock read(Field field, String owner) {
    CodeBlock cell = cell(field, owner);
    return switch (field.kind()) {
      case PRIMITIVE -> cell;
      case ENTITY -> CodeBlock.of("$1L == 0 ? null : $2T.fromLong($1L)", cell, Api.ENTITY);
      case ENUM ->
          CodeBlock.of("$1L == 0 ? null : $2T.$3N[$1L - 1]", cell, column, constants(field));
      case NESTED ->
          CodeBlock.of("$L ? $L : null", cell, construct(field.type(), field.children(), owner));
      case REFERENCE ->
          field.type().equals(ClassName.OBJECT)
              ? cell
              : CodeBlock.of("($T) $L", field.type(), cell);
    };
  }

  CodeBlock construct(TypeName record, List<Field> fields, String owner) {
    CodeBlock arguments =
        fields.stream().map(field -> read(field, owner)).collect(CodeBlock.joining(",$W"));
    return CodeBlock.of("new $T($L)", record, arguments);
  }

  CodeBlock write(Field field, String owner, CodeBlock value) {
    CodeBlock cell = cell(field, owner);
    CodeBlock.Builder code = CodeBlock.builder();
    switch (field.kind()) {
      case PRIMITIVE, REFERENCE -> code.addStatement("$L = $L", cell, value);
      case ENTITY -> code.addStatement("$1L = $2L == null ? 0 : $2L.toLong()", cell, value);
      case ENUM -> code.addStatement("$1L = $2L == null ? 0 : $2L.ordinal() + 1", cell, value);
      case NESTED -> {
        code.beginControlFlow("if ($L == null)", value);
        clear(field, owner, code);
        code.nextControlFlow("else").addStatement("$L = true", cell);
        for (Field child : field.children()) {
          code.add(write(child, owner, CodeBlock.of("$L.$N()", value, child.name())));
        }
        code.endControlFlow();
      }
    }
    return code.build();
  }

  // Equal values must have equal arrays, or hashes and saves would depend on what was there before.
  private void clear(Field field, String owner, CodeBlock.Builder code) {
    code.addStatement(
        "$L = $L", cell(field, owner), element(field).equals(TypeName.BOOLEAN) ? "false" : "0");
    field.children().forEach(child -> clear(child, owner, code));
  }
}
