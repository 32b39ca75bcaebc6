package dev.weft.processor.check;

import dev.weft.processor.model.Api;
import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.Declaration;
import dev.weft.processor.model.Declaration.Trait;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.MethodModel.Observed;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.SystemsClassModel;
import java.util.List;

/** The rules that systems and observers share, about the method and its annotations. */
final class MethodRules {
  private MethodRules() {}

  static void check(SystemsClassModel owner, MethodModel method) {
    checkDeclaration(owner, method);
    TypeRules types = new TypeRules(owner.type().packageName());
    method.parameters().forEach(parameter -> checkParameter(parameter, types));
    Fetch result = method.result();
    if (result != null) {
      FetchRules.check(result, types);
    }
    types.requireComponents(method.filters());
    InjectionRules.checkResources(method.all(Injection.class));
    Observed observes = method.observes();
    if (observes == null) {
      SystemRules.check(method);
    } else {
      ObserverRules.check(method, observes);
    }
  }

  private static void checkDeclaration(SystemsClassModel owner, MethodModel method) {
    Declaration at = method.declaration();
    TypeRules.requireNotPrivate(at);
    if (at.has(Trait.HAS_TYPE_PARAMETERS)
        || (!method.isStatic() && owner.declaration().has(Trait.HAS_TYPE_PARAMETERS))) {
      throw new Misuse(
          at,
          "generic-type",
          at.name() + " depends on type parameters, so its access is not known.",
          "Declare it without them, and call generic code from its body.");
    }
    List<MethodModel> earlier = owner.methods().subList(0, owner.methods().indexOf(method));
    if (earlier.stream().anyMatch(other -> other.name().equals(at.name()))) {
      throw new Misuse(
          at,
          "duplicate-system",
          owner.type().simpleName() + " has two systems or observers named " + at.name() + ".",
          "Rename one: each is known by its name.");
    }
    if (method.observes() != null) {
      refuse(at, Api.ECS_SYSTEM, "Declare two methods, one of which calls the other.");
    }
    refuse(at, Api.VIA, "Put it on a parameter.");
  }

  private static void checkParameter(Parameter parameter, TypeRules types) {
    Declaration at = parameter.declaration();
    Injection.Kind kind = Injection.Kind.of(parameter.declared());
    if (kind != Injection.Kind.QUERY && kind != Injection.Kind.SPACE) {
      for (Filter.Kind filter : Filter.Kind.values()) {
        refuse(at, filter.annotation(), "Put it on the method, or on a Query or Space parameter.");
      }
    }
    if (kind != Injection.Kind.INDEX) {
      refuse(at, Api.INDEX_BY, "Put it on an Index parameter.");
    }
    if (parameter instanceof Injection injection) {
      refuse(at, Api.VIA, "Put it on a component parameter, or on a method of a row.");
      InjectionRules.check(injection, types);
    } else {
      FetchRules.check(parameter, types);
    }
  }

  private static void refuse(Declaration at, ClassId annotation, String remedy) {
    if (at.isAnnotated(annotation)) {
      throw new Misuse(
          at,
          "misplaced-annotation",
          "@" + annotation.simpleName() + " has no effect on " + at.name() + ".",
          remedy);
    }
  }
}
