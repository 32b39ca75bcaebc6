package dev.weft.processor.model;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A type as the JVM's signatures give it, without annotations. */
public sealed interface TypeRef {
  /** A primitive type, or {@code void}. */
  enum Primitive implements TypeRef {
    BOOLEAN,
    BYTE,
    SHORT,
    INT,
    LONG,
    CHAR,
    FLOAT,
    DOUBLE,
    VOID;

    @Override
    public String simpleName() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * A class or an interface.
   *
   * @param outer for an inner class, the type around it, if that has type arguments
   */
  record Declared(
      ClassId name, Visibility visibility, List<TypeRef> arguments, @Nullable Declared outer)
      implements TypeRef {
    @Override
    public String simpleName() {
      return name.simpleName();
    }

    @Override
    public TypeRef erased() {
      return new Declared(name, visibility, List.of(), null);
    }
  }

  /** An array. */
  record Array(TypeRef element) implements TypeRef {
    @Override
    public String simpleName() {
      return element.simpleName() + "[]";
    }

    @Override
    public TypeRef erased() {
      return new Array(element.erased());
    }
  }

  /** A wildcard, whose bound is an upper one unless {@code isLowerBound}. */
  record Wildcard(@Nullable TypeRef bound, boolean isLowerBound) implements TypeRef {
    @Override
    public String simpleName() {
      return "?";
    }
  }

  /** A type variable. It is modelled so that the checks can refuse a generic declaration. */
  record Variable(String simpleName) implements TypeRef {}

  /** The name to use in messages. */
  String simpleName();

  /** The type without its type arguments. */
  default TypeRef erased() {
    return this;
  }

  /** Whether it is the given class, with any type arguments. */
  default boolean is(ClassId name) {
    return this instanceof Declared declared && declared.name().equals(name);
  }

  /** Whether its first type argument is a class or an array, as in {@code Res<Level>}. */
  default boolean hasConcreteArgument() {
    return this instanceof Declared declared
        && !declared.arguments().isEmpty()
        && (declared.arguments().get(0) instanceof Declared
            || declared.arguments().get(0) instanceof Array);
  }
}
