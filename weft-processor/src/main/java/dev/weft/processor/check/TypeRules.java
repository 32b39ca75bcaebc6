package dev.weft.processor.check;

import dev.weft.processor.model.Api;
import dev.weft.processor.model.Declaration;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.TypeRef;
import dev.weft.processor.model.TypeUse;
import dev.weft.processor.model.Visibility;
import java.util.List;
import java.util.stream.Stream;

/** Refuses a type that generated code cannot name, or that a world cannot store. */
final class TypeRules {
  private final String targetPackage;

  /** Takes the package in which the code will be generated. */
  TypeRules(String targetPackage) {
    this.targetPackage = targetPackage;
  }

  /** Refuses a declaration that generated code in its own package cannot use. */
  static void requireNotPrivate(Declaration declaration) {
    if (declaration.visibility() == Visibility.PRIVATE) {
      throw notAccessible(declaration, declaration.name());
    }
  }

  /** Refuses a type unless generated code can name it and all its arguments. */
  void requireVisible(Declaration user, TypeRef type) {
    if (type instanceof TypeRef.Declared declared) {
      if (!declared.visibility().allows(targetPackage, declared.name().packageName())) {
        throw notAccessible(user, declared.simpleName());
      }
      declared.arguments().forEach(argument -> requireVisible(user, argument));
    } else if (type instanceof TypeRef.Array array) {
      requireVisible(user, array.element());
    } else if (type instanceof TypeRef.Wildcard wildcard && wildcard.bound() != null) {
      requireVisible(user, wildcard.bound());
    }
  }

  /** Refuses a raw type or a wildcard in place of a type such as {@code Res<Level>}. */
  static void requireConcreteArgument(Parameter parameter) {
    if (!parameter.declared().hasConcreteArgument()) {
      throw new Misuse(
          parameter.declaration(),
          "bad-signature",
          "The "
              + parameter.declared().simpleName()
              + " of "
              + parameter.name()
              + " does not say what it is of.",
          "Give it a class as its type argument, with no wildcard.");
    }
  }

  void requireComponents(List<Filter> filters) {
    for (Filter filter : filters) {
      filter.types().forEach(type -> requireComponent(filter.annotated(), type));
    }
  }

  /** Refuses a type that no world would take as a component. */
  void requireComponent(Declaration user, TypeUse use) {
    TypeRef type = use.type();
    String name = type.simpleName();
    requireVisible(user, type);
    if (!(type instanceof TypeRef.Declared || type instanceof TypeRef.Array)) {
      boolean mayBeSeconds = type == TypeRef.Primitive.FLOAT || type == TypeRef.Primitive.DOUBLE;
      throw notAComponent(
          user,
          name,
          mayBeSeconds && user.kind() == Declaration.Kind.PARAMETER
              ? "For the length of a step, take Time and call dt(). Wrap other numbers in a record; for a setting, use a Res."
              : "Wrap it in a record; for a setting, use a Res.");
    }
    switch (use.role()) {
      case VIEW -> throw notAComponent(user, "The view " + name, "Name the record itself.");
      case ROW -> throw notAComponent(user, "The row type " + name, "Take a Query<" + name + ">.");
      case BUNDLE -> throw notAComponent(user, "The bundle " + name, "Name the components in it.");
      case PLAIN -> {}
    }
    if (type.is(Api.RNG) || type.is(Api.CLOCK)) {
      throw notAComponent(
          user, "The resource " + name, "Take a Res or a ResMut of it, or wrap it in a record.");
    }
    if (Stream.of(Api.OBJECT, Api.CLASS, Api.ENTITY, Api.PARAMS).anyMatch(type::is)
        || Injection.Kind.of(type) != null) {
      throw notAComponent(user, name, "Name a type of your own.");
    }
  }

  static Misuse notAComponent(Declaration user, String what, String remedy) {
    String place = user.kind() == Declaration.Kind.PARAMETER ? "the parameter " : "";
    return new Misuse(
        user,
        "not-a-component",
        what + " cannot be a component, as " + place + user.name() + " would need.",
        remedy);
  }

  private static Misuse notAccessible(Declaration user, String name) {
    return new Misuse(
        user,
        "not-accessible",
        "Generated code in this package cannot reach " + name + ".",
        "Remove private from it and the classes around it; from another package, make it public.");
  }
}
