package dev.weft.processor.model;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;

/** A type that generated code names both in declarations and as a class literal. */
public record Named(TypeName full, TypeName erased) {
  /** The name to use in messages. */
  public String simple() {
    return simple(erased);
  }

  /** The last part of a class's name. */
  public static String simple(TypeName type) {
    String name = type.toString();
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** A class literal whose type argument is the full type. */
  public CodeBlock literal() {
    return full.equals(erased)
        ? CodeBlock.of("$T.class", erased)
        : CodeBlock.of("($1T<$2T>) ($1T<?>) $3T.class", Class.class, full, erased);
  }

  /** Whether a world stores both under one type. */
  public boolean sameAs(Named other) {
    return erased.equals(other.erased);
  }
}
