package dev.weft.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Identity;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Named;
import dev.weft.processor.model.Parameter;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads what systems and rows have in common: components, views of them, and filters. */
final class FetchReader {
  private final Elements elements;
  private final Types types;
  private final PackageElement home;

  /** The home is the package in which code will be generated. */
  FetchReader(Elements elements, Types types, PackageElement home) {
    this.elements = elements;
    this.types = types;
    this.home = home;
  }

  /** Reads a parameter, or a member of a row, as the entity or one of its components. */
  Parameter read(Element element, TypeMirror type, boolean optional) {
    Mirrors.requireUsable(type, element, home);
    List<TypeMirror> vias = Mirrors.classes(element, Api.VIA, "value");
    if (type.getKind() == TypeKind.LONG || Mirrors.is(type, Api.ENTITY)) {
      if (!vias.isEmpty()) {
        throw badVia(
            element, "gives an entity", "Take the relationship itself, which holds its target.");
      }
      return new Identity(element, TypeName.get(type));
    }
    Fetch.Form form = form(type);
    TypeMirror component = type;
    if (form == Fetch.Form.MUT) {
      component = argument(element, type);
    } else if (form != Fetch.Form.VALUE) {
      component = Mirrors.classes(Mirrors.element(type), Api.VIEW_OF, "value").get(0);
    }
    Named via = vias.isEmpty() ? null : component(element, vias.get(0));
    Fetch fetch = fetch(element, type, form, component, optional, via);
    if (via != null && fetch.writes()) {
      throw badVia(
          element,
          "writes, and several entities may share a target",
          "Take the value or its Ref view, and write through a LookupMut or Commands.");
    }
    return fetch;
  }

  Fetch result(Element method, TypeMirror type) {
    Mirrors.requireUsable(type, method, home);
    if (form(type) != Fetch.Form.VALUE) {
      throw notAComponent(method, "A view", "Write through the view and return void.");
    }
    return fetch(method, type, Fetch.Form.RESULT, type, Mirrors.isNullable(method, type), null);
  }

  private Fetch fetch(
      Element element,
      TypeMirror declared,
      Fetch.Form form,
      TypeMirror type,
      boolean optional,
      @Nullable Named via) {
    Named component = component(element, type);
    ClassName column = null;
    if (type.getKind() == TypeKind.DECLARED && ComponentReader.hasColumn(Mirrors.element(type))) {
      column = ClassName.get(generated(element, Mirrors.element(type), "Column"));
    }
    return new Fetch(element, TypeName.get(declared), form, component, column, optional, via);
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

  /** The class that was generated for a type, in an earlier round or another build. */
  TypeElement generated(Element user, TypeElement type, String suffix) {
    TypeElement found = elements.getTypeElement(Names.full(type, suffix).canonicalName());
    if (found == null) {
      throw Misuse.notGenerated(user, type.getQualifiedName().toString());
    }
    return found;
  }

  /** The one type argument of a parameter such as {@code Res<Level>}. */
  TypeMirror argument(Element element, TypeMirror type) {
    List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
    TypeKind kind = arguments.isEmpty() ? TypeKind.NONE : arguments.get(0).getKind();
    if (kind != TypeKind.DECLARED && kind != TypeKind.ARRAY) {
      String name = Mirrors.element(type).getSimpleName().toString();
      throw new Misuse(
          element,
          "bad-signature",
          "The " + name + " of " + element.getSimpleName() + " does not say what it is of.",
          "Give it a class as its type argument, with no wildcard.");
    }
    return arguments.get(0);
  }

  List<Filter> filters(Element element) {
    List<Filter> filters = new ArrayList<>();
    for (Filter.Kind kind : Filter.Kind.values()) {
      List<Named> named = new ArrayList<>();
      for (TypeMirror type : Mirrors.classes(element, kind.annotation(), "value")) {
        named.add(component(element, type));
      }
      if (!named.isEmpty()) {
        filters.add(new Filter(kind, named));
      }
    }
    return filters;
  }

  Named named(TypeMirror type) {
    return new Named(TypeName.get(type), TypeName.get(types.erasure(type)));
  }

  /** Names a type, or fails if no world would take it as a component. */
  Named component(Element user, TypeMirror type) {
    Mirrors.requireUsable(type, user, home);
    if (type.getKind() == TypeKind.ARRAY) {
      return named(type);
    }
    if (type.getKind() != TypeKind.DECLARED) {
      boolean seconds = type.getKind() == TypeKind.FLOAT || type.getKind() == TypeKind.DOUBLE;
      throw notAComponent(
          user,
          type.toString(),
          seconds && user.getKind() == ElementKind.PARAMETER
              ? "For the length of a step, take Time and call dt(). Wrap other numbers in a record; for a setting, use a Res."
              : "Wrap it in a record; for a setting, use a Res.");
    }
    TypeElement element = Mirrors.element(type);
    String name = element.getSimpleName().toString();
    if (form(type) != Fetch.Form.VALUE) {
      throw notAComponent(user, "The view " + name, "Name the record itself.");
    }
    if (Mirrors.has(element, Api.ROW)) {
      throw notAComponent(user, "The row type " + name, "Take a Query<" + name + ">.");
    }
    TypeElement bundle = elements.getTypeElement(Api.BUNDLE.canonicalName());
    if (types.isSubtype(type, bundle.asType())) {
      throw notAComponent(user, "The bundle " + name, "Name the components in it.");
    }
    if (Mirrors.is(type, ClassName.OBJECT) || Mirrors.is(type, ClassName.get(Class.class))) {
      throw notAComponent(user, name, "Name a type of your own.");
    }
    if (Mirrors.is(type, Api.api("Rng")) || Mirrors.is(type, Api.api("Clock"))) {
      throw notAComponent(
          user, "The resource " + name, "Take a Res or a ResMut of it, or wrap it in a record.");
    }
    if (Mirrors.is(type, Api.ENTITY) || Mirrors.is(type, Api.PARAMS) || injected(type) != null) {
      throw notAComponent(user, name, "Name a type of your own.");
    }
    return named(type);
  }

  /** How a system is given a parameter of this type, or null if it is a component. */
  static Injection.@Nullable Kind injected(TypeMirror type) {
    for (Injection.Kind kind : Injection.Kind.values()) {
      if (Mirrors.is(type, Api.api(kind.type))) {
        return kind;
      }
    }
    return null;
  }

  private static Misuse notAComponent(Element user, String what, String remedy) {
    String place = user.getKind() == ElementKind.PARAMETER ? "the parameter " : "";
    return new Misuse(
        user,
        "not-a-component",
        what + " cannot be a component, as " + place + user.getSimpleName() + " would need.",
        remedy);
  }

  private static Misuse badVia(Element element, String problem, String remedy) {
    return new Misuse(
        element,
        "bad-signature",
        "@Via reads a component, but " + element.getSimpleName() + " " + problem + ".",
        remedy);
  }
}
