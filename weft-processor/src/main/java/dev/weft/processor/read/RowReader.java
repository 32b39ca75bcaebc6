package dev.weft.processor.read;

import com.palantir.javapoet.ClassName;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Identity;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.RowModel;
import dev.weft.processor.model.Shape;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Reads a {@code @Row} interface, with all that it inherits. */
public final class RowReader {
  private static final String SUFFIX = "Rows";

  private final Elements elements;
  private final Types types;

  public RowReader(Elements elements, Types types) {
    this.elements = elements;
    this.types = types;
  }

  /** Reads a row that is being compiled. */
  public RowModel read(TypeElement row) {
    if (row.getKind() != ElementKind.INTERFACE || row.getModifiers().contains(Modifier.SEALED)) {
      throw new Misuse(
          row,
          "bad-row",
          "Weft cannot implement " + row.getSimpleName() + ".",
          "Make it an interface that is not sealed, with a method for each thing to fetch.");
    }
    if (!row.getTypeParameters().isEmpty()) {
      throw new Misuse(
          row,
          "generic-type",
          "The row type " + row.getSimpleName() + " has type parameters.",
          "Put @Row on an interface that extends it with the arguments filled in.");
    }
    Mirrors.requireVisible(row, row, Mirrors.packageOf(row));
    return read(row, Mirrors.packageOf(row), List.of());
  }

  /** Reads a row whose query has been generated, for a parameter in some package. */
  RowModel readFor(Element parameter, TypeElement row, PackageElement home) {
    TypeElement query = new FetchReader(elements, types, home).generated(parameter, row, SUFFIX);
    try {
      return read(row, home, Mirrors.values(query, Api.GENERATED, "optional"));
    } catch (Misuse misuse) {
      throw misuse.on(parameter);
    }
  }

  private RowModel read(TypeElement row, PackageElement home, List<Object> knownOptional) {
    Set<TypeElement> lineage = new LinkedHashSet<>();
    collect(row, row, lineage);
    FetchReader reader = new FetchReader(elements, types, home);
    List<Identity> identities = new ArrayList<>();
    List<Fetch> fetches = new ArrayList<>();
    for (ExecutableElement method : members(lineage).values()) {
      TypeMirror type =
          ((ExecutableType) types.asMemberOf((DeclaredType) row.asType(), method)).getReturnType();
      checkMember(method, type);
      boolean optional =
          Mirrors.isNullable(method, method.getReturnType())
              || knownOptional.contains(method.getSimpleName().toString())
              || inheritsOptional(row, method);
      Parameter member = reader.read(method, type, optional);
      if (member instanceof Fetch fetch) {
        fetches.add(fetch);
      } else {
        identities.add((Identity) member);
      }
    }
    // Only the row's own query names the filters, so only its package needs to see them.
    FetchReader own = new FetchReader(elements, types, Mirrors.packageOf(row));
    List<Filter> filters = new ArrayList<>();
    lineage.forEach(type -> filters.addAll(own.filters(type)));
    boolean disabled = lineage.stream().anyMatch(t -> Mirrors.flag(t, Api.ROW, "includeDisabled"));
    return new RowModel(
        ClassName.get(row),
        Mirrors.isPublic(row),
        Names.full(row, SUFFIX),
        identities,
        new Shape(fetches, filters, disabled));
  }

  private static void collect(TypeElement row, TypeElement type, Set<TypeElement> lineage) {
    if (lineage.add(type)) {
      for (TypeMirror parent : type.getInterfaces()) {
        if (parent.getKind() == TypeKind.ERROR) {
          Mirrors.requireUsable(parent, row, Mirrors.packageOf(row));
        }
        collect(row, Mirrors.element(parent), lineage);
      }
    }
  }

  // By name, because terms are numbered in this order by every compiler that meets the row.
  private Map<String, ExecutableElement> members(Set<TypeElement> lineage) {
    List<ExecutableElement> methods = new ArrayList<>();
    lineage.forEach(type -> methods.addAll(ElementFilter.methodsIn(type.getEnclosedElements())));
    TypeElement row = lineage.iterator().next();
    Map<String, ExecutableElement> members = new TreeMap<>();
    for (ExecutableElement method : methods) {
      if (method.getModifiers().contains(Modifier.ABSTRACT)
          && methods.stream().noneMatch(other -> overrides(other, method, row))) {
        String overload = method.getParameters().isEmpty() ? "" : "(...)";
        members.putIfAbsent(method.getSimpleName() + overload, method);
      }
    }
    return members;
  }

  private boolean overrides(ExecutableElement one, ExecutableElement other, TypeElement row) {
    TypeMirror owner = types.erasure(Mirrors.enclosing(one).asType());
    return types.isSubtype(owner, types.erasure(Mirrors.enclosing(other).asType()))
        && elements.overrides(one, other, row);
  }

  private static void checkMember(ExecutableElement method, TypeMirror type) {
    if (!method.getParameters().isEmpty()
        || !method.getTypeParameters().isEmpty()
        || type.getKind() == TypeKind.VOID) {
      throw new Misuse(
          method,
          "bad-row",
          method.getSimpleName() + " does not name something to fetch.",
          "Give it no parameters and a component, a view or Entity as its type, or a default body.");
    }
    for (Filter.Kind filter : Filter.Kind.values()) {
      if (Mirrors.has(method, filter.annotation())) {
        throw new Misuse(
            method,
            "misplaced-annotation",
            "@" + filter.annotation().simpleName() + " has no effect on a method of a row.",
            "Put it on the interface.");
      }
    }
  }

  // javac 17 does not show a type-use annotation on a class that it read from a jar.
  private boolean inheritsOptional(TypeElement row, ExecutableElement method) {
    TypeElement owner = (TypeElement) Mirrors.enclosing(method);
    TypeElement query = elements.getTypeElement(Names.full(owner, SUFFIX).canonicalName());
    return !owner.equals(row)
        && query != null
        && Mirrors.values(query, Api.GENERATED, "optional")
            .contains(method.getSimpleName().toString());
  }
}
