package dev.weft.internal.value;

import dev.weft.internal.spi.Unmodifiable;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A class with its type arguments, free of variables and wildcards. An array has one argument. */
record Generic(Class<?> raw, List<Generic> arguments) {
  private static final Generic OBJECT = new Generic(Object.class, List.of());

  // A type such as Nest<T>(Nest<List<T>> next) would otherwise have no end of shapes.
  private static final int DEEPEST = 8;

  static Generic of(Type type) {
    return OBJECT.resolve(type);
  }

  /** The meaning of a type that is written inside this class. */
  Generic resolve(Type type) {
    return resolve(type, 0).cut(DEEPEST);
  }

  private Generic resolve(Type type, int depth) {
    if (type instanceof Class<?> plain) {
      return new Generic(
          plain, plain.isArray() ? List.of(of(plain.getComponentType())) : List.of());
    }
    if (depth > DEEPEST) {
      return OBJECT;
    }
    if (type instanceof ParameterizedType applied) {
      List<Generic> given = new ArrayList<>();
      for (Type argument : applied.getActualTypeArguments()) {
        given.add(resolve(argument, depth + 1));
      }
      return new Generic((Class<?>) applied.getRawType(), given);
    }
    if (type instanceof GenericArrayType array) {
      Generic element = resolve(array.getGenericComponentType(), depth + 1);
      return new Generic(Array.newInstance(element.raw, 0).getClass(), List.of(element));
    }
    if (type instanceof WildcardType wildcard) {
      return resolve(wildcard.getUpperBounds()[0], depth + 1);
    }
    TypeVariable<?> variable = (TypeVariable<?>) type;
    int at = Arrays.asList(raw.getTypeParameters()).indexOf(variable);
    return at >= 0 && at < arguments.size()
        ? arguments.get(at)
        : resolve(variable.getBounds()[0], depth + 1);
  }

  private Generic cut(int levels) {
    if (levels == 0) {
      return OBJECT;
    }
    return new Generic(
        raw,
        arguments.stream().map(argument -> argument.cut(levels - 1)).collect(Unmodifiable.list()));
  }

  Generic argument(int at) {
    return at < arguments.size() ? arguments.get(at) : OBJECT;
  }

  /** This type seen as one of its supertypes. */
  Generic as(Class<?> supertype) {
    if (raw == supertype) {
      return this;
    }
    for (Type written : directSupertypes(raw)) {
      Generic parent = resolve(written);
      if (supertype.isAssignableFrom(parent.raw)) {
        return parent.as(supertype);
      }
    }
    return new Generic(supertype, List.of());
  }

  private static List<Type> directSupertypes(Class<?> type) {
    List<Type> all = new ArrayList<>(Arrays.asList(type.getGenericInterfaces()));
    if (type.getGenericSuperclass() != null) {
      all.add(type.getGenericSuperclass());
    }
    return all;
  }

  /** A direct subtype, with the arguments that it passes straight on to this type. */
  Generic subtype(Class<?> subtype) {
    List<Type> passed = List.of();
    for (Type parent : directSupertypes(subtype)) {
      if (parent instanceof ParameterizedType applied && applied.getRawType().equals(raw)) {
        passed = Arrays.asList(applied.getActualTypeArguments());
      }
    }
    List<Generic> given = new ArrayList<>();
    for (TypeVariable<?> variable : subtype.getTypeParameters()) {
      int at = passed.indexOf(variable);
      given.add(at < 0 ? of(variable) : argument(at));
    }
    return new Generic(subtype, given);
  }
}
