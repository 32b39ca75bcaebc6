package dev.weft.processor.read;

import dev.weft.processor.model.Api;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.RowModel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Reads a {@code @Row} interface, with all that it inherits. */
public final class RowReader {
  private final Elements elements;
  private final Types types;
  private final FetchReader fetches;

  public RowReader(Elements elements, Types types) {
    this.elements = elements;
    this.types = types;
    fetches = new FetchReader(elements, types);
  }

  /** Reads a row that is being compiled. */
  public RowModel read(TypeElement row) {
    return read(row, List.of());
  }

  /** Reads a row whose query has been generated, for a parameter that takes that query. */
  RowModel readFor(Element parameter, TypeElement row) {
    TypeElement query = fetches.generated(parameter, row, RowModel::queryOf);
    try {
      return read(row, Mirrors.values(query, Api.GENERATED, "optional"));
    } catch (Misuse misuse) {
      throw misuse.on(Declarations.of(parameter));
    }
  }

  private RowModel read(TypeElement row, List<Object> knownOptional) {
    Set<TypeElement> interfaces = new LinkedHashSet<>();
    collectInterfaces(row, row, interfaces);
    List<Parameter> members = new ArrayList<>();
    for (ExecutableElement method : abstractMethods(row, interfaces)) {
      TypeMirror type =
          ((ExecutableType) types.asMemberOf((DeclaredType) row.asType(), method)).getReturnType();
      boolean optional =
          Mirrors.isNullable(method, method.getReturnType())
              || knownOptional.contains(method.getSimpleName().toString())
              || inheritsOptional(row, method);
      members.add(fetches.read(method, type, optional));
    }
    return new RowModel(
        Declarations.of(row),
        Declarations.classId(row),
        members,
        interfaces.stream().flatMap(type -> fetches.filters(type).stream()).toList(),
        interfaces.stream().anyMatch(type -> Mirrors.flag(type, Api.ROW, "includeDisabled")));
  }

  /** Adds a type and all the interfaces that it extends. */
  private static void collectInterfaces(TypeElement row, TypeElement type, Set<TypeElement> found) {
    if (found.add(type)) {
      for (TypeMirror parent : type.getInterfaces()) {
        TypeRefs.requireResolved(parent, row);
        collectInterfaces(row, Mirrors.element(parent), found);
      }
    }
  }

  /** The methods that the row class must implement, sorted by name. */
  private Collection<ExecutableElement> abstractMethods(
      TypeElement row, Set<TypeElement> interfaces) {
    List<ExecutableElement> methods = new ArrayList<>();
    interfaces.forEach(type -> methods.addAll(ElementFilter.methodsIn(type.getEnclosedElements())));
    Map<String, ExecutableElement> members = new TreeMap<>();
    for (ExecutableElement method : methods) {
      if (method.getModifiers().contains(Modifier.ABSTRACT)
          && methods.stream().noneMatch(other -> overrides(other, method, row))) {
        String overload = method.getParameters().isEmpty() ? "" : "(...)";
        members.putIfAbsent(method.getSimpleName() + overload, method);
      }
    }
    return members.values();
  }

  private boolean overrides(ExecutableElement one, ExecutableElement other, TypeElement row) {
    TypeMirror owner = types.erasure(Mirrors.enclosing(one).asType());
    return types.isSubtype(owner, types.erasure(Mirrors.enclosing(other).asType()))
        && elements.overrides(one, other, row);
  }

  // javac 17 does not show type-use annotations on a class from a jar, so the generated query of
  // an inherited row lists its optional members.
  private boolean inheritsOptional(TypeElement row, ExecutableElement method) {
    TypeElement owner = (TypeElement) Mirrors.enclosing(method);
    TypeElement query =
        elements.getTypeElement(RowModel.queryOf(Declarations.classId(owner)).qualifiedName());
    return !owner.equals(row)
        && query != null
        && Mirrors.values(query, Api.GENERATED, "optional")
            .contains(method.getSimpleName().toString());
  }
}
