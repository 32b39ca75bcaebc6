package dev.weft.processor.read;

import dev.weft.processor.model.Api;
import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.EntityParameter;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.TypeRef;
import dev.weft.processor.model.TypeUse;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads what systems and rows have in common: components, views of them, and filters. */
final class FetchReader {
  private final Elements elements;
  private final Types types;

  FetchReader(Elements elements, Types types) {
    this.elements = elements;
    this.types = types;
  }

  /** Reads a parameter, or a member of a row, as the entity or one of its components. */
  Parameter read(Element element, TypeMirror type, boolean optional) {
    TypeRef declared = TypeRefs.of(type, element);
    List<TypeMirror> vias = Mirrors.classes(element, Api.VIA, "value");
    if (EntityParameter.accepts(declared)) {
      return new EntityParameter(Declarations.of(element), declared);
    }
    Fetch.Form form = form(type);
    TypeMirror component =
        switch (form) {
          case VALUE, RESULT -> type;
          case MUT -> declared.hasConcreteArgument() ? Mirrors.firstArgument(type) : type;
          case REF_VIEW, FIELDS_VIEW, WHOLE_VIEW ->
              Mirrors.classes(Mirrors.element(type), Api.VIEW_OF, "value").get(0);
        };
    TypeUse via = vias.isEmpty() ? null : typeUse(element, vias.get(0));
    return new Fetch(
        Declarations.of(element),
        declared,
        form,
        typeUse(element, component),
        column(element, component),
        optional,
        via);
  }

  Fetch result(Element method, TypeMirror type) {
    TypeUse component = typeUse(method, type);
    return new Fetch(
        Declarations.of(method),
        component.type(),
        Fetch.Form.RESULT,
        component,
        column(method, type),
        Mirrors.isNullable(method, type),
        null);
  }

  private @Nullable ClassId column(Element user, TypeMirror component) {
    if (component.getKind() != TypeKind.DECLARED) {
      return null;
    }
    TypeElement type = Mirrors.element(component);
    if (ComponentReader.hasColumn(type)) {
      return Declarations.classId(generated(user, type, ComponentModel::columnOf));
    }
    // A Kotlin class has a column only if weft-ksp has written one.
    ClassId column = ComponentModel.columnOf(Declarations.classId(type));
    return Mirrors.has(type, Api.KOTLIN_METADATA)
            && Mirrors.has(type, Api.COMPONENT)
            && elements.getTypeElement(column.qualifiedName()) != null
        ? column
        : null;
  }

  private static Fetch.Form form(TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED) {
      return Fetch.Form.VALUE;
    }
    TypeElement element = Mirrors.element(type);
    if (!Mirrors.has(element, Api.VIEW_OF)) {
      return Mirrors.is(type, Api.MUT) ? Fetch.Form.MUT : Fetch.Form.VALUE;
    }
    if (Mirrors.flag(element, Api.VIEW_OF, "setters")) {
      return Fetch.Form.FIELDS_VIEW;
    }
    return Mirrors.flag(element, Api.VIEW_OF, "mutable")
        ? Fetch.Form.WHOLE_VIEW
        : Fetch.Form.REF_VIEW;
  }

  /** Finds a class that was generated for a type, in an earlier round or another build. */
  TypeElement generated(Element user, TypeElement type, UnaryOperator<ClassId> naming) {
    ClassId name = Declarations.classId(type);
    TypeElement found = elements.getTypeElement(naming.apply(name).qualifiedName());
    if (found == null) {
      throw Misuse.notGenerated(Declarations.of(user), name);
    }
    return found;
  }

  List<Filter> filters(Element element) {
    List<Filter> filters = new ArrayList<>();
    for (Filter.Kind kind : Filter.Kind.values()) {
      List<TypeUse> named =
          Mirrors.classes(element, kind.annotation(), "value").stream()
              .map(type -> typeUse(element, type))
              .toList();
      if (!named.isEmpty()) {
        filters.add(new Filter(Declarations.of(element), kind, named));
      }
    }
    return filters;
  }

  TypeUse typeUse(Element user, TypeMirror type) {
    return new TypeUse(TypeRefs.of(type, user), role(type));
  }

  private TypeUse.Role role(TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED) {
      return TypeUse.Role.PLAIN;
    }
    if (form(type) != Fetch.Form.VALUE) {
      return TypeUse.Role.VIEW;
    }
    if (Mirrors.has(Mirrors.element(type), Api.ROW)) {
      return TypeUse.Role.ROW;
    }
    TypeElement bundle = elements.getTypeElement(Api.BUNDLE.qualifiedName());
    return types.isSubtype(type, bundle.asType()) ? TypeUse.Role.BUNDLE : TypeUse.Role.PLAIN;
  }
}
