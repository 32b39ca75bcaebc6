package dev.weft.processor.read;

import dev.weft.processor.model.Api;
import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.MethodModel.Observed;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.SystemsClassModel;
import dev.weft.processor.model.TypeRef;
import dev.weft.processor.model.TypeUse;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads the systems and observers of a class. */
public final class SystemsClassReader {
  private final GeneratedNames names;
  private final FetchReader fetches;
  private final InjectionReader injections;
  private final RowReader rows;

  public SystemsClassReader(Elements elements, Types types, GeneratedNames names) {
    this.names = names;
    fetches = new FetchReader(elements, types);
    injections = new InjectionReader(elements, types);
    rows = new RowReader(elements, types);
  }

  /** The annotated methods of a class, in the order declared. */
  static List<ExecutableElement> methods(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(
            method -> Mirrors.has(method, Api.ECS_SYSTEM) || Mirrors.has(method, Api.ECS_OBSERVER))
        .toList();
  }

  /**
   * Reads a class. A method that cannot be read is left out, so that the others are still checked.
   */
  public SystemsClassModel read(TypeElement owner, Consumer<Misuse> unreadable) {
    ClassId type = Declarations.classId(owner);
    List<MethodModel> methods = new ArrayList<>();
    for (ExecutableElement method : methods(owner)) {
      try {
        methods.add(method(type, method));
      } catch (Misuse misuse) {
        unreadable.accept(misuse);
      }
    }
    ClassId generated = names.chosen(owner, GeneratedNames.Group.SYSTEMS).get(0);
    return new SystemsClassModel(Declarations.of(owner), type, generated, methods);
  }

  private MethodModel method(ClassId owner, ExecutableElement method) {
    TypeMirror returned = method.getReturnType();
    return new MethodModel(
        Declarations.of(method),
        owner,
        new MethodModel.Receiver(owner, null),
        method.getParameters().stream().map(each -> parameter(each, owner.packageName())).toList(),
        returned.getKind() == TypeKind.VOID ? null : fetches.result(method, returned),
        fetches.filters(method),
        Mirrors.flag(method, Api.ECS_SYSTEM, "includeDisabled"),
        Mirrors.flag(method, Api.ECS_SYSTEM, "parallel"),
        Mirrors.flag(method, Api.ECS_SYSTEM, "parentFirst"),
        Mirrors.has(method, Api.ECS_OBSERVER) ? observed(method) : null,
        followed(method));
  }

  private MethodModel.@Nullable Followed followed(ExecutableElement method) {
    List<TypeMirror> classes = Mirrors.classes(method, Api.ECS_OBSERVER, "row");
    if (!classes.isEmpty()) {
      TypeMirror named = classes.get(0);
      TypeUse row = fetches.typeUse(method, named);
      return new MethodModel.Followed(
          row,
          row.role() == TypeUse.Role.ROW
              ? rows.readFor(method, Mirrors.element(named)).filters()
              : List.of());
    }
    return null;
  }

  private Parameter parameter(VariableElement element, String targetPackage) {
    TypeMirror type = element.asType();
    TypeRef declared = TypeRefs.of(type, element);
    Injection.Kind kind = Injection.Kind.of(declared);
    return kind == null
        ? fetches.read(element, type, Mirrors.isNullable(element, type))
        : injections.read(element, declared, kind, targetPackage);
  }

  private static Observed observed(ExecutableElement observer) {
    Object value = Mirrors.value(observer, Api.ECS_OBSERVER, "value");
    for (Observed observed : Observed.values()) {
      if (value instanceof Element constant
          && constant.getSimpleName().contentEquals(observed.name())) {
        return observed;
      }
    }
    throw Misuse.unresolved(
        Declarations.of(observer),
        "@EcsObserver does not say what it observes.",
        "Give it a constant of EcsObserver.On.");
  }
}
