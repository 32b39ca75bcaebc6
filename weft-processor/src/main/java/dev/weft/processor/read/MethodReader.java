package dev.weft.processor.read;

import com.palantir.javapoet.ClassName;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.OwnerModel;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.Shape;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Reads the systems and observers of one class. */
public final class MethodReader {
  private final TypeElement owner;
  private final PackageElement home;
  private final FetchReader fetches;
  private final InjectionReader injections;

  public MethodReader(Elements elements, Types types, TypeElement owner) {
    this.owner = owner;
    home = Mirrors.packageOf(owner);
    fetches = new FetchReader(elements, types, home);
    injections = new InjectionReader(elements, types, home);
  }

  /** The annotated methods of a class, in the order declared. */
  public static List<ExecutableElement> methods(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(
            method -> Mirrors.has(method, Api.ECS_SYSTEM) || Mirrors.has(method, Api.ECS_OBSERVER))
        .toList();
  }

  public OwnerModel owner(Names names) {
    ClassName systems = names.chosen(owner, Names.Group.SYSTEMS).get(0);
    return new OwnerModel(ClassName.get(owner), Mirrors.isPublic(owner), systems);
  }

  public MethodModel read(ExecutableElement method) {
    checkDeclaration(method);
    List<Parameter> parameters = new ArrayList<>();
    List<Fetch> fetched = new ArrayList<>();
    for (VariableElement element : method.getParameters()) {
      Parameter parameter = parameter(element);
      parameters.add(parameter);
      if (parameter instanceof Fetch fetch) {
        fetched.add(fetch);
      }
    }
    TypeMirror returned = method.getReturnType();
    Fetch result = returned.getKind() == TypeKind.VOID ? null : fetches.result(method, returned);
    if (result != null) {
      fetched.add(result);
    }
    boolean disabled = Mirrors.flag(method, Api.ECS_SYSTEM, "includeDisabled");
    Object observes = Mirrors.value(method, Api.ECS_OBSERVER, "value");
    if (Mirrors.has(method, Api.ECS_OBSERVER) && !(observes instanceof Element)) {
      throw Misuse.unresolved(
          method,
          "@EcsObserver does not say what it observes.",
          "Give it a constant of EcsObserver.On.");
    }
    return new MethodModel(
        method,
        ClassName.get(owner),
        parameters,
        result,
        new Shape(fetched, fetches.filters(method), disabled),
        Mirrors.flag(method, Api.ECS_SYSTEM, "parallel"),
        Mirrors.flag(method, Api.ECS_SYSTEM, "parentFirst"),
        observes instanceof Element constant ? constant.getSimpleName().toString() : null);
  }

  private void checkDeclaration(ExecutableElement method) {
    Mirrors.requireVisible(method, method, home);
    boolean isStatic = method.getModifiers().contains(Modifier.STATIC);
    if (!method.getTypeParameters().isEmpty()
        || (!isStatic && !owner.getTypeParameters().isEmpty())) {
      throw new Misuse(
          method,
          "generic-type",
          method.getSimpleName() + " depends on type parameters, so its access is not known.",
          "Declare it without them, and call generic code from its body.");
    }
    for (ExecutableElement earlier : methods(owner)) {
      if (earlier.equals(method)) {
        break;
      }
      if (earlier.getSimpleName().contentEquals(method.getSimpleName())) {
        throw new Misuse(
            method,
            "duplicate-system",
            owner.getSimpleName()
                + " has two systems or observers named "
                + method.getSimpleName()
                + ".",
            "Rename one: each is known by its name.");
      }
    }
    if (Mirrors.has(method, Api.ECS_OBSERVER)) {
      refuse(method, Api.ECS_SYSTEM, "Declare two methods, one of which calls the other.");
    }
    refuse(method, Api.VIA, "Put it on a parameter.");
  }

  private Parameter parameter(VariableElement element) {
    TypeMirror type = element.asType();
    Injection.Kind kind = FetchReader.injected(type);
    if (kind != Injection.Kind.QUERY) {
      for (Filter.Kind filter : Filter.Kind.values()) {
        refuse(element, filter.annotation(), "Put it on the method, or on a Query parameter.");
      }
    }
    if (kind != Injection.Kind.INDEX) {
      refuse(element, Api.INDEX_BY, "Put it on an Index parameter.");
    }
    if (kind == null) {
      return fetches.read(element, type, Mirrors.isNullable(element, type));
    }
    refuse(element, Api.VIA, "Put it on a component parameter, or on a method of a row.");
    return injections.read(element, kind);
  }

  private static void refuse(Element element, ClassName annotation, String remedy) {
    if (Mirrors.has(element, annotation)) {
      throw new Misuse(
          element,
          "misplaced-annotation",
          "@" + annotation.simpleName() + " has no effect on " + element.getSimpleName() + ".",
          remedy);
    }
  }
}
