package dev.weft.processor.read;

import dev.weft.processor.model.Api;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.RowModel;
import dev.weft.processor.model.TypeRef;
import dev.weft.processor.model.TypeUse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads a parameter that the app supplies: time, commands, a resource, a query and so on. */
final class InjectionReader {
  private final Types types;
  private final FetchReader fetches;
  private final RowReader rows;

  InjectionReader(Elements elements, Types types) {
    this.types = types;
    fetches = new FetchReader(elements, types);
    rows = new RowReader(elements, types);
  }

  Injection read(
      VariableElement parameter, TypeRef declared, Injection.Kind kind, String targetPackage) {
    TypeUse subject = null;
    RowModel row = null;
    boolean constructible = false;
    List<Filter> filters = fetches.filters(parameter);
    if (declared.hasConcreteArgument()) {
      TypeMirror argument = Mirrors.firstArgument(parameter.asType());
      subject = fetches.typeUse(parameter, argument);
      if (kind == Injection.Kind.QUERY && subject.role() == TypeUse.Role.ROW) {
        row = rows.readFor(parameter, Mirrors.element(argument));
      }
      if (kind.followsRow() && subject.role() == TypeUse.Role.ROW) {
        filters = rows.readFor(parameter, Mirrors.element(argument)).filters();
      }
      constructible = kind == Injection.Kind.LOCAL && isConstructible(argument, targetPackage);
    }
    return new Injection(
        Declarations.of(parameter),
        declared,
        kind,
        subject,
        Mirrors.isNullable(parameter, parameter.asType()),
        row,
        filters,
        indexBy(parameter),
        constructible);
  }

  private Injection.@Nullable IndexBy indexBy(Element parameter) {
    List<TypeMirror> named = Mirrors.classes(parameter, Api.INDEX_BY, "type");
    if (named.isEmpty()
        || !(Mirrors.value(parameter, Api.INDEX_BY, "field") instanceof String key)) {
      return null;
    }
    TypeMirror component = named.get(0);
    Map<String, TypeRef> fields = new LinkedHashMap<>();
    if (component.getKind() == TypeKind.DECLARED) {
      for (Element field : Mirrors.element(component).getRecordComponents()) {
        // A library's record may have a field whose class this build does not have.
        if (field.asType().getKind() != TypeKind.ERROR) {
          fields.put(
              field.getSimpleName().toString(),
              TypeRefs.of(boxedErasure(field.asType()), parameter));
        }
      }
    }
    return new Injection.IndexBy(fetches.typeUse(parameter, component), key, fields);
  }

  private TypeMirror boxedErasure(TypeMirror type) {
    return type.getKind().isPrimitive()
        ? types.boxedClass((PrimitiveType) type).asType()
        : types.erasure(type);
  }

  private static boolean isConstructible(TypeMirror mirror, String targetPackage) {
    if (mirror.getKind() != TypeKind.DECLARED) {
      return false;
    }
    TypeElement type = Mirrors.element(mirror);
    boolean inner =
        type.getNestingKind().isNested() && !type.getModifiers().contains(Modifier.STATIC);
    return !inner
        && !type.getModifiers().contains(Modifier.ABSTRACT)
        && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .filter(constructor -> constructor.getParameters().isEmpty())
            .anyMatch(constructor -> Declarations.isVisible(constructor, targetPackage));
  }
}
